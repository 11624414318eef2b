// Chooses the pads of all the rows, and only then checks the columns and the neighbours.
#include <iostream>
#include <string>
#include <vector>

using namespace std;

int side, row_counts[8], column_counts[8], plans;
vector<string> roof, first_plan;

bool is_legal() {
    for (int c = 0; c < side; c++) {
        int pads = 0;
        for (int r = 0; r < side; r++) pads += roof[r][c] == 'o';
        if (pads != column_counts[c]) return false;
    }
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) {
            if (roof[r][c] != 'o') continue;
            if ((c && roof[r][c - 1] == 'o') || (r && roof[r - 1][c] == 'o')) return false;
            for (int x : {c - 1, c + 1})
                if (r && 0 <= x && x < side && roof[r - 1][x] == 'o')
                    if (roof[r][x] != '#' && roof[r - 1][c] != '#') return false;
        }
    return true;
}

void choose(int row, int from, int placed) {
    if (row == side) {
        if (is_legal() && plans++ == 0) first_plan = roof;
    } else if (placed == row_counts[row]) {
        choose(row + 1, 0, 0);
    } else {
        for (int c = from; c < side; c++) {
            if (roof[row][c] == '#') continue;
            roof[row][c] = 'o';
            choose(row, c + 1, placed + 1);
            roof[row][c] = '.';
        }
    }
}

int main() {
    cin >> side;
    for (int r = 0; r < side; r++) cin >> row_counts[r];
    for (int c = 0; c < side; c++) cin >> column_counts[c];
    roof.resize(side);
    for (auto &cells : roof) cin >> cells;
    choose(0, 0, 0);
    cout << plans << '\n';
    for (auto &cells : first_plan) cout << cells << '\n';
}
