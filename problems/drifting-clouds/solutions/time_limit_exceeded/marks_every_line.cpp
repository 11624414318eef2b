// Marks a cloud's whole drift at once, but separately in each row or column that it moves along.
#include <string>
#include <vector>

using namespace std;

vector<vector<long long>> solution(vector<vector<int>> water, vector<vector<int>> clouds,
                                   string winds) {
    int height = water.size(), width = water[0].size();
    vector<vector<long long>> east(height, vector<long long>(width)), south = east;
    for (size_t i = 0; i < clouds.size(); i++) {
        auto &cloud = clouds[i];
        int top = cloud[0], left = cloud[1], below = cloud[2] + 1, beyond = cloud[3] + 1;
        int hours = cloud[4], rain = cloud[5];
        auto mark = [&](vector<vector<long long>> &grid, int row, int column, int amount) {
            if (row < height && column < width) grid[row][column] += amount;
        };
        if (winds[i] == 'E') {
            for (int r = top; r < below; r++) {
                mark(east, r, left, rain);
                mark(east, r, beyond, -rain);
                mark(east, r, left + hours, -rain);
                mark(east, r, beyond + hours, rain);
            }
        } else {
            for (int c = left; c < beyond; c++) {
                mark(south, top, c, rain);
                mark(south, below, c, -rain);
                mark(south, top + hours, c, -rain);
                mark(south, below + hours, c, rain);
            }
        }
    }
    for (int pass = 0; pass < 2; pass++) {
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                if (c > 0) east[r][c] += east[r][c - 1];
                if (r > 0) south[r][c] += south[r - 1][c];
            }
        }
    }
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++) east[r][c] += south[r][c] + water[r][c];
    return east;
}
