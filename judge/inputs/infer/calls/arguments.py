"""Chooses the layout of one argument of a call, and names its sizes and columns."""

import keyword
import re
from typing import Any

from judge.inputs.infer.found_layout import GUESSED
from judge.model.problem import Parameter

_MOST_COLUMNS = 8
_MOST_SYMBOLS = 8  # on a board
_WORD = r"[^\W\d]\w{0,20}"
ALONE = r"(?<![A-Za-z_.])(?:{})(?![A-Za-z0-9_])"
_GRID = re.compile(
    r"사각형|격자|행렬|열의|길이는 (서로|모두) 같|\b[A-Za-z] ?[x×*] ?[A-Za-z]\b|\d[x×]\d|grid"
    r"|matrix"
)
_BOARD = re.compile(r"지도|보드|미로|칸|(?<![A-Za-z])(?:board|maps?|maze|cells?)(?![A-Za-z])")


class Argument:
    """One parameter, with the names that the layout gives to its sizes and values."""

    def __init__(self, parameter: Parameter, samples: list[Any], statement: str, taken: set[str]):
        kind = parameter.type.base
        self.parameter, self._samples = parameter.name, samples
        self.is_text = kind in ("string", "char")
        self.depth = parameter.type.depth + kind.endswith("Node")
        name = self.name = name_of(parameter)
        self.sizes = [f"{name}_len", f"{name}_width"][: self.depth]
        self.columns: list[str] = []
        self.line = name + "".join(f"[{size}]" for size in self.sizes)
        if kind == "TreeNode":
            self.line += " tree"
        if self.depth + (kind == "string") < 2:
            return
        self._rows = [row for sample in samples for row in sample]
        is_even = all(len(set(map(len, sample))) <= 1 for sample in samples)
        width = rf"{ALONE.format(re.escape(self.parameter))}\[\w\]\.length"
        is_rectangle = _GRID.search(statement) or re.search(f"{width} ==|== {width}", statement)
        if self.depth == 1:
            is_board = _BOARD.search(statement) and len(set("".join(self._rows))) <= _MOST_SYMBOLS
            if is_even and (is_board or _GRID.search(statement)) and " " not in "".join(self._rows):
                self.sizes.append(f"{name}_width")
                self.line += f"[{name}_width] joined"
        elif columns := self._columns(statement, taken):
            self.columns, self.sizes[1] = columns, str(len(columns))
            self.line = f"{name}[{name}_len]: {' '.join(columns)}"
        elif not is_even and all(_is_triangle(sample) for sample in samples):
            self.line = f"{name}[{name}_len][1..{name}_len]"
        elif not is_even:
            self.line += " ragged"
        elif not is_rectangle:
            self.line += GUESSED

    def _columns(self, statement: str, taken: set[str]) -> list[str]:
        widths = set(map(len, self._rows))
        if len(widths) != 1 or not 0 < (width := widths.pop()) <= _MOST_COLUMNS:
            return []
        mention = ALONE.format(re.escape(self.parameter))
        row = rf"{mention}[^\n.]{{0,60}}?\[ ?({_WORD}(?:, ?{_WORD}){{{width - 1}}}) ?\]"
        if width > 1 and (match := re.search(row, statement)):
            names = re.findall(_WORD, match[1])
            if len(set(names) - taken) == width and not any(map(keyword.iskeyword, names)):
                taken.update(names)
                return names
        row = rf"{mention}(\[\w\]|의 (각 )?(원소|행|열))"
        row += rf"(\.length|[의는] 길이[는가]?) ?=* ?{width}(?![\d,])"
        is_stated = re.search(rf"{row}|{mention}\[i\]\[\d\]", statement)
        is_grid = width > 3 or re.search(rf"{mention}\[\w\](\[[a-z]\]|\.length|의 길이)", statement)
        is_square = all(len(sample) == width for sample in self._samples)
        if is_stated or not (is_grid or is_square):
            return [f"{self.name}_{index}" for index in range(width)]
        return []

    def part(self, tail: str) -> str:
        """Return what a mention with this tail, such as `[i].length` or `의 원소`, stands for."""
        indexes = re.findall(r"\[(\w+)\]", tail)
        values = self.columns or [self.name]
        if self.columns and indexes[1:] and indexes[1].isdigit():
            values = values[int(indexes[1]) :][:1] or values
        is_length = re.search(r"길이|크기|개수|length|size|[행열소]의 수", tail)
        if not is_length and indexes and all(map(str.isdigit, indexes)):
            return self.name + "".join(f"[{index}]" for index in indexes)
        if not is_length and indexes == ["i", "i"] and not self.columns:
            return f"diagonal({self.name})"
        if "합" in tail:
            return f"sum({self.part(re.sub('총?합', '', tail)) if is_length else self.name})"
        if not is_length:
            return ", ".join(values)
        level = len(indexes) + len(re.findall(r"원소|요소|각 행|모든 행|[의각든] 문자열", tail))
        level -= bool(level and re.search("개수|의 수", tail))
        level += bool(re.search(r"(?<![배자])열", tail))
        if level < len(self.sizes):
            return self.sizes[level]
        if not self.is_text:  # The "length" of a number, such as a plank's, is its value.
            return ", ".join(values)
        return ", ".join(f"len({each})" for each in values)


def name_of(parameter: Parameter) -> str:
    """Return a parameter's name in a layout, where a keyword cannot be one."""
    return f"{parameter.name}_" if keyword.iskeyword(parameter.name) else parameter.name


def _is_triangle(rows: list[list[Any]]) -> bool:
    return list(map(len, rows)) == list(range(1, len(rows) + 1))
