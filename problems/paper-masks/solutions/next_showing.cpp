// Interval DP: a stretch's first mask is never seen again, or is next seen in a later scene.
#include <algorithm>
#include <string>
#include <vector>

using namespace std;

int solution(string faces, int limit) {
    const int IMPOSSIBLE = 1000000;
    int n = faces.size();
    // fewest[i][j] is the cost of scenes i to j - 1 with room for `room` masks, at first 0.
    vector<vector<int>> fewest(n + 1, vector<int>(n + 1, IMPOSSIBLE));
    for (int i = 0; i <= n; i++) fewest[i][i] = 0;
    for (int room = 1; room <= limit; room++) {
        vector<vector<int>> withLessRoom = fewest;
        for (int i = n - 1; i >= 0; i--) {
            for (int j = i + 1; j <= n; j++) {
                int best = 1 + fewest[i + 1][j];
                for (int next = i + 1; next < j; next++) {
                    if (faces[next] != faces[i]) continue;
                    best = min(best, withLessRoom[i + 1][next] + fewest[next][j]);
                }
                fewest[i][j] = best;
            }
        }
    }
    return fewest[0][n];
}
