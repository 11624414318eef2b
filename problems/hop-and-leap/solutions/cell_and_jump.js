// Breadth-first search over (cell, length of the next jump).
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");

const DIRECTIONS = [[-1, 0], [0, 1], [1, 0], [0, -1]];
const SMALL_JUMP = 1;
const BIG_JUMP = 2;

function findStart(swamp) {
    const row = swamp.findIndex((line) => line.includes("S"));
    return [row, swamp[row].indexOf("S")];
}

function isLand(swamp, row, column) {
    const cell = swamp[row]?.[column];
    return cell === "." || cell === "S" || cell === "G";
}

function landingCells(swamp, row, column, length) {
    const cells = [];
    for (const [rowStep, columnStep] of DIRECTIONS) {
        const nextRow = row + rowStep * length;
        const nextColumn = column + columnStep * length;
        if (!isLand(swamp, nextRow, nextColumn)) continue;
        if (length === BIG_JUMP && swamp[row + rowStep][column + columnStep] === "#") continue;
        cells.push([nextRow, nextColumn]);
    }
    return cells;
}

function fewestJumps(swamp) {
    // A cell may be worth visiting twice: once after each kind of jump.
    const makeGrid = () => swamp.map((line) => new Array(line.length).fill(false));
    const reachedBy = { [SMALL_JUMP]: makeGrid(), [BIG_JUMP]: makeGrid() };

    let frontier = [findStart(swamp)];
    for (let jumps = 1; frontier.length > 0; jumps++) {
        const length = jumps % 2 === 1 ? SMALL_JUMP : BIG_JUMP;
        const reached = reachedBy[length];
        const nextFrontier = [];
        for (const [row, column] of frontier) {
            for (const [nextRow, nextColumn] of landingCells(swamp, row, column, length)) {
                if (swamp[nextRow][nextColumn] === "G") return jumps;
                if (reached[nextRow][nextColumn]) continue;
                reached[nextRow][nextColumn] = true;
                nextFrontier.push([nextRow, nextColumn]);
            }
        }
        frontier = nextFrontier;
    }
    return -1;
}

console.log(String(fewestJumps(lines.slice(1))));
