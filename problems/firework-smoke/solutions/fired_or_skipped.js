// Keep two best totals: one where the last firework was fired, and one where it was skipped.
const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const count = numbers[0];
const brightness = numbers.slice(1, 1 + count);
const smoke = numbers.slice(1 + count);

let fired = brightness[0];
let skipped = 0;
for (let i = 1; i < count; i++) {
    const firedNow = brightness[i] + Math.max(skipped, fired - smoke[i - 1]);
    skipped = Math.max(skipped, fired);
    fired = firedNow;
}
console.log(String(Math.max(fired, skipped)));
