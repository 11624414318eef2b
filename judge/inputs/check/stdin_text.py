"""Reads an input into named values by its layout, and writes such values back.

A scope maps each name to a value, a list or a grid. Under a block's key it holds the scopes of its
turns, under the key of some rows their forms, and under "@name" the line where a value begins.
"""

import contextlib
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from judge.inputs.notation.evaluation import MOST_DIGITS, Ragged, evaluate
from judge.inputs.notation.expressions import Expr
from judge.inputs.notation.layout import TRIANGLES, Block, Rows, Variable
from judge.model.errors import InvalidInput

Scope = dict[str, Any]
KIND_NAMES = {"int": "an integer", "float": "a number", "text": "text", "bool": "true or false"}
# Python splits at these, and no other language's reader does.
_ODD_SPACE = re.compile(r"[^\S \t\n\r\v\f]")
_SPELLINGS = {
    "int": re.compile(rf"[-+]?[0-9]{{1,{MOST_DIGITS}}}"),
    "float": re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,3})?"),
    "bool": re.compile("true|false"),
}


def read_text(root: Block, text: str) -> Scope:
    """Raises InvalidInput, which names the line."""
    reader = _Reader(text)
    scope = reader.block(root, {})
    if reader.position < reader.end:
        raise InvalidInput(f"line {reader.position + 1}: the input should have ended before this")
    return scope


def size_of(size: Expr, known: Mapping[str, Any], line: int, row: int = 0) -> int:
    """Return a size. That of a triangle's row depends on which `row` it is, counted from 0."""
    try:
        number = evaluate(size, known)
        if size.op in TRIANGLES:
            number = number[row] if row < len(number) else None
    except ValueError:
        number = None
    if not isinstance(number, int) or number < 0:
        raise InvalidInput(f"line {line}: a size is {number}")
    return number


def column_of(variable: Variable, rows: list[Any], known: Mapping[str, Any]) -> list[Any]:
    """Return a variable's rows, marked if their lengths are a column too."""
    lengths = variable.length.names if variable.length else ()
    return Ragged(rows) if any(isinstance(known.get(n), list) for n in lengths) else rows


class _Reader:
    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        self._has_odd_space = not text.isascii() and _ODD_SPACE.search(text) is not None
        self.position, self.end = 0, text.rstrip().count("\n") + bool(text.strip())
        self._blanks_left = len(self._lines) + 1  # Empty lists at the end may have no line.

    def block(self, block: Block, outer: Scope) -> Scope:
        scope: Scope = {}
        for part in block.parts:
            known = outer | scope
            if isinstance(part, Block):
                scope[part.key] = [self.block(part, known) for _ in self._turns(part, known)]
                continue
            scope |= {f"@{each.name}": self.position + 1 for each in part.variables}
            scope |= self._rows(part, known) if part.count else self._line(part, known)
        return scope

    def _turns(self, block: Block, known: Scope) -> Iterator[int]:
        if block.count:
            for turn in range(size_of(block.count, known, self.position)):
                self._blanks_left -= 1  # A turn may read nothing, and must not go on for ever.
                if self._blanks_left < -len(self._lines) * 8:
                    raise InvalidInput(f"line {self.position + 1}: the input ends too soon")
                yield turn
            return
        sentinel, before = block.sentinel and block.sentinel.split(), -1
        while before < (before := self.position) < self.end:
            if self._lines[self.position].split() == sentinel:
                self.position += 1
                return
            yield 0
        if block.sentinel:
            raise InvalidInput(f"line {self.position + 1}: the last line must be {block.sentinel}")

    def _rows(self, part: Rows, known: Scope) -> Scope:
        assert part.count
        count, variables = size_of(part.count, known, self.position), part.variables
        if count > len(self._lines) - self.position + 1:
            found = max(0, self.end - self.position)
            raise InvalidInput(
                f"line {self.position + 1}: {count:,} lines are needed, not {found:,}"
            )
        is_plain = part.forms == [variables] and not any(v.length or v.mode for v in variables)
        if is_plain and not self._has_odd_space:
            lines, width = self._lines[self.position : self.position + count], len(variables)
            if len(lines) == count and set(map(len, map(str.split, lines))) <= {width}:
                words = " ".join(lines).split()
                with contextlib.suppress(InvalidInput):  # Then the slow way finds the line.
                    columns = {
                        v.name: _values(v, words[i::width], 0) for i, v in enumerate(variables)
                    }
                    self.position += count
                    return columns
        rows = [self._line(part, known, number) for number in range(count)]
        scope: Scope = {part.key: [row[part.key] for row in rows]}
        for each in variables:
            scope[each.name] = column_of(each, [row.get(each.name) for row in rows], scope)
        return scope

    def _line(self, part: Rows, known: Scope, number: int = 0) -> Scope:
        text = self._lines[self.position] if self.position < len(self._lines) else ""
        self.position += 1
        if self._has_odd_space and not any(each.mode == "line" for each in part.variables):
            _refuse_odd_space(text, self.position)
        words = text.split()
        index = form_of(part, words, self.position)
        row: Scope = {part.key: index}
        taken = 0
        for item in filter(None, part.forms[index]):  # "" stands for a blank line.
            if isinstance(item, Variable) and item.mode == "line":
                row[item.name] = "".join(text.split(None, taken)[taken:]) if taken else text
                return row
            length = None
            if isinstance(item, Variable) and item.length:
                length = size_of(item.length, known | row, self.position, number)
            is_joined = isinstance(item, Variable) and item.mode == "joined"
            needed = 1 if length is None else min(length, 1) if is_joined else length
            own, taken = words[taken : taken + needed], taken + needed
            label = item if isinstance(item, str) else item.name
            if len(own) < needed:
                cause = "the input ends" if self.position > self.end else "the line ends"
                wanted = f"all {needed:,} values of {label}" if needed > 1 else label
                raise InvalidInput(f"line {self.position}: {cause} before {wanted}")
            if is_joined and len(own := list("".join(own))) != length:
                raise InvalidInput(
                    f"line {self.position}: {label} has {len(own)} letters, not {length}"
                )
            if isinstance(item, Variable):
                values = _values(item, own, self.position)
                row[item.name] = values[0] if length is None else values
        if taken < len(words):
            raise InvalidInput(f"line {self.position}: {words[taken][:30]!r} is a value too many")
        return row


def _refuse_odd_space(text: str, line: int) -> None:
    if odd := _ODD_SPACE.search(text):
        place = f"line {line}, column {odd.start() + 1}"
        raise InvalidInput(f"{place}: U+{ord(odd[0]):04X} only looks like a space; retype it")


def form_of(part: Rows, words: list[Any], line: int) -> int:
    """Return the index of the form whose quoted words these are."""
    fitting = [
        index
        for index, form in enumerate(part.forms)
        if all(
            [item] == [str(word) for word in words[place : place + 1]]
            for place, item in enumerate(filter(None, form))
            if isinstance(item, str) and not any(getattr(v, "length", None) for v in form[:place])
        )
    ]
    if not fitting:
        wanted = dict.fromkeys(
            item for form in part.forms for item in form if isinstance(item, str)
        )
        raise InvalidInput(f"line {line}: it must hold {' or '.join(wanted)}")
    return min(fitting, key=lambda index: len(part.forms[index]) != len(words))


def _values(variable: Variable, words: list[str], line: int) -> list[Any]:
    if variable.kind == "text":
        return words
    if variable.kind == "int" and "_" not in (joined := "".join(words)) and joined.isascii():
        with contextlib.suppress(ValueError):
            return list(map(int, words))
    for word in words:
        if not _SPELLINGS[variable.kind].fullmatch(word):
            cause = f"{variable.name} is {word[:30]!r}, which is not {KIND_NAMES[variable.kind]}"
            raise InvalidInput(f"line {line}: {cause}")
    return [Decimal(word) if variable.kind == "float" else word == "true" for word in words]


def write_text(block: Block, scope: Scope) -> Iterator[str]:
    """Yield the lines of an input."""
    for part in block.parts:
        if isinstance(part, Block):
            for inner in scope[part.key]:
                yield from write_text(part, inner)
            yield from [] if part.sentinel is None else [part.sentinel]
            continue
        columns = {
            each.name: _spelled(each, scope[each.name] if part.count else [scope[each.name]])
            for each in part.variables
        }
        if part.forms == [part.variables] and not any(each.length for each in part.variables):
            yield from map(" ".join, zip(*columns.values(), strict=True))
            continue
        for row, index in enumerate(scope[part.key] if part.count else [scope[part.key]]):
            words = (i if isinstance(i, str) else columns[i.name][row] for i in part.forms[index])
            yield " ".join(filter(None, words))


def _spelled(variable: Variable, rows: list[Any]) -> list[str]:
    spell: Any = {"float": "{:f}".format, "bool": lambda v: str(v).lower()}.get(variable.kind, str)
    if not variable.length:
        return (
            [*map(spell, rows)]
            if None not in rows
            else [spell(0 if v is None else v) for v in rows]
        )
    gap = "" if variable.mode == "joined" else " "
    return [gap.join(map(spell, row or ())) for row in rows]
