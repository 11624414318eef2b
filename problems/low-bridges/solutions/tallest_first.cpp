// Answer the tallest boats first, letting each town into Floyd-Warshall once the boats fit under.
#include <algorithm>
#include <numeric>
#include <vector>

using namespace std;

vector<int> solution(vector<int> bridges, vector<vector<int>> canals, vector<vector<int>> trips) {
    const int NONE = 1000000000;  // Twice this still fits in an int.
    int n = bridges.size();
    // The diagonal starts at NONE too, so that it comes to hold the quickest cruise.
    vector<vector<int>> best(n, vector<int>(n, NONE));
    for (const auto& canal : canals) {
        int& direct = best[canal[0] - 1][canal[1] - 1];
        direct = min(direct, canal[2]);
    }

    vector<int> towns(n), order(trips.size());
    iota(towns.begin(), towns.end(), 0);
    iota(order.begin(), order.end(), 0);
    sort(towns.begin(), towns.end(), [&](int a, int b) { return bridges[a] > bridges[b]; });
    sort(order.begin(), order.end(), [&](int a, int b) { return trips[a][2] > trips[b][2]; });

    vector<int> answer(trips.size());
    int opened = 0;
    for (int index : order) {
        const auto& trip = trips[index];
        while (opened < n && bridges[towns[opened]] >= trip[2]) {
            int via = towns[opened++];
            for (int from = 0; from < n; from++) {
                for (int to = 0; to < n; to++) {
                    best[from][to] = min(best[from][to], best[from][via] + best[via][to]);
                }
            }
        }
        int time = best[trip[0] - 1][trip[1] - 1];
        answer[index] = time == NONE ? -1 : time;
    }
    return answer;
}
