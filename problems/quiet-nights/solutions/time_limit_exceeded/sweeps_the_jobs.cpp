// Goes over all the jobs again and again, and settles those that wait for no unsettled one.
#include <algorithm>
#include <utility>
#include <vector>

using namespace std;

vector<int> solution(int shift, vector<int> hours, vector<vector<int>> rules) {
    vector<vector<pair<int, int>>> waits_for(hours.size());
    for (auto &rule : rules) waits_for[rule[1] - 1].push_back({rule[0] - 1, rule[2]});
    vector<int> ends(hours.size(), -1);
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t job = 0; job < hours.size(); job++) {
            if (ends[job] != -1) continue;
            bool can_begin = true;
            int start = 0;
            for (auto [before, wait] : waits_for[job]) {
                if (ends[before] == -1) can_begin = false;
                start = max(start, ends[before] + wait);
            }
            if (!can_begin) continue;
            if (start % 24 + hours[job] > shift) start += 24 - start % 24;
            ends[job] = start + hours[job];
            changed = true;
        }
    }
    return ends;
}
