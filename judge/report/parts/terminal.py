"""Provides the pieces of terminal output: safe text, colour, tables and columns."""

import functools
import re
from collections.abc import Sequence
from itertools import zip_longest

WIDTH = 80
COLOURS = {
    "red": "31", "green": "32", "yellow": "33", "blue": "34", "magenta": "35", "cyan": "36",
    "bold": "1", "dim": "2",
}  # fmt: skip
_COLOUR_CODE = re.compile(r"\x1b\[\d+m")
_HARMLESS = "\n\u2005\u3000"  # The last two are spaces in ordinary Korean file names.


def visible(text: str) -> str:
    """Escape control and invisible characters, so that users' text cannot control a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in _HARMLESS else ascii(c)[1:-1] for c in text)


def one_line(text: str) -> str:
    return visible(text).replace("\n", "\\n")


@functools.lru_cache(4096)  # A table measures each cell several times.
def width_of(text: str) -> int:
    text = _COLOUR_CODE.sub("", text)
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return max(int(wcswidth(text)), 0)


def shortened(line: str, width: int) -> str:
    if width_of(line[: width + 1]) <= width and len(line) <= width:
        return line
    line = line[: width - 1]
    while width_of(line) >= width:
        line = line[:-1]
    return line + "…"


def ending(line: str, width: int) -> str:
    """Shorten a line from the left."""
    return shortened(line[::-1], width)[::-1]


def elided(path: str, width: int) -> str:
    """Shorten a path in the middle, since its end says the most."""
    if width_of(path) <= width:
        return path
    start = shortened(path, width // 3 + 1)[:-1]
    return start + ending(path, width - width_of(start))


def title(*parts: str) -> str:
    """Join the parts of a heading, on as many lines as they need."""
    first, *rest = (elided(one_line(part), WIDTH - 2) for part in parts if part)
    lines = [first]
    for number, part in enumerate(rest, 1):
        room = WIDTH if number == len(rest) else WIDTH - len(" ·")
        if width_of(f"{lines[-1]} · {part}") <= room:
            lines[-1] += f" · {part}"
        else:
            lines.append(part)
    return " ·\n".join(lines)


def indented(text: str, spaces: int = 2) -> str:
    return "\n".join(" " * spaces + line if line else "" for line in text.split("\n"))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def milliseconds(value: float) -> str:
    return f"{max(value, 1):.0f} ms" if value < 1000 else f"{value / 1000:.2f} s"


def megabytes(value: float) -> str:
    return f"{value:.0f} MB"


class Palette:
    """Colours text with ANSI codes, or leaves it plain when colour is off."""

    def __init__(self, is_coloured: bool) -> None:
        self._is_coloured = is_coloured

    def __call__(self, text: str, colour: str) -> str:
        return f"\x1b[{COLOURS[colour]}m{text}\x1b[0m" if self._is_coloured and text else text


def table(
    headers: Sequence[str],
    rows: Sequence[Sequence[str]],
    right: Sequence[str] = (),
    spare: str = "",
    is_cut: bool = True,
) -> str:
    """Return a plain table, with the columns named in `right` aligned to the right.

    If it is too wide, the column `spare` is left out, and then the first is shortened if `is_cut`.
    """
    if spare and not fits(headers, rows):
        headers, *rows = without_column([headers, *rows], headers.index(spare))
    if is_cut:
        room = max(room_for(0, headers, rows), 12)
        rows = [[elided(first, room), *rest] for first, *rest in rows]
    widths, lines = _widths(headers, rows), []
    for row in (headers, ["-" * width for width in widths], *rows):
        for cells in zip_longest(*(cell.split("\n") for cell in row), fillvalue=""):
            padded = map(_padded, cells, widths, (header in right for header in headers))
            lines.append("  ".join(padded).rstrip())
    return "\n".join(lines)


def _padded(cell: str, width: int, is_right: bool = False) -> str:
    spaces = " " * (width - width_of(cell))
    return spaces + cell if is_right else cell + spaces


def without_column(rows: Sequence[Sequence[str]], column: int) -> list[list[str]]:
    return [[*row[:column], *row[column + 1 :]] for row in rows]


def fits(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    return _widths(headers, rows)[0] <= room_for(0, headers, rows)


def room_for(column: int, headers: Sequence[str], rows: Sequence[Sequence[str]]) -> int:
    """Return the width that a table's other columns leave for this one."""
    widths = _widths(headers, rows)
    return WIDTH - sum(width + 2 for width in widths) + widths[column] + 2


def _widths(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> list[int]:
    columns = zip([f"{header}  " for header in headers], *rows, strict=True)
    return [max(map(width_of, "\n".join(column).split("\n"))) for column in columns]


def side_by_side(columns: Sequence[Sequence[str]], gap: int = 3) -> list[str]:
    """Join columns of uncoloured text into lines."""
    widths = [max(map(width_of, column), default=0) + gap for column in columns]
    return [
        "".join(map(_padded, row, widths)).rstrip() for row in zip_longest(*columns, fillvalue="")
    ]
