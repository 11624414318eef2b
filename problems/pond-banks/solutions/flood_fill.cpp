// Flood-fill each pond, collecting the land cells beside it in a set.
#include <algorithm>
#include <queue>
#include <set>
#include <string>
#include <utility>
#include <vector>

using namespace std;

using Cell = pair<int, int>;

constexpr char LAND = '.';
constexpr char WATER = '~';
constexpr char VISITED = 'v';
constexpr Cell STEPS[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

bool isInside(const vector<string>& park, int row, int column) {
    int rows = park.size();
    int columns = park[0].size();
    return 0 <= row && row < rows && 0 <= column && column < columns;
}

int surveyBank(vector<string>& park, int startRow, int startColumn) {
    // Land is not marked in the park, because it can belong to several banks.
    set<Cell> bank;
    queue<Cell> pending;
    park[startRow][startColumn] = VISITED;
    pending.emplace(startRow, startColumn);
    while (!pending.empty()) {
        auto [row, column] = pending.front();
        pending.pop();
        for (auto [rowStep, columnStep] : STEPS) {
            int nextRow = row + rowStep;
            int nextColumn = column + columnStep;
            if (!isInside(park, nextRow, nextColumn)) {
                continue;
            }
            char& cell = park[nextRow][nextColumn];
            if (cell == LAND) {
                bank.emplace(nextRow, nextColumn);
            } else if (cell == WATER) {
                cell = VISITED;
                pending.emplace(nextRow, nextColumn);
            }
        }
    }
    return bank.size();
}

vector<int> solution(vector<string> park) {
    int rows = park.size();
    int columns = park[0].size();
    vector<int> bankSizes;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (park[row][column] == WATER) {
                bankSizes.push_back(surveyBank(park, row, column));
            }
        }
    }
    sort(bankSizes.begin(), bankSizes.end());
    return bankSizes;
}
