// Uses a difference array, but marks each cloud's four corners once for every hour.
#include <algorithm>
#include <string>
#include <vector>

using namespace std;

vector<vector<long long>> solution(vector<vector<int>> water, vector<vector<int>> clouds,
                                   string winds) {
    int height = water.size(), width = water[0].size();
    vector<vector<long long>> sums(height + 1, vector<long long>(width + 1));
    for (size_t i = 0; i < clouds.size(); i++) {
        auto &cloud = clouds[i];
        int top = cloud[0], left = cloud[1], below = cloud[2] + 1, beyond = cloud[3] + 1;
        for (int hour = 0; hour < cloud[4] && top < height && left < width; hour++) {
            sums[top][left] += cloud[5];
            sums[top][min(beyond, width)] -= cloud[5];
            sums[min(below, height)][left] -= cloud[5];
            sums[min(below, height)][min(beyond, width)] += cloud[5];
            if (winds[i] == 'E') left++, beyond++;
            else top++, below++;
        }
    }
    sums.pop_back();
    for (auto &row : sums) {
        row.pop_back();
        for (int c = 1; c < width; c++) row[c] += row[c - 1];
    }
    for (int r = 1; r < height; r++)
        for (int c = 0; c < width; c++) sums[r][c] += sums[r - 1][c];
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++) sums[r][c] += water[r][c];
    return sums;
}
