// Read each row or column from the front, and tilt every stretch between pegs on its own.
const PEG = -1;
const EMPTY = 0;

function tiltStretch(cells) {
    const jellies = cells.filter((cell) => cell !== EMPTY);
    const result = [];
    let next = 0;
    while (next < jellies.length) {
        const level = jellies[next];
        const merges = jellies[next + 1] === level && jellies[next + 2] === level;
        result.push(merges ? level + 1 : level);
        next += merges ? 3 : 1;
    }
    while (result.length < cells.length) result.push(EMPTY);
    return result;
}

function tiltLeft(row) {
    const peg = row.indexOf(PEG);
    if (peg === -1) return tiltStretch(row);
    return [...tiltStretch(row.slice(0, peg)), PEG, ...tiltLeft(row.slice(peg + 1))];
}

function tiltRight(row) {
    return tiltLeft([...row].reverse()).reverse();
}

function transpose(tray) {
    return tray[0].map((_, column) => tray.map((row) => row[column]));
}

function tilt(tray, direction) {
    if (direction === "L") return tray.map(tiltLeft);
    if (direction === "R") return tray.map(tiltRight);
    return transpose(tilt(transpose(tray), direction === "U" ? "L" : "R"));
}

function parseNumbers(line) {
    return line.trim().split(/\s+/).map(Number);
}

const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [rowCount] = parseNumbers(lines[0]);
let tray = lines.slice(1, rowCount + 1).map(parseNumbers);
for (const direction of lines[rowCount + 1].trim()) {
    tray = tilt(tray, direction);
}
console.log(tray.map((row) => row.join(" ")).join("\n"));
