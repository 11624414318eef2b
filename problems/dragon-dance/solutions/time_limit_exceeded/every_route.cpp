// Follows every route, and remembers no result.
#include <algorithm>
#include <vector>

using namespace std;

int best_route(const vector<vector<int>> &market, size_t r, size_t c, bool going_down, int cheers) {
    if (r == market.size() || c == market[0].size() || market[r][c] == -1) return -1;
    if (r + 1 == market.size() && c + 1 == market[0].size()) return cheers;
    int turned = cheers + market[r][c];
    return max(best_route(market, r + 1, c, true, going_down ? cheers : turned),
               best_route(market, r, c + 1, false, going_down ? turned : cheers));
}

int solution(vector<vector<int>> market) { return best_route(market, 0, 0, false, 0); }
