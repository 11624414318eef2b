"""Drops tests, rows, columns and vertices from an input's values, and updates its counts."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import Any

from judge.inputs.check.stdin_text import Scope
from judge.inputs.notation.description import Description
from judge.inputs.notation.evaluation import each_of, evaluate
from judge.inputs.notation.expressions import Expr
from judge.inputs.notation.layout import Block, Rows
from judge.inputs.shrink.edits import spans, without

_MOST_TO_LOWER = 20


def _recounted(scope: Scope, size: Expr | None, change: int) -> Scope:
    """Return the scope with a size's variable changed, if the size has just one and it is here."""
    if not size or len(size.names) != 1 or not isinstance(scope.get(name := min(size.names)), int):
        return scope
    return scope | {name: scope[name] + change}


def fewer_turns(_: Description, block: Block, scope: Scope, outer: Scope) -> Iterator[Scope]:
    for part in (each for each in block.parts if isinstance(each, Block)):
        for span in spans(len(scope[part.key])):
            if part.count or len(span) < len(scope[part.key]):
                fewer = scope | {part.key: without(scope[part.key], span)}
                yield _recounted(fewer, part.count, -len(span))


def smaller_sizes(
    description: Description, block: Block, scope: Scope, outer: Scope
) -> Iterator[Scope]:
    """Lower one size, dropping the same places from every list and numbering that it gives."""
    for name in (each.name for each in block.variables if isinstance(scope[each.name], int)):
        limited = _limited_by(description, name)
        vertices = [v.name for v in block.variables if v.name in limited and v.kind == "int"]
        limits_a_list = any(isinstance(scope[each], list) for each in vertices)
        limits_a_measure = not limited <= description.variables.keys()
        if not (name in description.ranges.sizes or limits_a_list or limits_a_measure):
            continue
        first = min((description.ranges.of(each, {})[0] for each in vertices), default=0)
        # Two at a time keep a size even.
        pairs = (range(start, start + 2) for start in range(min(scope[name] - 1, 20)))
        for span in chain(spans(min(scope[name], 1 << 24)), pairs):
            smaller = scope | {name: scope[name] - len(span)}
            if vertices and first in (0, 1):
                gone = range(span.start + first, span.stop + first)
                merged = _without_vertices(block, smaller, name, vertices, gone)
                yield _cut(block, merged, outer, name, span, limited)
            cut = _cut(block, smaller, outer, name, span, limited)
            yield cut | {each: each_of(partial(min, smaller[name]), cut[each]) for each in vertices}
            for each in (v.name for v in block.variables if f"sum({v.name})" in limited):
                yield from _with_lower_sum(cut, each, len(span))


def _with_lower_sum(scope: Scope, name: str, amount: int) -> Iterator[Scope]:
    """Take an amount off each element of a list in turn, as `sum(b) == N - 1` asks when N falls."""
    items = scope[name]
    for at, item in enumerate(items[:_MOST_TO_LOWER] if isinstance(items, list) else ()):
        if isinstance(item, int):
            yield scope | {name: [*items[:at], item - amount, *items[at + 1 :]]}


def _limited_by(description: Description, name: str) -> set[str]:
    """Return the subjects whose greatest value a variable gives."""
    bounds = [(subject, b) for subject, own in description.ranges.bounds.items() for b in own]
    limited = {subject for subject, b in bounds if b.op[0] in "<=" and b.limit.names == {name}}
    for _ in range(3):  # In `a < b <= N`, N limits a too.
        limited |= {subject for subject, b in bounds if b.op[0] == "<" and b.limit.text in limited}
    return limited


def _cut(
    block: Block, scope: Scope, outer: Scope, name: str, span: range, limited: set[str]
) -> Scope:
    """Cut each list to the length that its size now has, at `span`."""

    def cut(items: Any, size: Expr | None) -> Any:
        if not size or name not in size.names or items is None:
            return items
        try:
            spare = len(items) - evaluate(size, outer | scope)
        except (ValueError, TypeError):
            return items
        start = max(0, min(span.start, len(items) - spare))
        return without(items, range(start, start + spare))

    new = dict(scope)
    for part in (each for each in block.parts if isinstance(each, Rows)):
        new |= {part.key: cut(scope[part.key], part.count)} if part.key in scope else {}
        for each in part.variables:
            rows = cut(scope[each.name], part.count) if part.count else [scope[each.name]]
            rows = [cut(row, each.length) for row in rows] if each.length else rows
            if f"len({each.name})" in limited:
                rows = each_of(lambda text: text[: span.start] + text[span.stop :], rows)
            new[each.name] = rows if part.count else rows[0]
    return new


def _without_vertices(
    block: Block, scope: Scope, name: str, columns: list[str], gone: range
) -> Scope:
    """Merge each vertex of `gone` into a neighbour, so that a tree stays one, and renumber."""
    leader: dict[int, int] = {}

    def find(vertex: int) -> int:
        while vertex in leader:
            leader[vertex] = vertex = leader.get(leader[vertex], leader[vertex])
        return vertex

    for part in (each for each in block.parts if isinstance(each, Rows) and each.count):
        ends = [
            scope[each.name] for each in part.variables if each.name in columns and not each.length
        ]
        if len(ends) != 2 or len(part.forms) > 1:
            continue
        kept = []
        for row, pair in enumerate(zip(*ends, strict=True)):
            a, b = sorted(map(find, pair), key=gone.__contains__)
            if b in gone and a != b:
                leader[b] = a
            elif a != b or pair[0] == pair[1]:
                kept.append(row)
        # Merging can double an edge, which a simple graph forbids.
        edges = {row: frozenset(find(column[row]) for column in ends) for row in kept}
        moved = {row for row in kept if ends[0][row] in gone or ends[1][row] in gone}
        unmoved = {edges[row] for row in kept if row not in moved}
        spared = {edges[row]: row for row in moved if edges[row] not in unmoved}
        kept = [row for row in kept if row not in moved or spared.get(edges[row]) == row]
        keys = [key for key in (part.key, *(each.name for each in part.variables)) if key in scope]
        scope = scope | {key: [scope[key][row] for row in kept] for key in keys}
        if part.count and name not in part.count.names:
            scope = _recounted(scope, part.count, len(kept) - len(ends[0]))

    def renumbered(vertex: int) -> int:
        vertex = find(vertex)
        return (
            vertex if vertex < gone.start else max(vertex - len(gone), min(gone.start, scope[name]))
        )

    return scope | {each: each_of(renumbered, scope[each]) for each in columns}
