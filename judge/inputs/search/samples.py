"""What a problem's samples show to be legal: the values, letters and sizes that occur in them."""

import contextlib
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from judge.inputs.check.stdin_text import Scope
from judge.inputs.check.validation import read, scopes_of
from judge.inputs.notation.description import Description
from judge.inputs.notation.evaluation import flat
from judge.inputs.notation.ranges import length_of
from judge.model.errors import InvalidInput


class Samples:
    """The samples that fit the layout. Each is given as its input and its answer."""

    def __init__(self, description: Description, cases: Sequence[tuple[bytes, bytes]]) -> None:
        self.inputs: list[bytes] = []
        self.answers = [answer for _, answer in cases if answer.strip()]
        self.values: dict[str, set[Any]] = defaultdict(set)  # by subject
        self.sizes: set[tuple[Any, ...]] = set()
        for data, _ in cases:
            with contextlib.suppress(InvalidInput):
                scope = read(description, data)
                self.inputs.append(data)
                self.sizes |= sizes_in(description, scope)
                for subject, values in values_in(description, scope).items():
                    self.values[subject] |= values

    def letters(self, name: str) -> set[str]:
        return set("".join(self.values[name]))


def values_in(description: Description, scope: Scope) -> dict[str, set[Any]]:
    """Return an input's values by subject: each variable, and the length of each text."""
    found: dict[str, set[Any]] = defaultdict(set)
    for block, known in scopes_of(description.root, scope):
        for each in block.variables:
            values = set(flat(known[each.name]))
            found[each.name] |= values
            if each.kind == "text" and each.mode != "joined":
                found[length_of(each)].update(map(len, values))
    return found


def sizes_in(description: Description, scope: Scope) -> set[tuple[Any, ...]]:
    """Return the single numbers that give lengths and counts, for each turn of each block."""
    return {
        tuple(
            (each.name, known[each.name])
            for each in block.variables
            if each.name in description.ranges.sizes and not each.shape
        )
        for block, known in scopes_of(description.root, scope)
    }
