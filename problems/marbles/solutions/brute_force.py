"""Every position after one tilt, then after two, and so on up to ten."""

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
height, _ = map(int, input().split())
board = {(r, c): sign for r in range(height) for c, sign in enumerate(input())}


def tilted(marbles, step):
    """Move each marble a cell at a time until neither can. One that has dropped is None."""
    marbles = list(marbles)
    while True:
        before = marbles[:]
        for index, cell in enumerate(before):
            if cell:
                ahead = (cell[0] + step[0], cell[1] + step[1])
                if board[ahead] != "#" and ahead not in marbles:
                    marbles[index] = None if board[ahead] == "O" else ahead
        if marbles == before:
            return tuple(marbles)


start = tuple(cell for sign in "RB" for cell in board if board[cell] == sign)
positions = {start}
for tilts in range(1, 11):
    results = {tilted(marbles, step) for marbles in positions for step in STEPS.values()}
    positions = {(red, blue) for red, blue in results if blue}
    if any(red is None for red, _ in positions):
        print(tilts)
        break
else:
    print(-1)
