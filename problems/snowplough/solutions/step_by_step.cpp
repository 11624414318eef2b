// Simulate the commands one by one, changing the yard as snow is scooped and heaped.
#include <iostream>
#include <string>
#include <vector>

using namespace std;

constexpr char CLEAR = '.';
constexpr char SNOW = '*';
constexpr char HEAP = '#';
constexpr char START = 'P';

// Clockwise from up, so that a right turn is the next index.
constexpr int ROW_STEP[] = {-1, 0, 1, 0};
constexpr int COLUMN_STEP[] = {0, 1, 0, -1};

struct Plough {
    int row = 0;
    int column = 0;
    int direction = 0;
    int scoops = 0;

    void turnLeft() { direction = (direction + 3) % 4; }
    void turnRight() { direction = (direction + 1) % 4; }
};

Plough findPlough(const vector<string>& yard) {
    Plough plough;
    while (yard[plough.row].find(START) == string::npos) {
        plough.row++;
    }
    plough.column = yard[plough.row].find(START);
    return plough;
}

bool isBlocked(const vector<string>& yard, int row, int column) {
    int rows = yard.size();
    int columns = yard[0].size();
    return row < 0 || row >= rows || column < 0 || column >= columns || yard[row][column] == HEAP;
}

void driveForward(Plough& plough, vector<string>& yard, int capacity) {
    int nextRow = plough.row + ROW_STEP[plough.direction];
    int nextColumn = plough.column + COLUMN_STEP[plough.direction];
    if (isBlocked(yard, nextRow, nextColumn)) {
        plough.turnRight();
        return;
    }
    if (yard[nextRow][nextColumn] == SNOW) {
        yard[nextRow][nextColumn] = CLEAR;
        plough.scoops++;
        if (plough.scoops % capacity == 0) {
            yard[plough.row][plough.column] = HEAP;
        }
    }
    plough.row = nextRow;
    plough.column = nextColumn;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int rows, columns, capacity;
    cin >> rows >> columns >> capacity;
    vector<string> yard(rows);
    for (string& line : yard) {
        cin >> line;
    }
    string commands;
    cin >> commands;

    Plough plough = findPlough(yard);
    for (char command : commands) {
        if (command == 'L') {
            plough.turnLeft();
        } else if (command == 'R') {
            plough.turnRight();
        } else {
            driveForward(plough, yard, capacity);
        }
    }
    cout << plough.scoops << ' ' << plough.row + 1 << ' ' << plough.column + 1 << '\n';
    return 0;
}
