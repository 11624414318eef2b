// Decides the buskers one by one, and backs out as soon as somebody hears too many.
#include <algorithm>
#include <iostream>
#include <vector>

using namespace std;

int squares;
vector<long long> takings;
vector<int> tolerances, heard, plays;
vector<vector<int>> neighbours;

long long best_from(int square) {
    if (square == squares) return 0;
    long long best = best_from(square + 1);
    bool allowed = heard[square] <= tolerances[square];
    for (int other : neighbours[square])
        if (plays[other] && heard[other] == tolerances[other]) allowed = false;
    if (!allowed) return best;
    plays[square] = true;
    for (int other : neighbours[square]) heard[other]++;
    best = max(best, takings[square] + best_from(square + 1));
    for (int other : neighbours[square]) heard[other]--;
    plays[square] = false;
    return best;
}

int main() {
    cin >> squares;
    takings.resize(squares);
    tolerances = heard = plays = vector<int>(squares);
    neighbours.resize(squares);
    for (auto &value : takings) cin >> value;
    for (auto &value : tolerances) cin >> value;
    for (int u, v; cin >> u >> v;) {
        neighbours[u - 1].push_back(v - 1);
        neighbours[v - 1].push_back(u - 1);
    }
    cout << best_from(0) << "\n";
}
