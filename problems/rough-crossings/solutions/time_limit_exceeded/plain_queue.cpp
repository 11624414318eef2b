// Uses a plain queue in place of a heap, so a vertex is taken again whenever its time improves.
#include <algorithm>
#include <array>
#include <cstdio>
#include <queue>
#include <vector>

int main() {
    const long long NEVER = 1e18;
    int islands, count, limit;
    if (scanf("%d %d %d", &islands, &count, &limit) != 3) return 1;
    std::vector<int> rests(islands + 1);
    for (int i = 1; i <= islands; i++)
        if (scanf("%d", &rests[i]) != 1) return 1;
    std::vector<std::vector<std::array<int, 3>>> routes(islands + 1);
    for (int a, b, time, roughness; scanf("%d %d %d %d", &a, &b, &time, &roughness) == 4;) {
        routes[a].push_back({b, time, roughness});
        routes[b].push_back({a, time, roughness});
    }
    std::vector best(islands + 1, std::vector<long long>(limit + 1, NEVER));
    std::vector queued(islands + 1, std::vector<char>(limit + 1));
    std::queue<std::pair<int, int>> queue;
    auto reach = [&](long long time, int island, int sickness) {
        if (sickness > limit || time >= best[island][sickness]) return;
        best[island][sickness] = time;
        if (!queued[island][sickness]) queue.push({island, sickness});
        queued[island][sickness] = true;
    };
    for (reach(0, 1, 0); !queue.empty(); queue.pop()) {
        auto [island, sickness] = queue.front();
        queued[island][sickness] = false;
        long long now = best[island][sickness];
        if (rests[island]) reach(now + rests[island], island, 0);
        for (auto [other, time, roughness] : routes[island])
            reach(now + time, other, roughness ? sickness + roughness : std::max(0, sickness - 1));
    }
    long long least = *std::min_element(best[islands].begin(), best[islands].end());
    printf("%lld\n", least == NEVER ? -1 : least);
}
