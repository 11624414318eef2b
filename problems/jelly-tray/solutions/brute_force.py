"""Move jellies a cell at a time, and do the three steps as they are written."""

AHEAD = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

height, width = map(int, input().split())
tray = {(r, c): int(word) for r in range(height) for c, word in enumerate(input().split())}


def slide(down: int, right: int) -> None:
    while loose := [(r, c) for r, c in tray if tray[r, c] > 0 == tray.get((r + down, c + right))]:
        for r, c in loose:
            tray[r + down, c + right], tray[r, c] = tray[r, c], 0


for tilt in input():
    down, right = AHEAD[tilt]
    slide(down, right)
    for r, c in sorted(tray, key=lambda cell: -(cell[0] * down + cell[1] * right)):  # front first
        second, third = (r - down, c - right), (r - 2 * down, c - 2 * right)
        if tray[r, c] > 0 and tray[r, c] == tray.get(second) == tray.get(third):
            tray[r, c], tray[second], tray[third] = tray[r, c] + 1, 0, 0
    slide(down, right)
for r in range(height):
    print(*(tray[r, c] for c in range(width)))
