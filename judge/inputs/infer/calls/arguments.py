"""Chooses the layout of a call's arguments, and finds where a sentence speaks of its parts."""

import keyword
import re
from typing import Any

from judge.inputs.binary_trees import from_levels
from judge.inputs.notation.evaluation import flat
from judge.model.problem import Parameter

_MOST_COLUMNS = 8
_BASES = {"char": "string", "ListNode": "int", "TreeNode": "int"}
_WORD = r"[^\W\d]\w{0,20}"
_ALONE = r"(?<![A-Za-z_.])(?:{})(?![A-Za-z0-9_])"
_TAIL = (
    r"(?:\[\w{1,2}\])*(?:\.length|\.size\(\)|(?: ?(?:배열|리스트|문자열|의|각|모든|원소들?|요소|값|"
    r"수(?=[는가 ])|행|열|길이|크기|개수|합|에 있는|에 담긴))*)"
)
_RECTANGLE = re.compile(r"사각형|격자|행렬|열의|길이는 (서로|모두) 같|\w ?[x×*] ?\w|grid|matrix")


class Argument:
    """One parameter, with the names that the layout gives to its sizes and values."""

    def __init__(self, parameter: Parameter, samples: list[Any], statement: str, taken: set[str]):
        kind = parameter.type.base
        samples = [from_levels(each)[0] for each in samples] if kind == "TreeNode" else samples
        self.word, self.samples, self.is_letter = parameter.name, samples, kind == "char"
        self.base, self.depth = _BASES.get(kind, kind), parameter.type.depth + kind.endswith("Node")
        name = self.name = self.word + "_" * keyword.iskeyword(self.word)
        self.sizes = [f"{name}_len", f"{name}_width"][: self.depth]
        self.values = {name: [cell for sample in samples for cell in flat(sample)]}
        self.line = name + "".join(f"[{size}]" for size in self.sizes)
        self.line += " tree" * (kind == "TreeNode")
        self.has_columns = self.is_joined = False
        self.rows = [row for sample in samples for row in sample] if self.depth else []
        if self.depth + (kind == "string") < 2:
            return
        is_even = all(len(set(map(len, sample))) <= 1 for sample in samples)
        mark = "" if _RECTANGLE.search(statement) else "  # guessed"
        if self.depth == 1:
            self.is_joined = is_even and not mark and " " not in "".join(self.rows)
            self.sizes += [f"{name}_width"] * self.is_joined
            self.line += f"[{name}_width] joined" * self.is_joined
        elif columns := self._columns(statement, taken):
            self.has_columns = True
            self.values = {each: [row[i] for row in self.rows] for i, each in enumerate(columns)}
            self.sizes[1] = str(len(columns))
            self.line = f"{name}[{name}_len]: {' '.join(columns)}"
        else:
            self.line += mark if is_even else " ragged"

    def _columns(self, statement: str, taken: set[str]) -> list[str]:
        widths = set(map(len, self.rows))
        if len(widths) != 1 or not 0 < (width := widths.pop()) <= _MOST_COLUMNS:
            return []
        word = _ALONE.format(re.escape(self.word))
        row = rf"{word}[^\n.]{{0,60}}?\[ ?({_WORD}(?:, ?{_WORD}){{{width - 1}}}) ?\]"
        if width > 1 and (match := re.search(row, statement)):
            names = re.findall(_WORD, match[1])
            if len(set(names) - taken) == width and not any(map(keyword.iskeyword, names)):
                taken.update(names)
                return names
        row = rf"{word}(\[\w\]|의 (각 )?(원소|행|열))"
        row += rf"(\.length|[의는] 길이[는가]?) ?=* ?{width}(?![\d,])"
        is_stated = re.search(rf"{row}|{word}\[i\]\[\d\]", statement)
        is_grid = width > 3 or re.search(rf"{word}\[\w\](\[[a-z]\]|\.length|의 길이)", statement)
        is_square = all(len(sample) == width for sample in self.samples)
        if is_stated or not (is_grid or is_square):
            return [f"{self.name}_{index}" for index in range(width)]
        return []

    def lengths(self) -> dict[str, list[int]]:
        """Return each size, the outermost first, with what it is in the samples."""
        levels = zip(self.sizes, (self.samples, self.rows), strict=False)
        found = {size: [*map(len, lists)] for size, lists in levels if not size.isdigit()}
        if self.base == "string" and not (self.is_joined or self.is_letter):
            found |= {f"len({name})": [*map(len, texts)] for name, texts in self.values.items()}
        return found

    def part(self, tail: str) -> str:
        """Return what a mention with this tail, such as `[i].length` or `의 원소`, stands for."""
        indexes = re.findall(r"\[(\w+)\]", tail)
        values = list(self.values)
        if self.has_columns and indexes[1:] and indexes[1].isdigit():
            values = values[int(indexes[1]) :][:1] or values
        is_length = re.search(r"길이|크기|개수|length|size|[행열소]의 수", tail)
        if not is_length and indexes and all(map(str.isdigit, indexes)):
            return self.name + "".join(f"[{index}]" for index in indexes)
        if "합" in tail:
            return f"sum({self.part(tail.replace('합', '')) if is_length else self.name})"
        if not is_length:
            return ", ".join(values)
        level = len(indexes) + len(re.findall(r"원소|요소|각 행|모든 행|[의각든] 문자열", tail))
        level -= bool(level and re.search("개수|의 수", tail))
        level += bool(re.search(r"(?<![배자])열", tail))
        if level < len(self.sizes):
            return self.sizes[level]
        if self.base != "string":  # The "length" of a number, such as a plank's, is its value.
            return ", ".join(values)
        return ", ".join(f"len({each})" for each in values)


class Mentions:
    """Replaces each mention of an argument's part by `«its name in the layout»`."""

    def __init__(self, arguments: list[Argument]) -> None:
        self.arguments = {each.word: each for each in arguments}
        self._aliases = {name: name for a in arguments if a.has_columns for name in a.values}

    def learn(self, sentence: str) -> None:
        """Note the letters that a sentence gives to sizes, as in `m == grid.length`."""
        text = self.marked(sentence)
        size = r"«(?P<size>\w+_len|\w+_width|len\(\w+\))»"
        letter = _ALONE.format("(?P<letter>[A-Za-z])")
        found = [
            (match["letter"], match["size"])
            for form in (rf"{letter} ?==? ?{size}", rf"{size} ?(?:\(?==? ?|\(| ){letter}")
            for match in re.finditer(form + r"(?! ?[-+*/])", text)
        ]
        if grid := re.search(r"«(\w+)»[는은] ([A-Za-z]) ?[x*] ?([A-Za-z]) 크기", text):
            sizes = self.arguments[grid[1]].sizes if grid[1] in self.arguments else []
            found += zip(grid.groups()[1:], sizes, strict=False)
        self._aliases = dict(found) | self._aliases

    def marked(self, sentence: str) -> str:
        name = _ALONE.format("|".join(map(re.escape, [*self.arguments, *self._aliases])))
        one = re.compile(f"({name})({_TAIL})")

        def replaced(group: re.Match[str]) -> str:
            if group[0][0] in "\"'":
                return group[0]
            found = one.findall(group[0])
            parts = [self._part(word, tail or found[-1][1]) for word, tail in found]
            return f"«{', '.join(parts)}»"

        several = rf"{one.pattern}(?:(?:, ?|[와과] | and ){one.pattern})*"
        return re.sub(rf"\"[^\"]*\"|'[^']'|{several}", replaced, sentence)

    def _part(self, word: str, tail: str) -> str:
        if word in self.arguments:
            return self.arguments[word].part(tail)
        name = self._aliases[word]
        is_text = any(name in a.values and a.base == "string" for a in self.arguments.values())
        return f"len({name})" if is_text and re.search("길이|length", tail) else name
