const a = require("fs").readFileSync(0, "utf8").trim().split("\n")[1].split(" ").map(Number);
function sum(from, to) {
  let total = 0;
  for (let k = from; k <= to; k++) total += a[k]; // slow
  return total;
}
let best = a[0];
for (let i = 0; i < a.length; i++) {
  for (let j = i; j < a.length; j++) best = Math.max(best, sum(i, j)); // slow
}
console.log(best);
