// Tries firing and skipping each rocket, and remembers no result.
#include <algorithm>
#include <iostream>
#include <vector>

int count;
std::vector<int> brightness, smoke;

long long best_from(int rocket, int smoke_in_sky) {
    if (rocket == count) return 0;
    long long fired = brightness[rocket] - smoke_in_sky + best_from(rocket + 1, smoke[rocket]);
    return std::max(fired, best_from(rocket + 1, 0));
}

int main() {
    std::cin >> count;
    brightness.resize(count);
    smoke.resize(count);
    for (int &value : brightness) std::cin >> value;
    for (int &value : smoke) std::cin >> value;
    std::cout << best_from(0, 0) << "\n";
}
