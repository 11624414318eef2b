// Runs Dijkstra's algorithm for every trip, and stops at the goal.
#include <queue>
#include <utility>
#include <vector>

using namespace std;

vector<int> solution(vector<int> bridges, vector<vector<int>> canals, vector<vector<int>> trips) {
    const int NO_ROUTE = 1e9;
    vector<vector<pair<int, int>>> leaving(bridges.size() + 1);
    for (auto &canal : canals) leaving[canal[0]].push_back({canal[1], canal[2]});
    vector<int> answers;
    for (auto &trip : trips) {
        int start = trip[0], goal = trip[1], height = trip[2];
        vector<int> best(bridges.size() + 1, NO_ROUTE);
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        auto leave = [&](int town, int now) {
            for (auto [next, time] : leaving[town])
                if (now + time < best[next]) heap.push({best[next] = now + time, next});
        };
        leave(start, 0);
        while (!heap.empty() && heap.top().second != goal) {
            auto [now, town] = heap.top();
            heap.pop();
            if (now == best[town] && height <= bridges[town - 1]) leave(town, now);
        }
        answers.push_back(best[goal] == NO_ROUTE ? -1 : best[goal]);
    }
    return answers;
}
