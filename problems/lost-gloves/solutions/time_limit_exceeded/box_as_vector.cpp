// The box is a vector, which is searched for every glove.
#include <algorithm>
#include <string>
#include <vector>

using namespace std;

vector<int> solution(vector<string> patterns, string hands) {
    vector<string> box;
    int pairs = 0, most_held = 0;
    for (size_t i = 0; i < patterns.size(); i++) {
        auto mate = find(box.begin(), box.end(), (hands[i] == 'L' ? "R" : "L") + patterns[i]);
        if (mate == box.end()) {
            box.push_back(hands[i] + patterns[i]);
        } else {
            box.erase(mate);
            pairs++;
        }
        most_held = max(most_held, (int)box.size());
    }
    return {pairs, most_held};
}
