// Keeps a table by the number of children that play, which is quadratic in a square's neighbours.
#include <algorithm>
#include <iostream>
#include <vector>

using namespace std;

const long long IMPOSSIBLE = -1'000'000'000'000'000'000;

struct Totals {
    long long silent, free, shared;
};

vector<long long> takings;
vector<int> tolerances;
vector<vector<int>> neighbours;

Totals solve(int square, int parent) {
    Totals totals = {0, IMPOSSIBLE, IMPOSSIBLE};
    int tolerance = tolerances[square];
    // by_count[k] is the best total if this busker and exactly k of the children so far play.
    vector<long long> by_count = {takings[square]};
    for (int other : neighbours[square]) {
        if (other == parent) continue;
        Totals child = solve(other, square);
        totals.silent += max(child.silent, child.free);
        vector<long long> next(by_count.size() + 1, IMPOSSIBLE);
        for (size_t k = 0; k < by_count.size(); k++) {
            next[k] = max(next[k], by_count[k] + child.silent);
            next[k + 1] = max(next[k + 1], by_count[k] + child.shared);
        }
        by_count = next;
    }
    for (int k = 0; k < (int)by_count.size(); k++) {
        if (k <= tolerance) totals.free = max(totals.free, by_count[k]);
        if (k < tolerance) totals.shared = max(totals.shared, by_count[k]);
    }
    return totals;
}

int main() {
    int squares;
    cin >> squares;
    takings.resize(squares);
    tolerances.resize(squares);
    neighbours.resize(squares);
    for (auto &value : takings) cin >> value;
    for (auto &value : tolerances) cin >> value;
    for (int u, v; cin >> u >> v;) {
        neighbours[u - 1].push_back(v - 1);
        neighbours[v - 1].push_back(u - 1);
    }
    Totals root = solve(0, -1);
    cout << max(root.silent, root.free) << "\n";
}
