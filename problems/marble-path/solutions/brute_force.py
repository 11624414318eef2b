"""Every position after one tilt, then after two, and so on up to ten, each with a route."""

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
routes = {start: ""}
for tilts in range(1, 11):
    results = {tilted(at, STEPS[way]): routes[at] + way for at in routes for way in STEPS}
    routes = {(red, blue): route for (red, blue), route in results.items() if blue}
    wins = [route for (red, _), route in routes.items() if red is None]
    if wins:
        print(tilts, wins[0], sep="\n")
        break
else:
    print(-1)
