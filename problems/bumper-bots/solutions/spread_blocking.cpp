// Each tick, find the robots blocked directly, then spread the blocking to those behind them.
#include <string>
#include <vector>

using namespace std;

// Clockwise order, so that a right turn is the next index.
const string ARROWS = "^>v<";
const int ROW_STEP[] = {-1, 0, 1, 0};
const int COL_STEP[] = {0, 1, 0, -1};

struct Cell {
    int row;
    int col;

    bool operator==(const Cell& other) const { return row == other.row && col == other.col; }
};

struct Robot {
    Cell cell;
    int direction;

    Cell target() const { return {cell.row + ROW_STEP[direction], cell.col + COL_STEP[direction]}; }
};

vector<Robot> findRobots(const vector<string>& arena) {
    vector<Robot> robots;
    for (int row = 0; row < static_cast<int>(arena.size()); ++row) {
        for (int col = 0; col < static_cast<int>(arena[row].size()); ++col) {
            size_t direction = ARROWS.find(arena[row][col]);
            if (direction != string::npos) {
                robots.push_back({{row, col}, static_cast<int>(direction)});
            }
        }
    }
    return robots;
}

bool isFloor(const vector<string>& arena, Cell cell) {
    int rows = arena.size();
    int cols = arena[0].size();
    bool inside = cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
    return inside && arena[cell.row][cell.col] != '#';
}

bool hasCollision(const vector<Robot>& robots, size_t index) {
    const Robot& robot = robots[index];
    for (size_t i = 0; i < robots.size(); ++i) {
        const Robot& other = robots[i];
        bool sameTarget = i != index && other.target() == robot.target();
        bool swapping = other.cell == robot.target() && other.target() == robot.cell;
        if (sameTarget || swapping) {
            return true;
        }
    }
    return false;
}

void blockWithFollowers(const vector<Robot>& robots, size_t index, vector<bool>& blocked) {
    if (blocked[index]) {
        return;
    }
    blocked[index] = true;
    for (size_t i = 0; i < robots.size(); ++i) {
        if (robots[i].target() == robots[index].cell) {
            blockWithFollowers(robots, i, blocked);
        }
    }
}

vector<bool> findBlocked(const vector<string>& arena, const vector<Robot>& robots) {
    vector<bool> blocked(robots.size(), false);
    for (size_t i = 0; i < robots.size(); ++i) {
        if (!isFloor(arena, robots[i].target()) || hasCollision(robots, i)) {
            blockWithFollowers(robots, i, blocked);
        }
    }
    return blocked;
}

void playTick(vector<string>& arena) {
    vector<Robot> robots = findRobots(arena);
    vector<bool> blocked = findBlocked(arena, robots);

    // Lift every robot first, so that one leaving a cell cannot erase one entering it.
    for (const Robot& robot : robots) {
        arena[robot.cell.row][robot.cell.col] = '.';
    }
    for (size_t i = 0; i < robots.size(); ++i) {
        Robot& robot = robots[i];
        if (blocked[i]) {
            robot.direction = (robot.direction + 1) % 4;
        } else {
            robot.cell = robot.target();
        }
        arena[robot.cell.row][robot.cell.col] = ARROWS[robot.direction];
    }
}

vector<string> solution(vector<string> arena, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        playTick(arena);
    }
    return arena;
}
