// Keeps a table by minutes, but tries every number of candles for each entry.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int designs, minutes;
    std::cin >> designs >> minutes;
    std::vector<long long> best(minutes + 1);
    for (long long carve, cast, price; std::cin >> carve >> cast >> price;)
        for (int t = minutes; t > 0; t--)
            for (long long candles = 1; carve + candles * cast <= t; candles++)
                best[t] = std::max(best[t], best[t - carve - candles * cast] + candles * price);
    std::cout << best[minutes] << "\n";
}
