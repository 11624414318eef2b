// Before each pick, run a breadth-first search that stops at the first layer with a mushroom.
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");

const DIRECTIONS = [[-1, 0], [0, 1], [1, 0], [0, -1]];

function canEnter(tile, bridgesOpen) {
    return tile !== undefined && tile !== "#" && (tile !== "=" || bridgesOpen);
}

function nextLayer(forest, layer, visited, bridgesOpen) {
    const next = [];
    for (const cell of layer) {
        for (const [rowStep, colStep] of DIRECTIONS) {
            const row = cell.row + rowStep;
            const col = cell.col + colStep;
            if (canEnter(forest[row]?.[col], bridgesOpen) && !visited[row][col]) {
                visited[row][col] = true;
                next.push({ row, col });
            }
        }
    }
    return next;
}

function mushroomsIn(forest, cells) {
    return cells
        .filter(({ row, col }) => /[1-9]/.test(forest[row][col]))
        .map(({ row, col }) => ({ row, col, weight: Number(forest[row][col]) }));
}

function byPreference(a, b) {
    return b.weight - a.weight || b.col - a.col || a.row - b.row;
}

function chooseMushroom(forest, start, bridgesOpen) {
    const visited = forest.map((tiles) => tiles.map(() => false));
    visited[start.row][start.col] = true;
    let layer = [start];
    for (let distance = 0; layer.length > 0; distance++) {
        const mushrooms = mushroomsIn(forest, layer).sort(byPreference);
        if (mushrooms.length > 0) {
            return { ...mushrooms[0], distance };
        }
        layer = nextLayer(forest, layer, visited, bridgesOpen);
    }
    return null;
}

function findStart(forest) {
    const row = forest.findIndex((tiles) => tiles.includes("S"));
    return { row, col: forest[row].indexOf("S") };
}

function forage(forest, bridgeLimit) {
    let position = findStart(forest);
    let basketWeight = 0;
    let picked = 0;
    let steps = 0;
    while (true) {
        const mushroom = chooseMushroom(forest, position, basketWeight <= bridgeLimit);
        if (mushroom === null) {
            return { picked, steps };
        }
        const { row, col, weight, distance } = mushroom;
        forest[row][col] = ".";
        position = { row, col };
        basketWeight += weight;
        picked++;
        steps += distance;
    }
}

function main() {
    const [rows, , bridgeLimit] = lines[0].trim().split(/\s+/).map(Number);
    const forest = lines.slice(1, rows + 1).map((line) => [...line.trim()]);
    const { picked, steps } = forage(forest, bridgeLimit);
    console.log(`${picked} ${steps}`);
}

main();
