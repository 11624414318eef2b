// Run one breadth-first search per chain from all its shops, then compare distances at each home.
const CHAINS = ["A", "B", "C"];
const LOAVES = 6;
const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

function findCells(town, symbol) {
    const cells = [];
    for (let row = 0; row < town.length; row++) {
        for (let column = 0; column < town[row].length; column++) {
            if (town[row][column] === symbol) cells.push([row, column]);
        }
    }
    return cells;
}

function isOpen(town, row, column) {
    const inside = row >= 0 && row < town.length && column >= 0 && column < town[0].length;
    return inside && town[row][column] !== "#";
}

function distancesTo(town, chain) {
    const distance = town.map((line) => new Array(line.length).fill(Infinity));
    const queue = findCells(town, chain);
    for (const [row, column] of queue) distance[row][column] = 0;

    for (let head = 0; head < queue.length; head++) {
        const [row, column] = queue[head];
        for (const [rowStep, columnStep] of STEPS) {
            const nextRow = row + rowStep;
            const nextColumn = column + columnStep;
            if (isOpen(town, nextRow, nextColumn) && distance[nextRow][nextColumn] === Infinity) {
                distance[nextRow][nextColumn] = distance[row][column] + 1;
                queue.push([nextRow, nextColumn]);
            }
        }
    }
    return distance;
}

function solution(town) {
    const grids = CHAINS.map((chain) => distancesTo(town, chain));
    const sales = CHAINS.map(() => 0);
    for (const [row, column] of findCells(town, ".")) {
        const distances = grids.map((grid) => grid[row][column]);
        const nearest = Math.min(...distances);
        // Otherwise three unreachable chains would count as a tie.
        if (nearest === Infinity) continue;
        const winners = [...CHAINS.keys()].filter((chain) => distances[chain] === nearest);
        for (const chain of winners) sales[chain] += LOAVES / winners.length;
    }
    return sales;
}
