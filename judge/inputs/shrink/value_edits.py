"""Smaller versions of a call's arguments. The validator decides which of them are inputs."""

from collections.abc import Callable, Iterator
from typing import Any

from judge.inputs.shrink.edits import GRID_EDITS, Edit, Grid, smaller_numbers, spans, without
from judge.inputs.values import dump_values, parse_values

Change = Callable[[Any], Iterator[Any]]


def _on_arguments(change: Change) -> Edit:
    def edit(data: bytes) -> Iterator[bytes]:
        values = parse_values(data.decode())
        for index, value in enumerate(values):
            for new in change(value):
                yield from map(dump_values, _with_lengths_fixed(values, index, new))

    return edit


def _with_lengths_fixed(values: list[Any], index: int, new: Any) -> Iterator[list[Any]]:
    """Another argument may be this one's length."""
    edited = [*values[:index], new, *values[index + 1 :]]
    lengths = {
        old: now for old, now in zip(_shape(values[index]), _shape(new), strict=False) if old != now
    }
    counts = [i for i, value in enumerate(values) if type(value) is int and value in lengths]
    for chosen in (counts, *([i] for i in counts if len(counts) > 1)) if counts else ():
        yield [lengths[value] if i in chosen else value for i, value in enumerate(edited)]
    yield edited


def _shape(value: Any) -> list[int]:
    if isinstance(value, str):
        return [len(value)]
    return [len(value), *(_shape(value[0]) if value else [])] if isinstance(value, list) else []


def _as_grid(value: Any) -> Grid[Any] | None:
    if not (isinstance(value, list) and value and all(isinstance(r, (list, str)) for r in value)):
        return None
    is_flat = not any(isinstance(cell, (list, dict)) for row in value for cell in row)
    return (
        [list(row) for row in value]
        if is_flat and {*map(len, value)} == {len(value[0])} - {0}
        else None
    )


def _on_grid(change: Callable[[Grid[Any]], Iterator[Grid[Any]]]) -> Change:
    def changed(value: Any) -> Iterator[Any]:
        for new in change(grid) if (grid := _as_grid(value)) else ():
            yield ["".join(row) for row in new] if isinstance(value[0], str) else new

    return changed


def _shorter(value: Any) -> Iterator[Any]:
    for span in spans(len(value) if isinstance(value, (list, str)) else 0):
        yield "".join(without(value, span)) if isinstance(value, str) else without(value, span)


def _simpler(value: Any) -> Iterator[Any]:
    if isinstance(value, list):
        is_grid = _as_grid(value) is not None
        for index, item in enumerate(value):
            for change in (_simpler,) if is_grid else (_shorter, _simpler):
                yield from ([*value[:index], new, *value[index + 1 :]] for new in change(item))
    elif type(value) is int:
        yield from smaller_numbers(value)
    elif type(value) is float:
        yield from (0.0, round(value, 0) + 0.0, round(value, 2) + 0.0)  # The sum is never -0.0.


def _shorter_together(data: bytes) -> Iterator[bytes]:
    """Lists of one length often run parallel, and must lose the same items."""
    values = parse_values(data.decode())
    lengths = [len(value) for value in values if isinstance(value, list)]
    for length in sorted({length for length in lengths if lengths.count(length) > 1}):
        for span in spans(length):
            cut = [
                without(v, span) if isinstance(v, list) and len(v) == length else v for v in values
            ]
            yield dump_values(
                [length - len(span) if type(v) is int and v == length else v for v in cut]
            )
            yield dump_values(cut)


EDITS: tuple[Edit, ...] = (
    _shorter_together,
    *(_on_arguments(_on_grid(change)) for change in GRID_EDITS),
    _on_arguments(_shorter),
    _on_arguments(_simpler),
)
