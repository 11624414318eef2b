// Takes off the full laps, but adds up the rest a section at a time.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

int main() {
    int sections, trips;
    if (scanf("%d %d", &sections, &trips) != 2) return 1;
    std::vector<long long> tolls(sections);
    for (auto &toll : tolls)
        if (scanf("%lld", &toll) != 1) return 1;
    long long lap_cost = std::accumulate(tolls.begin(), tolls.end(), 0LL) -
                         *std::max_element(tolls.begin(), tolls.end());
    for (int first, length; scanf("%d %d", &first, &length) == 2;) {
        long long cost = length / sections * lap_cost;
        for (int i = 0; i < length % sections; i++) cost += tolls[(first - 1 + i) % sections];
        printf("%lld\n", cost);
    }
}
