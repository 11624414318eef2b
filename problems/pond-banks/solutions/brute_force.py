"""Grow each pond, as a set, until no more water touches it."""

Cell = tuple[int, int]


def beside(cells: set[Cell]) -> set[Cell]:
    return {near for r, c in cells for near in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))}


def solution(park: list[str]) -> list[int]:
    land = {(r, c) for r, row in enumerate(park) for c, sign in enumerate(row) if sign == "."}
    water = {(r, c) for r, row in enumerate(park) for c, sign in enumerate(row) if sign == "~"}
    sizes = []
    while water:
        pond, newest = set(), {water.pop()}
        while newest:
            pond |= newest
            newest = beside(newest) & water
            water -= newest
        sizes.append(len(beside(pond) & land))
    return sorted(sizes)
