"""Changes an input a little at random, keeping to its description."""

import contextlib
import random
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from judge.inputs.check.stdin_text import Scope
from judge.inputs.check.validation import broken_rule, read, write
from judge.inputs.notation.description import Description
from judge.inputs.notation.evaluation import flat
from judge.inputs.notation.layout import Block, Rows, Variable
from judge.inputs.notation.patterns import letters_of
from judge.model.errors import InvalidInput

_SPARE_TRIES = 8
_WEIGHT_OF_A_SIZE = 0.2  # A value weighs 1, and a list the square root of its length.
_REARRANGING_SHARE = 0.3
_LONGEST_DETOUR = 12


class Editor:
    """Edits inputs of one description. `constants` are numbers that are worth trying."""

    def __init__(self, description: Description, rng: random.Random, constants: Sequence[int]):
        self._description, self._rng, self._constants = description, rng, constants

    def edited(self, data: bytes, count: int) -> bytes | None:
        """Return the input after up to `count` edits, or None if none kept to the rules."""
        description, best = self._description, data
        scope = read(description, data)
        for _ in range(count + _SPARE_TRIES):
            # A changed size may leave lists that no longer line up.
            with contextlib.suppress(InvalidInput, ValueError, IndexError):
                self._edit(scope)
                candidate = write(description, scope)
                scope = read(description, candidate)
                if candidate != best and not broken_rule(description, description.rules, scope):
                    best, count = candidate, count - 1
                    if not count:
                        break
                    continue
            scope = read(description, best)
        return best if best != data else None

    def _edit(self, root: Scope) -> None:
        rng, sizes = self._rng, self._description.ranges.sizes
        turns = list(_turns(self._description.root, root, {}))
        places = [(*turn, each) for turn in turns for each in turn[0].variables]
        weights = [
            _WEIGHT_OF_A_SIZE if each.name in sizes else len(flat(scope[each.name])) ** 0.5
            for _, scope, _, each in places
        ]
        [(block, scope, outer, variable)] = rng.choices(places, weights)
        if variable.name in sizes:
            self._resize(block, scope, variable.name)
        elif variable.shape and rng.random() < _REARRANGING_SHARE:
            self._rearrange(block, scope, variable)
        else:
            self._change_value(block, scope, outer | scope, variable)

    def _resize(self, block: Block, scope: Scope, size: str) -> None:
        """Drop or repeat one place in every list whose length a size gives."""
        if not isinstance(scope[size], int):
            return
        share, copies = self._rng.random(), self._rng.choice((0, 2))
        for items in _lists_sized_by(block, scope, size):
            at = int(share * len(items))
            items[at : at + 1] = items[at : at + 1] * copies
        scope[size] += copies - 1

    def _rearrange(self, block: Block, scope: Scope, variable: Variable) -> None:
        """Copy a list of the same size, lay a detour, repeat one value, or swap two rows."""
        rng, items = self._rng, scope[variable.name]
        first, last = sorted(rng.randrange(len(items)) for _ in range(2))
        twins = [
            scope[each.name]
            for each in block.variables
            if each is not variable and each.kind == variable.kind
            if len(each.shape) == len(variable.shape) and len(scope[each.name]) == len(items)
        ]
        way = rng.randrange(4)
        if way == 0 and twins:
            items[:] = rng.choice(twins)
        elif way == 1 and twins and variable.rows and {*map(type, chain(items, *twins))} == {int}:
            self._lay_detour(items, *twins)
        elif way == 2:
            items[first : last + 1] = [items[first]] * (last + 1 - first)
        else:
            parts = (p for p in block.parts if isinstance(p, Rows) and variable in p.variables)
            for column in _columns(next(parts), scope) or [items]:
                column[first], column[last] = column[last], column[first]

    def _lay_detour(self, tails: list[int], heads: list[int], *costs: list[int]) -> None:
        """Take columns for edges, and join two vertices by one dear edge and by many cheap ones."""
        first, last = min(tails + heads), max(tails + heads)
        between = range(first + 1, min(last, first + _LONGEST_DETOUR))
        stops = [first, *sorted(self._rng.sample(between, min(len(between), len(tails) - 2))), last]
        tails[: len(stops)], heads[: len(stops)] = [first, *stops[:-1]], [last, *stops[1:]]
        for column in costs:
            least = min(column)
            column[: len(stops)] = [least * len(stops)] + [least] * (len(stops) - 1)

    def _change_value(self, block: Block, scope: Scope, known: Scope, variable: Variable) -> None:
        rng, name = self._rng, variable.name
        owner, key = self._cell(scope, variable)
        if variable.shape and rng.random() < 0.15:
            other, at = self._cell(scope, variable)
            owner[key], other[at] = other[at], owner[key]
            return
        alike = [each for each in block.variables if each.kind == variable.kind]
        source = variable if variable.shape and rng.random() < 0.7 else rng.choice(alike)
        copied, options = rng.choice(flat(scope[source.name])), self._options(name)
        if rng.random() < 0.3:
            owner[key] = copied
        elif variable.kind == "text" and variable.mode != "joined" and isinstance(options, str):
            owner[key] = self._text_near(owner[key], copied, options)
        elif options:
            owner[key] = rng.choice(options)
        elif variable.kind == "int":
            owner[key] = self._number_near(owner[key], *self._description.ranges.of(name, known))
        else:
            owner[key] = copied

    def _cell(self, scope: Scope, variable: Variable) -> tuple[Any, Any]:
        """Return the container and the key of a random value. Another command's row has none."""
        owner: Any = scope
        key: str | int = variable.name
        while isinstance(owner[key], list):
            owner = owner[key]
            key = self._rng.choice([at for at, each in enumerate(owner) if each is not None])
        return owner, key

    def _options(self, name: str) -> Sequence[Any]:
        """Return a variable's listed values or its alphabet, which is empty if it has neither."""
        for rule in self._description.rules:
            if rule.condition.op == "in" and rule.condition.args[0].text == name:
                options = rule.condition.args[1].value
                if isinstance(options, (str, tuple)):
                    return letters_of(options) if isinstance(options, str) else options
        return ""

    def _number_near(self, number: int, low: int, high: int) -> int:
        rng = self._rng
        reach = rng.choice((1, 1, 2, 5, abs(number) + 1))
        constants = [each for each in self._constants if low <= each <= high]
        if constants and rng.random() < 0.25:
            number, reach = rng.choice(constants), rng.randrange(2)
        elif rng.random() < 0.15:
            return rng.choice((low, high, 0, -number))
        return min(max(number + rng.randint(-reach, reach), low), high)

    def _text_near(self, text: str, other: str, letters: str) -> str:
        """Replace a short stretch with letters, or one word or number with another."""
        rng = self._rng
        pieces = list(re.finditer(r"\d+|[^\W\d]+", text))
        if len(pieces) > 1 and rng.random() < 0.6:
            piece = rng.choice(pieces)
            (start, end), words = piece.span(), re.findall(r"\d+|[^\W\d]+", other)
            new = rng.choice(words or [""])
            if piece[0].isdecimal() and rng.random() < 0.6:
                new = str(self._number_near(int(piece[0]), 0, 10 ** len(piece[0])))
                new = new.zfill(len(piece[0]) if piece[0][0] == "0" else 1)
        else:
            start, at = rng.randint(0, len(text)), rng.randint(0, len(other))
            options = [rng.choice(letters or text), other[at : at + rng.randint(1, 4)], ""]
            if self._constants and "0" in letters:
                options.append(str(rng.choice(self._constants) + rng.randint(-1, 1)))
            new = rng.choice(options)
            end = start + rng.choice((0, 1, len(new), len(new)))
        # Readers drop a space at either end.
        return " ".join((text[:start] + new + text[end:]).split())


def _turns(block: Block, scope: Scope, outer: Scope) -> Iterator[tuple[Block, Scope, Scope]]:
    """Yield each turn of each block, with its own values and those around it."""
    yield block, scope, outer
    for part in block.parts:
        if isinstance(part, Block):
            for inner in scope[part.key]:
                yield from _turns(part, inner, outer | scope)


def _columns(part: Rows, scope: Scope) -> list[list[Any]]:
    """Return the lists that have an item for each of a part's rows."""
    keys = (part.key, *(each.name for each in part.variables)) if part.count else ()
    return [scope[key] for key in keys if key in scope]


def _lists_sized_by(block: Block, scope: Scope, size: str) -> list[list[Any]]:
    lists: list[list[Any]] = []
    for part in block.parts:
        if part.count and size in part.count.names:
            lists += _columns(part, scope) if isinstance(part, Rows) else [scope[part.key]]
    for each in block.variables:
        if each.length and size in each.length.names:
            lists += filter(None, scope[each.name] if each.rows else [scope[each.name]])
    return lists
