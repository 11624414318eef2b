// Tries every set of moulds: carves them all first, and casts any of their candles afterwards.
#include <algorithm>
#include <iostream>
#include <vector>

struct Design {
    int carve, cast;
    long long price;
};

int main() {
    int count, minutes;
    std::cin >> count >> minutes;
    std::vector<Design> designs(count);
    for (Design &design : designs) std::cin >> design.carve >> design.cast >> design.price;
    long long best = 0;
    for (int set = 0; set < 1 << count; set++) {
        std::vector<Design> carved;
        int left = minutes;
        for (int i = 0; i < count; i++)
            if (set >> i & 1) {
                carved.push_back(designs[i]);
                left -= designs[i].carve;
            }
        if (left < 0) continue;
        std::vector<long long> earned(left + 1);
        for (int t = 0; t <= left; t++)
            for (const Design &last : carved)
                if (last.cast <= t)
                    earned[t] = std::max(earned[t], earned[t - last.cast] + last.price);
        best = std::max(best, earned[left]);
    }
    std::cout << best << "\n";
}
