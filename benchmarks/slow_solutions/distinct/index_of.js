const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const numbers = lines[1].split(" ").map(Number);
const firsts = numbers.filter((x, i) => numbers.indexOf(x) === i); // slow
console.log(firsts.length);
