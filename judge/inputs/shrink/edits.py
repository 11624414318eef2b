"""Ways to simplify a sequence, a number or a grid, the boldest first."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Grid = list[list[Item]]
Edit = Callable[[bytes], Iterable[bytes]]
_PLAIN_CELLS = (".", "0", 0, "a")
_MOST_CELLS_TO_MOVE = 150


def simplicity(data: bytes) -> tuple[int, int, bytes]:
    """Return an input's sort key. Every step of shrinking must lower it, so shrinking ends."""
    # `0` and `a` come first in byte order anyway, but an empty cell's `.` comes after a wall's `#`.
    return len(data), -data.count(b"."), data


def spans(length: int) -> Iterator[range]:
    """Yield the halves, then the quarters, and so on down to single items."""
    width = max(1, length // 2)
    while length and width:
        yield from (range(start, min(length, start + width)) for start in range(0, length, width))
        width //= 2


def without(items: Sequence[Item], span: range) -> list[Item]:
    return [*items[: span.start], *items[span.stop :]]


def smaller_numbers(value: int) -> list[int]:
    """Return 0 and 1, then numbers ever closer to the value, as a binary search would go."""
    size, sign = abs(value), -1 if value < 0 else 1
    steps = [size - (size >> shift) for shift in range(1, size.bit_length())]
    thinned = steps if len(steps) <= 12 else [size // 10**6, size // 1000, *steps[:6], *steps[-4:]]
    return [sign * n for n in dict.fromkeys((0, 1, size // 10, *thinned)) if n < size]


def cropped(grid: Grid[Item]) -> Iterator[Grid[Item]]:
    """Drop some rows, some columns, or as many of both, which keeps a square square."""
    height, width = len(grid), len(grid[0])
    row_spans, column_spans = list(spans(height)), list(spans(width))
    for span in row_spans:
        yield without(grid, span)
    for span in column_spans:
        yield [without(row, span) for row in grid]
    if height == width:
        pairs = ((r, c) for r in row_spans for c in column_spans if len(r) == len(c))
        for rows, columns in pairs:
            yield [without(row, columns) for row in without(grid, rows)]


def cleared(grid: Grid[Item]) -> Iterator[Grid[Item]]:
    """Turn some cells of one kind into the plainest kind."""
    counts = Counter(cell for row in grid for cell in row)
    plain = next((c for c in counts if c in _PLAIN_CELLS), counts.most_common(1)[0][0])
    # A border is seldom free to change, so it must not spoil the spans of the inside.
    for on_border in (False, True):
        for kind in (kind for kind in counts if kind != plain):
            places = [
                (r, c)
                for r, row in enumerate(grid)
                for c, cell in enumerate(row)
                if cell == kind and on_border == (r in (0, len(grid) - 1) or c in (0, len(row) - 1))
            ]
            for span in spans(len(places)):
                yield _changed(grid, dict.fromkeys(places[span.start : span.stop], plain))


def nudged_and_cropped(grid: Grid[Item]) -> Iterator[Grid[Item]]:
    """Drop a row or column, whose rare cells move to the next one rather than vanish."""
    if len(grid) * len(grid[0]) > _MOST_CELLS_TO_MOVE:
        return
    counts = Counter(cell for row in grid for cell in row)

    def merged_rows(rows: Grid[Item]) -> Iterator[Grid[Item]]:
        for index in range(len(rows) - 1):
            pairs = list(zip(rows[index], rows[index + 1], strict=True))
            for rank in (
                counts.__getitem__,
                lambda cell: (counts[cell] > 1, cell not in _PLAIN_CELLS),
            ):
                yield [*rows[:index], [min(pair, key=rank) for pair in pairs], *rows[index + 2 :]]

    yield from merged_rows(grid)
    yield from map(_transposed, merged_rows(_transposed(grid)))


def simpler_choices(choices: list[int]) -> Iterator[list[int]]:
    """Simplify a generator's recorded random choices, of which an early one is often a length."""
    for index, value in enumerate(choices[:3]):
        for smaller in smaller_numbers(value):
            yield [*choices[:index], smaller, *choices[index + 1 :]]
    for index, value in enumerate(choices[:3]):
        for span in spans(len(choices) - index - 1):
            for per_item in (1, 2, 3):
                if len(span) <= value and span.stop * per_item < len(choices) - index:
                    gone = range(span.start * per_item, span.stop * per_item)
                    rest = without(choices[index + 1 :], gone)
                    yield [*choices[:index], value - len(span), *rest]
    for span in spans(len(choices)):
        if any(choices[span.start : span.stop]):
            yield [*choices[: span.start], *[0] * len(span), *choices[span.stop :]]
    for index, value in enumerate(choices):
        for smaller in smaller_numbers(value):
            yield [*choices[:index], smaller, *choices[index + 1 :]]


def _changed(grid: Grid[Item], changes: dict[tuple[int, int], Item]) -> Grid[Item]:
    return [[changes.get((r, c), cell) for c, cell in enumerate(row)] for r, row in enumerate(grid)]


def _transposed(grid: Grid[Item]) -> Grid[Item]:
    return [list(column) for column in zip(*grid, strict=True)]


GRID_EDITS = (cropped, cleared, nudged_and_cropped)
