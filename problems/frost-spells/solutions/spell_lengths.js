// Collect the length of every spell in one pass, then count the long ones and take the longest.
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");

function parseNumbers(line) {
    return line.trim().split(/\s+/).map(Number);
}

function spellLengths(temperatures) {
    const lengths = [];
    let current = 0;
    for (const temperature of temperatures) {
        if (temperature < 0) {
            current++;
        } else if (temperature > 0 && current > 0) {
            lengths.push(current);
            current = 0;
        }
    }
    if (current > 0) {
        lengths.push(current);
    }
    return lengths;
}

const [, minLength] = parseNumbers(lines[0]);
const lengths = spellLengths(parseNumbers(lines[1]));
const longCount = lengths.filter((length) => length >= minLength).length;
console.log(`${longCount} ${Math.max(0, ...lengths)}`);
