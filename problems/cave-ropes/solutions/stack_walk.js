// Walk from the entrance with a stack: a chamber needs its parent's rope plus the drop to it.
const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const n = numbers[0];
const height = numbers.slice(1, n + 1);
const neighbours = Array.from({ length: n }, () => []);
for (let i = n + 1; i < numbers.length; i += 2) {
    const a = numbers[i] - 1;
    const b = numbers[i + 1] - 1;
    neighbours[a].push(b);
    neighbours[b].push(a);
}

const rope = new Array(n).fill(-1);
rope[0] = 0;
const stack = [0];
while (stack.length > 0) {
    const here = stack.pop();
    for (const next of neighbours[here]) {
        if (rope[next] === -1) {
            rope[next] = rope[here] + Math.max(0, height[here] - height[next]);
            stack.push(next);
        }
    }
}
console.log(rope.join("\n"));
