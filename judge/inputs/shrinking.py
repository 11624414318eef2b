"""Smaller versions of a described input. Each one is checked against the description."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import Any

from judge.inputs import text_edits, value_edits
from judge.inputs.checking import broken_rule, read, write
from judge.inputs.description import Description
from judge.inputs.edits import Edit, smaller_numbers, spans, without
from judge.inputs.evaluation import each_of, evaluate, flat
from judge.inputs.expressions import Expr
from judge.inputs.layout import Block, Rows
from judge.inputs.reading import Scope
from judge.model.errors import InvalidInput

# Yields changed copies of one block's scope, given the values around it.
Change = Callable[[Description, Block, Scope, Scope], Iterator[Scope]]
_MOST_BYTES_AS_TEXT = 4000
_MOST_SINGLE_VALUES = 300


def edits_for(description: Description) -> list[Edit]:
    """Return the ways to shrink an input, the boldest first."""

    def on_values(change: Change, data: bytes) -> Iterator[bytes]:
        with contextlib.suppress(InvalidInput):
            for scope in _everywhere(
                change, description, description.root, read(description, data), {}
            ):
                with contextlib.suppress(ValueError, IndexError):  # Its lists no longer line up.
                    yield write(description, scope)

    def on_text(edit: Edit, data: bytes) -> Iterator[bytes]:
        yield from edit(data) if len(data) <= _MOST_BYTES_AS_TEXT else ()

    def checked(edit: Edit, data: bytes) -> Iterator[bytes]:
        for candidate in edit(data):
            with contextlib.suppress(InvalidInput):
                scope = read(description, candidate)
                if candidate != data and not broken_rule(description, description.rules, scope):
                    yield write(description, scope)

    blind = value_edits.EDITS if description.is_call else text_edits.EDITS
    edits = [partial(on_values, change) for change in (_fewer_turns, _smaller_sizes, _lower_values)]
    return [partial(checked, edit) for edit in (*edits, *(partial(on_text, e) for e in blind))]


def _everywhere(
    change: Change, description: Description, block: Block, scope: Scope, outer: Scope
) -> Iterator[Scope]:
    yield from change(description, block, scope, outer)
    for part in block.parts:
        turns = scope[part.key] if isinstance(part, Block) else []
        for index, turn in enumerate(turns):
            assert isinstance(part, Block)
            for new in _everywhere(change, description, part, turn, outer | scope):
                yield scope | {part.key: [*turns[:index], new, *turns[index + 1 :]]}


def _recounted(scope: Scope, size: Expr | None, change: int) -> Scope:
    """Return the scope with a size's variable changed, if the size has just one and it is here."""
    if not size or len(size.names) != 1 or not isinstance(scope.get(word := min(size.names)), int):
        return scope
    return scope | {word: scope[word] + change}


def _fewer_turns(_: Description, block: Block, scope: Scope, outer: Scope) -> Iterator[Scope]:
    for part in (each for each in block.parts if isinstance(each, Block)):
        for span in spans(len(scope[part.key])):
            if part.count or len(span) < len(scope[part.key]):
                fewer = scope | {part.key: without(scope[part.key], span)}
                yield _recounted(fewer, part.count, -len(span))


def _smaller_sizes(
    description: Description, block: Block, scope: Scope, outer: Scope
) -> Iterator[Scope]:
    """Lower one size, dropping the same places from every list and numbering that it gives."""
    bounds = description.ranges.bounds
    for word in (each.name for each in block.variables if isinstance(scope[each.name], int)):
        limited = {
            subject for subject, own in bounds.items()
            if any(bound.op[0] in "<=" and bound.limit.names == {word} for bound in own)
        }  # fmt: skip
        for _ in range(3):  # In `a < b <= N`, N limits a too.
            limited |= {
                s
                for s, own in bounds.items()
                if any(b.op[0] == "<" and b.limit.text in limited for b in own)
            }
        vertices = [
            each.name for each in block.variables if each.name in limited and each.kind == "int"
        ]
        is_size = word in description.ranges.sizes
        if not (
            is_size
            or any(isinstance(scope[each], list) for each in vertices)
            or limited - description.variables.keys()
        ):
            continue
        first = min((description.ranges.of(each, {})[0] for each in vertices), default=0)
        pairs = (
            range(start, start + 2) for start in range(min(scope[word] - 1, 20))
        )  # for an even size
        for span in chain(spans(min(scope[word], 1 << 24)), pairs):
            smaller = scope | {word: scope[word] - len(span)}
            if vertices and first in (0, 1):
                gone = range(span.start + first, span.stop + first)
                merged = _without_vertices(block, smaller, word, vertices, gone)
                yield _cut(block, merged, outer, word, span, limited)
            cut = _cut(block, smaller, outer, word, span, limited)
            yield cut | {each: each_of(partial(min, smaller[word]), cut[each]) for each in vertices}


def _cut(
    block: Block, scope: Scope, outer: Scope, word: str, span: range, limited: set[str]
) -> Scope:
    """Cut each list to the length that its size now has, at `span`."""

    def cut(items: Any, size: Expr | None) -> Any:
        if not size or word not in size.names or items is None:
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
    block: Block, scope: Scope, word: str, columns: list[str], gone: range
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
        keys = [key for key in (part.key, *(each.name for each in part.variables)) if key in scope]
        scope = scope | {key: [scope[key][row] for row in kept] for key in keys}
        if part.count and word not in part.count.names:
            scope = _recounted(scope, part.count, len(kept) - len(ends[0]))

    def renumbered(vertex: int) -> int:
        vertex = find(vertex)
        return (
            vertex if vertex < gone.start else max(vertex - len(gone), min(gone.start, scope[word]))
        )

    return scope | {each: each_of(renumbered, scope[each]) for each in columns}


def _lower_values(
    description: Description, block: Block, scope: Scope, outer: Scope
) -> Iterator[Scope]:
    for each in block.variables:
        word, value = each.name, scope[each.name]
        if word in description.ranges.sizes or not (cells := flat(value)):
            continue
        if each.kind == "text" and each.mode != "joined" and not each.shape:
            yield from (
                scope | {word: value[: s.start] + value[s.stop :]} for s in spans(len(value))
            )
        if each.kind != "int":
            continue
        low, high = description.ranges.of(word, outer | scope)
        plain = min(max(0, low), high)
        if not each.shape:
            yield from (scope | {word: number} for number in (plain, *smaller_numbers(value)))
            continue
        ranks = {number: plain + rank for rank, number in enumerate(sorted(set(cells)))}
        yield scope | {word: each_of(ranks.get, value)}
        for divisor in (10**6, 1000, 10, 2):
            yield scope | {
                word: each_of(lambda n, by=divisor, to=plain: to + (n - to) // by, value)
            }
        for span in spans(len(value)):
            if len(span) * _MOST_SINGLE_VALUES < len(value):
                break
            cleared = each_of(lambda _, to=plain: to, value[span.start : span.stop])
            yield scope | {word: [*value[: span.start], *cleared, *value[span.stop :]]}
