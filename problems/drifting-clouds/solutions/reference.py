"""A rectangle is four marks in a difference array, and a drifting mark is two in another."""

from itertools import accumulate

Grid = list[list[int]]
STEPS = {"E": (0, 1), "S": (1, 0)}


def sum_eastwards(grid: Grid) -> Grid:
    return [list(accumulate(row)) for row in grid]


def sum_southwards(grid: Grid) -> Grid:
    columns = [accumulate(column) for column in zip(*grid)]
    return [list(row) for row in zip(*columns)]


def add(first: Grid, second: Grid) -> Grid:
    return [[a + b for a, b in zip(*rows)] for rows in zip(first, second)]


def solution(water: Grid, clouds: Grid, winds: str) -> Grid:
    height, width = len(water), len(water[0])
    notes = {wind: [[0] * width for _ in range(height)] for wind in STEPS}

    def note_corner(wind: str, row: int, column: int, hours: int, amount: int) -> None:
        """Note that `amount` is marked in `hours` cells, from this one downwind."""
        down, across = STEPS[wind]
        end_row, end_column = row + down * hours, column + across * hours
        if row < height and column < width:
            notes[wind][row][column] += amount
        if end_row < height and end_column < width:
            notes[wind][end_row][end_column] -= amount

    for (top, left, bottom, right, hours, rain), wind in zip(clouds, winds):
        note_corner(wind, top, left, hours, rain)
        note_corner(wind, top, right + 1, hours, -rain)
        note_corner(wind, bottom + 1, left, hours, -rain)
        note_corner(wind, bottom + 1, right + 1, hours, rain)
    marks = add(sum_eastwards(notes["E"]), sum_southwards(notes["S"]))
    return add(water, sum_southwards(sum_eastwards(marks)))
