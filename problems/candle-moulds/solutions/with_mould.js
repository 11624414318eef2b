// For each design, run an unbounded knapsack on a second table in which its mould is paid for.
const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [designs, minutes] = numbers;

// best[t] is the most money within t minutes. It is at most 6e13, so a double holds it exactly.
const best = new Float64Array(minutes + 1);
for (let i = 0; i < designs; i++) {
    const [carve, make, price] = numbers.slice(2 + 3 * i, 5 + 3 * i);
    const withMould = new Float64Array(minutes + 1).fill(-Infinity);
    for (let t = carve; t <= minutes; t++) {
        withMould[t] = best[t - carve];
        if (t >= make) withMould[t] = Math.max(withMould[t], withMould[t - make] + price);
    }
    for (let t = 0; t <= minutes; t++) best[t] = Math.max(best[t], withMould[t]);
}
console.log(String(best[minutes]));
