// A circular doubly linked list in arrays; each edit records the slide that x used to follow.
#include <sstream>
#include <string>
#include <utility>
#include <vector>

using namespace std;

vector<int> solution(int n, vector<string> commands) {
    vector<int> before(n + 1), after(n + 1);
    vector<bool> present(n + 1, true);  // 0 stands for the front, and is always present
    for (int i = 0; i <= n; i++) {
        after[i] = (i + 1) % (n + 1);
        before[after[i]] = i;
    }
    auto inDeck = [&](int x) { return x <= n && present[x]; };
    auto takeOut = [&](int x) {
        after[before[x]] = after[x];
        before[after[x]] = before[x];
        present[x] = false;
    };
    auto putAfter = [&](int x, int y) {
        before[x] = y;
        after[x] = after[y];
        before[after[y]] = x;
        after[y] = x;
        present[x] = true;
    };

    vector<pair<int, int>> history;
    for (const string& command : commands) {
        istringstream words(command);
        string kind;
        int x = 0, y = 0;
        words >> kind;
        if (kind == "undo") {
            if (history.empty()) continue;
            auto [slide, followed] = history.back();
            history.pop_back();
            if (present[slide]) takeOut(slide);
            putAfter(slide, followed);
        } else if (kind == "delete") {
            words >> x;
            if (!inDeck(x)) continue;
            history.emplace_back(x, before[x]);
            takeOut(x);
        } else {
            words >> x >> y;
            if (!inDeck(x) || !inDeck(y) || x == y || before[x] == y) continue;
            history.emplace_back(x, before[x]);
            takeOut(x);
            putAfter(x, y);
        }
    }

    vector<int> deck;
    for (int x = after[0]; x != 0; x = after[x]) deck.push_back(x);
    return deck;
}
