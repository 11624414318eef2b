"""Builds random graphs, each given as two columns of vertices."""

import random
from collections.abc import Callable, Collection, Iterable, Sequence

from judge.inputs.generate.random_values import permutation

Edges = list[tuple[int, int]]
TREE_SHAPES = ("random", "random", "path", "star", "binary", "deep")


def build(
    rng: random.Random, vertices: range, count: int, needs: Collection[str], shape: str
) -> tuple[list[int], list[int]] | None:
    """Return `count` edges, or None if there is no room for them.

    `needs` may hold "connected", "acyclic", "loopless", "distinct", "simple", "<" and ">".
    """
    size, real = vertices.stop - vertices.start, rng.random
    edges = _tree(rng, size, shape) if "connected" in needs and size <= count + 1 else []
    is_undirected = not {"simple", "acyclic", "<", ">"}.isdisjoint(needs)
    is_loopless = is_undirected or "loopless" in needs
    is_unique = "simple" in needs or "distinct" in needs
    room = size * (size - is_loopless) // (1 + is_undirected)
    if (count > room and (is_unique or not room)) or ("connected" in needs and size > count + 1):
        return None
    if is_unique and count > max(room // 2, len(edges)):
        every = ((a, b) for b in range(size) for a in range(b if is_undirected else size))
        taken = set(edges)
        free = [(a, b) for a, b in every if (a, b) not in taken and (a != b or not is_loopless)]
        edges += rng.sample(free, count - len(edges))
    while len(edges) < count:
        more = [(int(real() * size), int(real() * size)) for _ in range(count - len(edges))]
        more = [(a, b) for a, b in more if a != b] if is_loopless else more
        edges += [(a, b) if a < b else (b, a) for a, b in more] if is_undirected else more
        edges = list(dict.fromkeys(edges)) if is_unique else edges

    order: Sequence[int] = range(count)
    labels: Sequence[int] = range(size)
    # A path in its natural order is the worst case of much code, so some stay that way.
    if shape != "path" or real() < 0.3:
        order = permutation(rng, count)
        labels = permutation(rng, size) if size <= 2 * count + 2 else labels
    ends = [[labels[edge[side]] for edge in edges] for side in (0, 1)]
    tails, heads = ([vertices.start + column[index] for index in order] for column in ends)
    if "<" in needs or ">" in needs:
        low, high = list(map(min, tails, heads)), list(map(max, tails, heads))
        return (low, high) if "<" in needs else (high, low)
    if "acyclic" not in needs and (is_undirected or not is_unique):
        for index in [index for index in range(count) if real() < 0.5]:
            tails[index], heads[index] = heads[index], tails[index]
    return tails, heads


def _tree(rng: random.Random, size: int, shape: str) -> Edges:
    children, real = range(1, size), rng.random
    parents: dict[str, Callable[[], Iterable[int]]] = {
        "path": lambda: range(size - 1),
        "star": lambda: [0] * (size - 1),
        "binary": lambda: [(child - 1) // 2 for child in children],
        "deep": lambda: [max(0, child - 1 - int(real() * 3)) for child in children],
        "random": lambda: [int(real() * child) for child in children],
    }
    return list(zip(parents[shape](), children, strict=True))
