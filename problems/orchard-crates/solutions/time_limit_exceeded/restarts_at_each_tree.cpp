// From every tree, picks to the right until the crates run out.
#include <algorithm>
#include <vector>

using namespace std;

long long solution(vector<int> kinds, vector<int> apples, int capacity, int crates) {
    vector<long long> totals(*max_element(kinds.begin(), kinds.end()) + 1);
    long long best = 0;
    for (size_t first = 0; first < kinds.size(); first++) {
        long long needed = 0, picked = 0;
        size_t end = first;
        for (; end < kinds.size() && needed <= crates; end++) {
            long long &total = totals[kinds[end]];
            needed -= (total + capacity - 1) / capacity;
            total += apples[end];
            needed += (total + capacity - 1) / capacity;
            picked += apples[end];
            if (needed <= crates) best = max(best, picked);
        }
        for (size_t tree = first; tree < end; tree++) totals[kinds[tree]] = 0;
    }
    return best;
}
