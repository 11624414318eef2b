const n = Number(require("fs").readFileSync(0, "utf8"));
const cards = Array.from({ length: n }, (_, i) => i + 1);
while (cards.length > 1) {
  cards.shift(); // slow
  cards.push(cards.shift()); // slow
}
console.log(cards[0]);
