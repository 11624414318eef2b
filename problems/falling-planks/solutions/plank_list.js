// Simulate with a list of planks: drop them from the lowest up, ship the full rows, and repeat.
const EMPTY = ".";

// Planks are found only once, because equal letters that meet later must stay separate.
function findPlanks(rack) {
    return rack.flatMap((line, row) =>
        [...line.matchAll(/([a-z])\1*/g)].map((match) => ({
            letter: match[1],
            row,
            start: match.index,
            end: match.index + match[0].length,
        }))
    );
}

function paint(grid, plank, symbol) {
    grid[plank.row].fill(symbol, plank.start, plank.end);
}

function canFall(grid, { row, start, end }) {
    return row + 1 < grid.length && grid[row + 1].slice(start, end).every((cell) => cell === EMPTY);
}

function settle(grid, planks) {
    // A plank rests only on lower ones, so one pass from the bottom is enough.
    const lowestFirst = [...planks].sort((a, b) => b.row - a.row);
    for (const plank of lowestFirst) {
        paint(grid, plank, EMPTY);
        while (canFall(grid, plank)) {
            plank.row++;
        }
        paint(grid, plank, plank.letter);
    }
}

function solution(rack) {
    const grid = rack.map((line) => [...line]);
    let planks = findPlanks(rack);
    while (true) {
        settle(grid, planks);
        const isFull = grid.map((cells) => !cells.includes(EMPTY));
        const shipped = planks.filter((plank) => isFull[plank.row]);
        if (shipped.length === 0) {
            return grid.map((cells) => cells.join(""));
        }
        shipped.forEach((plank) => paint(grid, plank, EMPTY));
        planks = planks.filter((plank) => !isFull[plank.row]);
    }
}
