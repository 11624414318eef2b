"""What a problem's samples show to be legal: the values, letters and sizes that occur in them."""

import contextlib
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from judge.inputs.check.stdin_text import Scope
from judge.inputs.check.validation import read, scopes_of
from judge.inputs.notation.description import Description
from judge.inputs.notation.evaluation import flat
from judge.inputs.notation.layout import Variable
from judge.inputs.notation.ranges import length_of
from judge.inputs.search.traits import traits_of
from judge.model.errors import InvalidInput

_LONGEST_HEADER = 2  # A line such as `M K` may have been taken for a list.


class Samples:
    """The samples that fit the layout. Each is given as its input and its answer."""

    def __init__(self, description: Description, cases: Sequence[tuple[bytes, bytes]]) -> None:
        self.inputs: list[bytes] = []
        self.answers = [answer for _, answer in cases if answer.strip()]
        self.values: dict[str, set[Any]] = defaultdict(set)  # by subject
        self.sizes: set[tuple[Any, ...]] = set()
        self.turns: list[Scope] = []  # the values that each turn of each block can see
        traits = []
        for data, _ in cases:
            with contextlib.suppress(InvalidInput):
                scope = read(description, data)
                self.inputs.append(data)
                self.turns += [known for _, known in scopes_of(description.root, scope)]
                traits.append(traits_of(description, scope))
                self.sizes |= sizes_in(description, scope)
                for subject, values in values_in(description, scope).items():
                    self.values[subject] |= values
        self.traits = set.intersection(*traits) if traits else set()  # those that all of them have
        # A wrong layout would hardly fit samples in which each size varies in a way of its own.
        names = sorted(description.ranges.sizes)
        columns = [tuple(str(known[n]) for known in self.turns if n in known) for n in names]
        are_varied = all(len(set(each)) > 1 for each in columns) and len(set(columns)) == len(names)
        # A fixed size may stand for a formula, such as 2^N, if there is a number to take it from.
        shapes = [each.shape for each in description.variables.values()]
        may_be_formula = () in shapes and any(size.isdecimal() for each in shapes for size in each)
        are_enough = bool(names) or len(self.inputs) > 1
        self.confirm_layout = are_varied and are_enough and not may_be_formula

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
    """Return, for each turn of each block, the numbers that are sizes or could be mistaken ones."""

    def may_be_size(variable: Variable, value: Any) -> bool:
        return variable.kind == "int" and not variable.rows and len(flat(value)) <= _LONGEST_HEADER

    return {
        tuple(
            (v.name, *flat(known[v.name])) for v in block.variables if may_be_size(v, known[v.name])
        )
        for block, known in scopes_of(description.root, scope)
    }
