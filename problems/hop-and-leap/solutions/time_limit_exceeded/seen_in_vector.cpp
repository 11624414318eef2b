// The right search, but it looks through the whole queue to tell whether a state is new.
#include <algorithm>
#include <array>
#include <iostream>
#include <string>
#include <vector>

using namespace std;

int main() {
    int height, width;
    cin >> height >> width;
    vector<string> marsh(height);
    vector<array<int, 3>> states;
    vector<int> moves = {0};
    for (int row = 0; row < height; row++) {
        cin >> marsh[row];
        if (size_t at = marsh[row].find('S'); at != string::npos) states = {{row, (int)at, 1}};
    }
    for (size_t i = 0; i < states.size(); i++) {
        auto [row, column, length] = states[i];
        if (marsh[row][column] == 'G') {
            cout << moves[i] << endl;
            return 0;
        }
        for (auto [down, right] : {pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            int r = row + down * length, c = column + right * length;
            if (r < 0 || r >= height || c < 0 || c >= width) continue;
            if (marsh[r][c] == '~' || marsh[r][c] == '#') continue;
            if (marsh[row + down][column + right] == '#') continue;
            array<int, 3> state = {r, c, 3 - length};
            if (find(states.begin(), states.end(), state) != states.end()) continue;
            states.push_back(state);
            moves.push_back(moves[i] + 1);
        }
    }
    cout << -1 << endl;
}
