// The deck is a vector, which is searched and shifted for every edit.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <string>
#include <vector>

using namespace std;

vector<int> solution(int n, vector<string> commands) {
    vector<int> deck(n + 1);  // with a 0 in front
    iota(deck.begin(), deck.end(), 0);
    auto place = [&](int slide) { return find(deck.begin(), deck.end(), slide); };
    vector<pair<int, int>> edits;  // a slide, and its old index
    for (const string &command : commands) {
        int x, y;
        if (sscanf(command.c_str(), "move %d %d", &x, &y) == 2) {
            auto from = place(x), target = place(y);
            if (from == deck.end() || target == deck.end()) continue;
            if (target == from || target + 1 == from) continue;
            edits.push_back({x, from - deck.begin()});
            deck.erase(from);
            deck.insert(place(y) + 1, x);
        } else if (sscanf(command.c_str(), "delete %d", &x) == 1) {
            auto from = place(x);
            if (from == deck.end()) continue;
            edits.push_back({x, from - deck.begin()});
            deck.erase(from);
        } else if (!edits.empty()) {
            auto from = place(edits.back().first);
            if (from != deck.end()) deck.erase(from);
            deck.insert(deck.begin() + edits.back().second, edits.back().first);
            edits.pop_back();
        }
    }
    return vector<int>(deck.begin() + 1, deck.end());
}
