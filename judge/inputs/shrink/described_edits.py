"""Smaller versions of a described input. Each one is checked against the description."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile

from judge.inputs.check.stdin_text import Scope
from judge.inputs.check.validation import broken_rule, read, write
from judge.inputs.notation.description import Description
from judge.inputs.notation.evaluation import each_of, flat
from judge.inputs.notation.layout import Block
from judge.inputs.shrink import text_edits, value_edits
from judge.inputs.shrink.edits import Edit, smaller_numbers, spans
from judge.inputs.shrink.size_edits import fewer_turns, smaller_sizes
from judge.model.errors import InvalidInput

# Yields changed copies of one block's scope, given the values around it.
Change = Callable[[Description, Block, Scope, Scope], Iterator[Scope]]
_MOST_BYTES_AS_TEXT = 4000
_MOST_SINGLE_VALUES = 300


def edits_for(description: Description, has_time: Callable[[], bool] = lambda: True) -> list[Edit]:
    """Return the ways to shrink an input, the boldest first.

    An edit may discard thousands of invalid candidates in a row, so it asks `has_time` at each.
    """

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
        for candidate in takewhile(lambda _: has_time(), edit(data) if has_time() else ()):
            with contextlib.suppress(InvalidInput):
                scope = read(description, candidate)
                if candidate != data and not broken_rule(description, description.rules, scope):
                    yield write(description, scope)

    blind = value_edits.EDITS if description.is_call else text_edits.EDITS
    edits = [partial(on_values, change) for change in (fewer_turns, smaller_sizes, _lower_values)]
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


def _lower_values(
    description: Description, block: Block, scope: Scope, outer: Scope
) -> Iterator[Scope]:
    for each in block.variables:
        name, value = each.name, scope[each.name]
        if name in description.ranges.sizes or not (cells := flat(value)):
            continue
        if each.kind == "text" and each.mode != "joined" and not each.shape:
            yield from (
                scope | {name: value[: s.start] + value[s.stop :]} for s in spans(len(value))
            )
        if each.kind != "int":
            continue
        low, high = description.ranges.of(name, outer | scope)
        plain = min(max(0, low), high)
        if not each.shape:
            yield from (scope | {name: number} for number in (plain, *smaller_numbers(value)))
            continue
        ranks = {number: plain + rank for rank, number in enumerate(sorted(set(cells)))}
        yield scope | {name: each_of(ranks.get, value)}
        for divisor in (10**6, 1000, 10, 2):
            yield scope | {
                name: each_of(lambda n, by=divisor, to=plain: to + (n - to) // by, value)
            }
        for span in spans(len(value)):
            if len(span) * _MOST_SINGLE_VALUES < len(value):
                break
            cleared = each_of(lambda _, to=plain: to, value[span.start : span.stop])
            yield scope | {name: [*value[: span.start], *cleared, *value[span.stop :]]}
