"""Checks the rules about graphs, each given as two columns of vertices."""

import operator
from array import array
from collections import Counter, defaultdict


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
