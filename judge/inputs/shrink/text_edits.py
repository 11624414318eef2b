"""Smaller versions of a stdin input. They only guess at its structure; the validator decides."""

import itertools
import re
from collections.abc import Callable, Iterable, Iterator

from judge.inputs.shrink.edits import GRID_EDITS, Edit, Grid, smaller_numbers, spans, without

Lines = list[list[str]]  # of tokens, each with any spacing but the usual one space after it
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,29}")
_ORDINARY_NUMBER = re.compile(r"(?!-[0.]*$)-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?")
_TOKEN = re.compile(r"(\s*\S+) (?=\S)|(\s*\S+\s*|\s+)")
_MOST_COUNTS = 4


def _parse(data: bytes) -> Lines:
    lines = data.decode().removesuffix("\n").split("\n")
    return [[plain or spaced for plain, spaced in _TOKEN.findall(line)] for line in lines]


def _dump(lines: Lines) -> bytes:
    def joined(line: list[str]) -> str:
        return "".join([*(t if t[-1:].isspace() else f"{t} " for t in line[:-1]), *line[-1:]])

    return "".join(joined(line) + "\n" for line in lines).encode()


def _with_token(lines: Lines, row: int, column: int, word: str) -> Lines:
    old = lines[row][column]
    line = [*lines[row][:column], old.replace(old.strip(), word, 1), *lines[row][column + 1 :]]
    return [*lines[:row], line, *lines[row + 1 :]]


def _are_numbers(tokens: Iterable[str]) -> bool:
    """Whether all are numbers as real inputs spell them. A lenient validator takes `00` too."""
    return all(_ORDINARY_NUMBER.fullmatch(token.strip()) for token in tokens)


def _with_counts_fixed(
    lines: Lines, before: int, changes: list[tuple[int, int]]
) -> Iterator[Lines]:
    """Update the counts after items are dropped: the lines `3` / `7 8` become `2` / `7 8`."""
    if not changes:
        yield lines
        return
    (old, new), rest = changes[0], changes[1:]
    nearby = [row for row in dict.fromkeys((before - 1, before - 2, 0, 1)) if 0 <= row < before]
    for offset in (0, 1):  # A tree of n nodes lists n - 1 edges.
        wanted = str(old + offset)
        places = [(r, c) for r in nearby for c, t in enumerate(lines[r][:8]) if t.strip() == wanted]
        for row, column in places[:_MOST_COUNTS]:
            yield from _with_counts_fixed(
                _with_token(lines, row, column, str(new + offset)), before, rest
            )
        if places:
            return
    yield from _with_counts_fixed(lines, before, rest)


def _blocks(lines: Lines) -> Iterator[range]:
    """Yield each run of lines of one shape, and the run without what may be its header."""
    start = 0
    for _, group in itertools.groupby(lines, key=len):
        stop = start + len(list(group))
        if stop - start > 1:
            yield range(start + 1, stop)
        yield range(start, stop)
        start = stop


def _on_grids(change: Callable[[Grid[str]], Iterator[Grid[str]]]) -> Edit:
    def edit(data: bytes) -> Iterator[bytes]:
        lines = _parse(data)
        for block in _blocks(lines):
            rows = lines[block.start : block.stop]
            of_letters = len(rows[0]) == 1 and len({len(row[0]) for row in rows}) == 1
            grid = [list(row[0]) for row in rows] if of_letters else rows
            if len(grid) < 2 or not grid[0] or (block.start == 0 and block.stop < len(lines)):
                continue
            of_numbers = of_letters and _are_numbers(row[0] for row in rows)
            for new in change(grid):
                if not (new and new[0]):
                    continue
                sides = ((len(grid), len(new)), (len(grid[0]), len(new[0])))
                changes = [side for side in sides if side[0] != side[1]]
                new_rows = [["".join(row)] for row in new] if of_letters else new
                if of_numbers and not _are_numbers(row[0] for row in new_rows):
                    continue
                edited = [*lines[: block.start], *new_rows, *lines[block.stop :]]
                yield from map(_dump, _with_counts_fixed(edited, block.start, changes))

    return edit


def _fewer_lines(data: bytes) -> Iterator[bytes]:
    lines = _parse(data)
    for block in _blocks(lines):
        for span in spans(len(block)):
            gone = range(block.start + span.start, block.start + span.stop)
            change = len(block), len(block) - len(span)
            yield from map(_dump, _with_counts_fixed(without(lines, gone), block.start, [change]))
    # An input of several tests begins with their number, and each takes the same number of lines.
    first = " ".join(lines[0]).strip()
    if _INTEGER.fullmatch(first) and (tests := int(first)) > 1:
        each, spare = divmod(len(lines) - 1, tests)
        for span in spans(tests if each > 1 and not spare else 0):
            kept = without(lines[1:], range(span.start * each, span.stop * each))
            yield _dump([[str(tests - len(span))], *kept])


def _fewer_tokens(data: bytes) -> Iterator[bytes]:
    lines = _parse(data)
    for row, line in enumerate(lines):
        for span in spans(len(line) if len(line) > 1 else 0):
            edited = [*lines[:row], without(line, span), *lines[row + 1 :]]
            yield from map(
                _dump, _with_counts_fixed(edited, row, [(len(line), len(line) - len(span))])
            )
            if line[0].strip() == str(len(line) - 1) and span.start:  # It begins with its count.
                yield _dump(_with_token(edited, row, 0, str(len(line) - 1 - len(span))))


def _simpler_tokens(data: bytes) -> Iterator[bytes]:
    lines = _parse(data)
    for row, line in enumerate(lines):
        for column, token in enumerate(map(str.strip, line)):
            if _INTEGER.fullmatch(token):
                for number in smaller_numbers(int(token)):
                    yield _dump(_with_token(lines, row, column, str(number)))
            neighbours = [other for other in lines[max(0, row - 1) : row + 2] if other is not line]
            is_grid_row = len(line) == 1 and [len(token)] in [[*map(len, n)] for n in neighbours]
            for span in spans(len(token) if len(token) > 1 and not is_grid_row else 0):
                word = "".join(without(token, span))
                if _are_numbers([token]) and not _are_numbers([word]):
                    continue
                shorter = _with_token(lines, row, column, word)
                yield from map(
                    _dump, _with_counts_fixed(shorter, row, [(len(token), len(token) - len(span))])
                )


EDITS: tuple[Edit, ...] = (
    *map(_on_grids, GRID_EDITS),
    _fewer_lines,
    _fewer_tokens,
    _simpler_tokens,
)
