"""List every route of each cart as if it were alone, and test every pair of routes."""

from itertools import product


def solution(maze):
    cells = {(r, c): value for r, row in enumerate(maze) for c, value in enumerate(row)}

    def routes(route, goal):
        row, column = route[-1]
        if cells[row, column] == goal:
            yield route
            return
        for cell in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if cells.get(cell, 5) != 5 and cell not in route:
                yield from routes([*route, cell], goal)

    where = {value: cell for cell, value in cells.items()}
    answers = []
    for red, blue in product(routes([where[1]], 3), routes([where[2]], 4)):
        turns = max(len(red), len(blue)) - 1
        pairs = [(red[min(t, len(red) - 1)], blue[min(t, len(blue) - 1)]) for t in range(turns + 1)]
        if all(r != b and (b, r) != before for before, (r, b) in zip(pairs, pairs[1:])):
            answers.append(turns)
    return min(answers, default=0)
