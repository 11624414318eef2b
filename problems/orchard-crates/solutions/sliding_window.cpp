// Slide a window over the trees, keeping each kind's total and the crates that they need.
#include <algorithm>
#include <vector>

using namespace std;

long long solution(vector<int> kinds, vector<int> apples, int capacity, int crates) {
    vector<long long> ofKind(*max_element(kinds.begin(), kinds.end()) + 1);
    long long picked = 0, needed = 0, best = 0;
    auto change = [&](int kind, int amount) {
        needed -= (ofKind[kind] + capacity - 1) / capacity;
        ofKind[kind] += amount;
        needed += (ofKind[kind] + capacity - 1) / capacity;
        picked += amount;
    };
    size_t left = 0;
    for (size_t right = 0; right < kinds.size(); right++) {
        change(kinds[right], apples[right]);
        while (needed > crates) {
            change(kinds[left], -apples[left]);
            left++;
        }
        best = max(best, picked);
    }
    return best;
}
