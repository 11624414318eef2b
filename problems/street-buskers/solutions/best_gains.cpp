// Tree DP from the leaves up: a busker who plays admits the children that gain most by playing.
#include <algorithm>
#include <functional>
#include <iostream>
#include <vector>

using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> income(n);
    vector<int> tolerance(n);
    for (long long& value : income) cin >> value;
    for (int& value : tolerance) cin >> value;
    vector<vector<int>> neighbours(n);
    for (int i = 1; i < n; i++) {
        int u, v;
        cin >> u >> v;
        neighbours[u - 1].push_back(v - 1);
        neighbours[v - 1].push_back(u - 1);
    }

    vector<int> order = {0}, parent(n, -1);
    for (int i = 0; i < n; i++) {
        int square = order[i];
        for (int child : neighbours[square]) {
            if (child == parent[square]) continue;
            parent[child] = square;
            order.push_back(child);
        }
    }

    // A subtree's best when its root rests, when the parent rests, and when the parent plays.
    vector<long long> resting(n), parentRests(n), parentPlays(n);
    for (int i = n - 1; i >= 0; i--) {
        int square = order[i];
        long long playing = income[square];
        vector<long long> gains;
        for (int child : neighbours[square]) {
            if (child == parent[square]) continue;
            resting[square] += parentRests[child];
            playing += resting[child];
            gains.push_back(parentPlays[child] - resting[child]);
        }
        sort(gains.begin(), gains.end(), greater<long long>());
        auto bestWithRoom = [&](int room) {
            if (room < 0) return resting[square];
            long long total = playing;
            for (int k = 0; k < min(room, (int)gains.size()); k++) total += gains[k];
            return max(total, resting[square]);
        };
        parentRests[square] = bestWithRoom(tolerance[square]);
        parentPlays[square] = bestWithRoom(tolerance[square] - 1);
    }
    cout << parentRests[0] << "\n";
    return 0;
}
