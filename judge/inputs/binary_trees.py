"""Turns a binary tree's level order into its values and depths from left to right, and back.

In that form a tree is two plain lists. Any depths give some tree, so they are generated and shrunk
as other lists are, and a search tree is one whose values are sorted.
"""

from typing import Any

DEEPEST = 10**7


def from_levels(levels: list[Any]) -> tuple[list[Any], list[int]]:
    """Return the values and their depths, of a list that `values.is_level_order` accepts."""
    nodes = [at for at, value in enumerate(levels) if value is not None]
    left_of = {at: 2 * rank + 1 for rank, at in enumerate(nodes)}
    values, depths = [], []
    pending = [(0, 0, False)]
    while pending:
        at, depth, is_due = pending.pop()
        if is_due:
            values.append(levels[at])
            depths.append(depth)
        elif left := left_of.get(at):
            pending += [(left + 1, depth + 1, False), (at, depth, True), (left, depth + 1, False)]
    return values, depths


def to_levels(values: list[Any], depths: list[int]) -> list[Any]:
    """Return the level order for in-order values: `[1, 2, 3], [1, 0, 1]` gives `[2, 1, 3]`."""
    # Among equal depths the roundest position goes on top, which gives a balanced tree.
    keys = [(depth, -(at & -at)) for at, depth in enumerate(depths, 1)]
    children: list[list[int | None]] = [[None, None] for _ in keys]
    spine: list[int] = []
    for at, key in enumerate(keys):
        while spine and keys[spine[-1]] > key:
            children[at][0] = spine.pop()
        if spine:
            children[spine[-1]][1] = at
        spine.append(at)
    order: list[int | None] = [*spine[:1]]
    for node in order:
        order += children[node] if node is not None else ()
    while order and order[-1] is None:
        order.pop()
    return [None if node is None else values[node] for node in order]
