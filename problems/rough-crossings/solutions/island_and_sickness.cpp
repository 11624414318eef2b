// Dijkstra over pairs (island, sickness), where a rest is one more move, to sickness 0.
#include <algorithm>
#include <functional>
#include <iostream>
#include <limits>
#include <queue>
#include <tuple>
#include <vector>

using namespace std;

struct Route {
    int to, time, roughness;
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, limit;
    cin >> n >> m >> limit;
    vector<int> rest(n + 1);
    for (int island = 1; island <= n; island++) cin >> rest[island];
    vector<vector<Route>> routes(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b, time, roughness;
        cin >> a >> b >> time >> roughness;
        routes[a].push_back({b, time, roughness});
        routes[b].push_back({a, time, roughness});
    }

    const long long NEVER = numeric_limits<long long>::max();
    vector<vector<long long>> best(n + 1, vector<long long>(limit + 1, NEVER));
    using State = tuple<long long, int, int>;  // time, island, sickness
    priority_queue<State, vector<State>, greater<State>> heap;
    auto reach = [&](long long time, int island, int sickness) {
        if (sickness <= limit && time < best[island][sickness]) {
            best[island][sickness] = time;
            heap.emplace(time, island, sickness);
        }
    };

    reach(0, 1, 0);
    while (!heap.empty()) {
        auto [time, island, sickness] = heap.top();
        heap.pop();
        if (time > best[island][sickness]) continue;
        if (island == n) {
            cout << time << '\n';
            return 0;
        }
        if (rest[island] > 0) reach(time + rest[island], island, 0);
        for (const Route& route : routes[island]) {
            int after = route.roughness > 0 ? sickness + route.roughness : max(0, sickness - 1);
            reach(time + route.time, route.to, after);
        }
    }
    cout << -1 << '\n';
    return 0;
}
