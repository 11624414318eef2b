// Each soup takes the heaviest salad that fits; the other salads pair up from both ends.
#include <algorithm>
#include <vector>

using namespace std;

int solution(vector<int> soups, vector<int> salads, int limit) {
    sort(soups.begin(), soups.end());
    sort(salads.begin(), salads.end());
    vector<int> rest;  // heaviest first
    for (int soup : soups) {
        while (!salads.empty() && soup + salads.back() > limit) {
            rest.push_back(salads.back());
            salads.pop_back();
        }
        if (!salads.empty()) salads.pop_back();
    }
    rest.insert(rest.end(), salads.rbegin(), salads.rend());

    int bags = soups.size();
    int light = static_cast<int>(rest.size()) - 1;
    for (int heavy = 0; heavy <= light; heavy++) {
        if (heavy < light && rest[heavy] + rest[light] <= limit) light--;
        bags++;
    }
    return bags;
}
