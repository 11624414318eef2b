"""Choose the pads of all the rows in every way, and only then check the rules."""

from itertools import combinations, product

Cell = tuple[int, int]

side = int(input())
row_counts, column_counts = (list(map(int, input().split())) for _ in range(2))
roof = [input() for _ in range(side)]


def may_both_stand(first: Cell, second: Cell) -> bool:
    (r, c), (y, x) = first, second
    if abs(r - y) == abs(c - x) == 1:
        return roof[r][x] == "#" or roof[y][c] == "#"
    return abs(r - y) + abs(c - x) > 1


wanted = [c for c in range(side) for _ in range(column_counts[c])]
free = [[c for c in range(side) if cells[c] == "."] for cells in roof]
found = []
for plan in product(*map(combinations, free, row_counts)):
    if sorted(sum(plan, ())) == wanted:
        pads = [(r, c) for r in range(side) for c in plan[r]]
        if all(may_both_stand(*pair) for pair in combinations(pads, 2)):
            found.append(pads)
print(len(found))
if found:
    for r in range(side):
        print("".join("o" if (r, c) in min(found) else roof[r][c] for c in range(side)))
