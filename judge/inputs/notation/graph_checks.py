"""Checks the rules about graphs, each given as two columns of vertices or as a grid."""

import operator
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import Any, TypeVar

Cell = tuple[int, int]
Vertex = TypeVar("Vertex")


def is_connected(count: int, tails: list[int], heads: list[int]) -> bool:
    """Whether the edges join exactly `count` vertices into one piece."""
    if not tails or count > len(tails) + 1:
        return count <= 1
    first = min(min(tails), min(heads))
    if max(max(tails), max(heads)) - first >= count:  # The vertices are not numbered in a row.
        number = {vertex: index for index, vertex in enumerate({*tails, *heads})}
        tails, heads, first = [number[v] for v in tails], [number[v] for v in heads], 0
        if len(number) != count:
            return False
    leader, pieces = array("i", range(count)), count
    for a, b in zip(tails, heads, strict=False):
        a, b = a - first, b - first
        while (above := leader[a]) != a:
            leader[a] = a = leader[above]
        while (above := leader[b]) != b:
            leader[b] = b = leader[above]
        if a != b:
            leader[b], pieces = a, pieces - 1
    return pieces == 1


def is_simple(tails: list[int], heads: list[int]) -> bool:
    """Whether there is no loop, and no two edges join the same vertices in either direction."""
    pairs = set(zip(map(min, tails, heads), map(max, tails, heads), strict=True))
    return len(pairs) == len(tails) and not any(map(operator.eq, tails, heads))


def is_acyclic(tails: list[int], heads: list[int]) -> bool:
    """Whether no path along the edges' directions returns to its start."""
    following, waiting = defaultdict(list), Counter(heads)
    for tail, head in zip(tails, heads, strict=False):
        following[tail].append(head)
    ready = [vertex for vertex in following if not waiting[vertex]]
    for vertex in ready:
        for head in following.get(vertex, ()):
            waiting[head] -= 1
            ready += [] if waiting[head] else [head]
    return not any(waiting.values())


def has_path(tails: list[int], heads: list[int], start: int, goal: int) -> bool:
    """Whether the edges, each in its own direction, lead from `start` to `goal`."""
    following = defaultdict(list)
    for tail, head in zip(tails, heads, strict=False):
        following[tail].append(head)
    return goal in _reached([start], following.__getitem__)


def is_reachable(
    grid: list[list[Any]], starts: list[Cell], goals: list[Cell], walls: Collection[Any]
) -> bool:
    """Whether steps up, down, left and right lead from the first start to every goal."""
    free = {(r, c) for r, row in enumerate(grid) for c, v in enumerate(row) if v not in walls}

    def neighbours(cell: Cell) -> set[Cell]:
        r, c = cell
        return {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & free

    return bool(goals) and _reached(free.intersection(starts[:1]), neighbours).issuperset(goals)


def _reached(
    starts: Iterable[Vertex], neighbours: Callable[[Vertex], Iterable[Vertex]]
) -> set[Vertex]:
    seen, pending = set(starts), list(starts)
    while pending:
        fresh = set(neighbours(pending.pop())) - seen
        seen |= fresh
        pending += fresh
    return seen
