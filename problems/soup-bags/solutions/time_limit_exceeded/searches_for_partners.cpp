// Makes the right choices, but looks through all the tubs that are left for each partner.
#include <algorithm>
#include <utility>
#include <vector>

using namespace std;

int solution(vector<int> soups, vector<int> salads, int limit) {
    vector<pair<int, bool>> tubs;  // the weight, and whether it is a soup
    for (int weight : soups) tubs.push_back({weight, true});
    for (int weight : salads) tubs.push_back({weight, false});
    sort(tubs.begin(), tubs.end());
    int bags = 0;
    for (; !tubs.empty(); bags++) {
        auto [weight, is_soup] = tubs.back();
        tubs.pop_back();
        int partner = -1;
        for (int i = 0; i < (int)tubs.size(); i++) {
            if (weight + tubs[i].first > limit || (is_soup && tubs[i].second)) continue;
            if (partner < 0 || tubs[i].second || !tubs[partner].second) partner = i;
        }
        if (partner >= 0) tubs.erase(tubs.begin() + partner);
    }
    return bags;
}
