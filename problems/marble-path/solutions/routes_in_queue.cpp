// Breadth-first search over the positions of both marbles, carrying the tilts made so far.
#include <iostream>
#include <optional>
#include <queue>
#include <set>
#include <string>
#include <utility>

using namespace std;

constexpr size_t MAX_TILTS = 10;

// The board is stored row by row in one string, so a position is a single index.
struct Board {
    string cells;
    int width;
};

struct State {
    int red;
    int blue;
    string path;
};

int locate(const Board& board, char symbol) {
    return static_cast<int>(board.cells.find(symbol));
}

bool inHole(const Board& board, int position) {
    return board.cells[position] == 'O';
}

int roll(const Board& board, int position, int step, int other) {
    while (!inHole(board, position)) {
        int next = position + step;
        bool hitsMarble = next == other && !inHole(board, other);
        if (board.cells[next] == '#' || hitsMarble) break;
        position = next;
    }
    return position;
}

State tilt(const Board& board, const State& state, char letter, int step) {
    int red = roll(board, state.red, step, state.blue);
    int blue = roll(board, state.blue, step, red);
    // Red may have stopped against blue before blue rolled away.
    red = roll(board, red, step, blue);
    return {red, blue, state.path + letter};
}

optional<string> shortestPath(const Board& board) {
    const pair<char, int> directions[] = {
        {'L', -1}, {'R', 1}, {'U', -board.width}, {'D', board.width}};
    const State start{locate(board, 'R'), locate(board, 'B'), ""};

    set<pair<int, int>> seen;
    seen.emplace(start.red, start.blue);
    queue<State> pending;
    pending.push(start);

    while (!pending.empty() && pending.front().path.size() < MAX_TILTS) {
        State current = pending.front();
        pending.pop();
        for (auto [letter, step] : directions) {
            State next = tilt(board, current, letter, step);
            if (inHole(board, next.blue)) continue;
            if (inHole(board, next.red)) return next.path;
            if (seen.emplace(next.red, next.blue).second) pending.push(next);
        }
    }
    return nullopt;
}

Board readBoard() {
    int height, width;
    cin >> height >> width;
    string cells;
    for (int row = 0; row < height; row++) {
        string line;
        cin >> line;
        cells += line;
    }
    return {cells, width};
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    if (optional<string> path = shortestPath(readBoard())) {
        cout << path->size() << '\n' << *path << '\n';
    } else {
        cout << -1 << '\n';
    }
    return 0;
}
