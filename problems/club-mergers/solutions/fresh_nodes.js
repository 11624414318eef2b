// Union-find in which a player who leaves gets a fresh node, and the old node stays as a link.
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, q] = lines[0].split(" ").map(Number);

// A node's index is the number of its club, so a root is always the club that kept its number.
const parent = Int32Array.from({ length: n + q + 1 }, (_, i) => i);
const members = new Int32Array(n + q + 1).fill(1);
const nodeOf = parent.slice(0, n + 1);
let lastClub = n;

function clubOf(player) {
    let node = nodeOf[player];
    while (parent[node] !== node) {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    return node;
}

const output = [];
for (let i = 1; i <= q; i++) {
    const [kind, a, b] = lines[i].trim().split(" ");
    const club = clubOf(Number(a));
    if (kind === "ask") {
        output.push(`${club} ${members[club]}`);
    } else if (kind === "leave") {
        members[club]--;
        nodeOf[Number(a)] = ++lastClub;
    } else {
        const other = clubOf(Number(b));
        if (other === club) continue;
        const lead = members[club] - members[other];
        const keeps = lead > 0 || (lead === 0 && club < other);
        const [winner, loser] = keeps ? [club, other] : [other, club];
        parent[loser] = winner;
        members[winner] += members[loser];
    }
}
if (output.length > 0) console.log(output.join("\n"));
