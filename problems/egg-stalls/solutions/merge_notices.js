// Walk both lists of notices together: nothing changes until the next notice goes up.
const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [countA, countB, lastDay] = numbers;

function readNotices(start, count) {
    const notices = [];
    for (let i = 0; i < count; i++) {
        notices.push({ day: numbers[start + 2 * i], price: numbers[start + 2 * i + 1] });
    }
    notices.push({ day: lastDay + 1, price: 0 }); // marks the end, and is never in force
    return notices;
}

const a = readNotices(3, countA);
const b = readNotices(3 + 2 * countA, countB);
const days = { A: 0, B: 0 };
let stall = "A";
let i = 0;
let j = 0;
let today = 1;
while (today <= lastDay) {
    if (a[i + 1].day === today) i++;
    if (b[j + 1].day === today) j++;
    if (a[i].price < b[j].price) stall = "A";
    if (b[j].price < a[i].price) stall = "B";
    const next = Math.min(a[i + 1].day, b[j + 1].day);
    days[stall] += next - today;
    today = next;
}
console.log(`${days.A} ${days.B}`);
