// Goes through all the remembered words to find each prefix's suggestion.
#include <algorithm>
#include <string>
#include <vector>

using namespace std;

vector<int> solution(vector<string> words) {
    vector<string> known;
    vector<pair<int, int>> ranks;  // how often, and when last, each was printed
    vector<int> counts;
    for (const string &word : words) {
        int presses = 0, offered = -1, accepted_after = 0;
        for (int length = 1; length <= (int)word.size(); length++) {
            int best = -1;
            for (int i = 0; i < (int)known.size(); i++)
                if (known[i].compare(0, length, word, 0, length) == 0 &&
                    (best == -1 || ranks[i] > ranks[best]))
                    best = i;
            presses++;
            if (best != offered) accepted_after = presses + 1;
            offered = best;
            if (best != -1) presses = min(presses, accepted_after + (int)known[best].size() - length);
        }
        counts.push_back(presses);
        size_t i = find(known.begin(), known.end(), word) - known.begin();
        if (i == known.size()) {
            known.push_back(word);
            ranks.push_back({0, 0});
        }
        ranks[i] = {ranks[i].first + 1, counts.size()};
    }
    return counts;
}
