"""One BFS for each chain, which starts from all of its shops at once."""

from collections import deque
from math import inf

LOAVES = 6


def distances_from(chain: str, cells: str, width: int) -> list[float]:
    distances = [inf] * len(cells)
    queue = deque(cell for cell, sign in enumerate(cells) if sign == chain)
    for cell in queue:
        distances[cell] = 0
    while queue:
        cell = queue.popleft()
        for near in (cell - width, cell + width, cell - 1, cell + 1):
            if cells[near] != "#" and distances[near] == inf:
                distances[near] = distances[cell] + 1
                queue.append(near)
    return distances


def solution(town: list[str]) -> list[int]:
    # The rows are joined into one string, inside a fence that saves testing for the edges.
    width = len(town[0]) + 1
    cells = "#" * width + "".join(row + "#" for row in town) + "#" * width
    sold = [0, 0, 0]
    for sign, *steps in zip(cells, *(distances_from(chain, cells, width) for chain in "ABC")):
        nearest = min(steps)
        if sign == "." and nearest < inf:
            for chain, distance in enumerate(steps):
                if distance == nearest:
                    sold[chain] += LOAVES // steps.count(nearest)
    return sold
