"""generator.py SEED SIZE [bare]: print one input, whose counts mostly come from a real plan."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
side = 8 if size >= 80 else random.randint(min(6, 3 + size // 15), min(7, 4 + size // 10))
share = 0 if "bare" in sys.argv else random.choice((0.05, 0.15, 0.25))
roof = [["#" if random.random() < share else "." for _ in range(side)] for _ in range(side)]
free = [(r, c) for r in range(side) for c in range(side) if roof[r][c] == "."]
is_careless = size < 30 and random.random() < 0.3  # Then pads may touch at any corner.


def may_both_stand(r: int, c: int, y: int, x: int) -> bool:
    if abs(r - y) == abs(c - x) == 1:
        return is_careless or "#" in (roof[r][x], roof[y][c])
    return abs(r - y) + abs(c - x) > 1


pads: list[tuple[int, int]] = []
for row, column in random.sample(free, len(free)):
    has_room = max(sum(r == row for r, _ in pads), sum(c == column for _, c in pads)) < 2 + side % 2
    if has_room and all(may_both_stand(row, column, *other) for other in pads):
        pads.append((row, column))
print(side)
print(*(sum(r == row for r, _ in pads) for row in range(side)))
print(*(sum(c == column for _, c in pads) for column in range(side)))
for cells in roof:
    print("".join(cells))
