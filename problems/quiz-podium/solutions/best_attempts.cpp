// Keep each player's best attempt, sort the players, and let tied players share a rank.
#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <vector>

using namespace std;

struct Attempt {
    string name;
    int score;
    int seconds;
};

bool isBetter(const Attempt& a, const Attempt& b) {
    if (a.score != b.score) return a.score > b.score;
    return a.seconds < b.seconds;
}

vector<Attempt> readStandings(int attemptCount) {
    map<string, Attempt> bestByName;
    for (int i = 0; i < attemptCount; i++) {
        Attempt attempt;
        cin >> attempt.name >> attempt.score >> attempt.seconds;
        auto found = bestByName.find(attempt.name);
        if (found == bestByName.end() || isBetter(attempt, found->second)) {
            bestByName[attempt.name] = attempt;
        }
    }

    vector<Attempt> standings;
    for (const auto& [name, attempt] : bestByName) standings.push_back(attempt);
    // The map yields names in alphabetical order, which a stable sort keeps among ties.
    stable_sort(standings.begin(), standings.end(), isBetter);
    return standings;
}

void printPodium(const vector<Attempt>& standings, int lastRank) {
    int rank = 1;
    for (int i = 0; i < static_cast<int>(standings.size()); i++) {
        if (i > 0 && isBetter(standings[i - 1], standings[i])) rank = i + 1;
        if (rank > lastRank) break;
        cout << rank << ' ' << standings[i].name << '\n';
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int attemptCount, lastRank;
    cin >> attemptCount >> lastRank;
    printPodium(readStandings(attemptCount), lastRank);
    return 0;
}
