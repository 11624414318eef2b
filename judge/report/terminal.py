"""Provides the pieces of terminal output: safe text, colour, tables and columns."""

from collections.abc import Sequence
from itertools import zip_longest

COLOURS = {
    "red": "31", "green": "32", "yellow": "33", "blue": "34", "magenta": "35", "cyan": "36",
    "bold": "1", "dim": "2",
}  # fmt: skip
_HARMLESS = "\n\u2005\u3000"  # The last two are spaces in ordinary Korean file names.


def visible(text: str) -> str:
    """Escape control and invisible characters, so that users' text cannot control a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in _HARMLESS else ascii(c)[1:-1] for c in text)


def one_line(text: str) -> str:
    return visible(text).replace("\n", "\\n")


def width_of(text: str) -> int:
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


def table(headers: Sequence[str], rows: Sequence[Sequence[str]], right: Sequence[str] = ()) -> str:
    """Return a plain table. The columns named in `right` are aligned to the right."""
    from tabulate import tabulate

    alignment = ["right" if header in right else "left" for header in headers] if rows else None
    return tabulate(rows, headers, disable_numparse=True, colalign=alignment)


def side_by_side(columns: Sequence[Sequence[str]], gap: int = 3) -> list[str]:
    """Join columns of uncoloured text into lines."""
    widths = [max(map(width_of, column), default=0) + gap for column in columns]
    return [
        "".join(
            cell + " " * (width - width_of(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in zip_longest(*columns, fillvalue="")
    ]
