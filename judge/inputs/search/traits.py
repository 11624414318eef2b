"""The traits of an input, such as that a grid holds -1 twice, or that a list is sorted.

A promise that could not be read often shows as a trait that all the samples share.
"""

import itertools
import operator
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from judge.inputs.check.stdin_text import Scope
from judge.inputs.check.validation import scopes_of
from judge.inputs.notation.description import Description
from judge.inputs.notation.evaluation import flat
from judge.inputs.notation.graph_checks import is_reachable
from judge.inputs.notation.layout import Block, Variable

Trait = tuple[Any, ...]
_FEW_SYMBOLS, _MOST_MARKS = 10, 2
_MOST_CELLS_TO_WALK = 2500
_MOST_RELATED = 12  # variables of a block
_TEXT_FORMS = {
    "has a digit": r".*\d.*", "has a letter": r".*[^\W\d].*", "is not empty": r".+",
    "starts with a letter": r"[^\W\d].*", "starts with no zero": r"0?|[^0].*",
    "has no sign at an end": r"\w?|\w.*\w",
}  # fmt: skip


def traits_of(description: Description, scope: Scope) -> set[Trait]:
    """Return what is true in every turn of each block."""
    found: dict[Block, set[Trait]] = {}
    for block, known in scopes_of(description.root, scope):
        sizes = description.ranges.sizes
        variables = [v for v in block.variables if v.name not in sizes and v.mode != "depths"]
        own = {(v.name, *trait) for v in variables for trait in _own_traits(v, known[v.name])}
        for one, other in itertools.permutations(variables[:_MOST_RELATED], 2):
            own |= {(one.name, each, other.name) for each in _relations(one, other, known)}
        found[block] = found.get(block, own) & own
    return set().union(*found.values())


def _own_traits(variable: Variable, value: Any) -> Iterator[Trait]:
    tally = Counter(values := flat(value))
    if variable.kind == "text" and variable.mode != "joined":
        yield from _text_traits(values)
    elif variable.kind == "int" and 0 not in tally:
        yield ("has no zero",)
    if variable.shape and len(tally) == len(values):
        yield ("is distinct",)
    if len(variable.shape) == 1 and _is_sorted(values):
        yield ("is sorted",)
    if len(variable.shape) == 2:
        yield from _grid_traits([row for row in value if row is not None], tally)


def _text_traits(texts: list[str]) -> Iterator[Trait]:
    shared = set.intersection(*map(set, texts)) if texts else set()
    for sign in (each for each in shared if not each.isalnum()):
        yield ("each has", sign)
        if all(text.count(sign) == 1 for text in texts):
            yield ("each has one", sign)
    for name, form in _TEXT_FORMS.items():
        if all(re.fullmatch(form, text) for text in texts):
            yield (name,)
    if len(set(map(len, texts))) <= 1:
        yield ("are equally long",)
    if all(len(set(words)) == len(words) for words in map(str.split, texts)):
        yield ("repeat no word",)
    if all(map(_is_balanced, texts)):
        yield ("are balanced",)


def _grid_traits(rows: list[list[Any]], tally: Counter[Any]) -> Iterator[Trait]:
    marks = list(tally) if len(tally) <= _FEW_SYMBOLS else [min(tally)]
    yield from (("holds", each) for each in marks)
    rare = [each for each in marks if tally[each] <= _MOST_MARKS]
    yield from (("holds", each, tally[each]) for each in rare)
    for r, row in enumerate(rows if tally.total() > 2 * _FEW_SYMBOLS else ()):
        yield from (("is at", each, r, c) for c, each in enumerate(row) if each in rare)
    columns = [list(each) for each in zip(*rows, strict=False)]
    facts = {
        "has sorted rows": all(map(_is_sorted, rows)),
        "has sorted columns": all(map(_is_sorted, columns)),
        "repeats nothing in a row": all(len(set(row)) == len(row) for row in rows),
        "is symmetric": rows == columns,
    }
    yield from ((name,) for name, holds in facts.items() if holds)
    for mark in marks if len(marks) <= 3 and tally.total() <= _MOST_CELLS_TO_WALK else ():
        cells = [(r, c) for r, row in enumerate(rows) for c, v in enumerate(row) if v == mark]
        is_joined = is_reachable(rows, cells, cells, tally.keys() - {mark})
        yield ("is one region" if is_joined else "is several regions", mark)


def _relations(one: Variable, other: Variable, known: Scope) -> Iterator[str]:
    first, second = flat(known[one.name]), flat(known[other.name])
    if one.kind != other.kind or "joined" in (one.mode, other.mode):
        return
    if one.kind == "text":
        words, names = ({w for text in each for w in text.split()} for each in (first, second))
        yield from ["has only words of"] * (words <= names)
        yield from ["has no word of"] * words.isdisjoint(names)
    elif one.shape == other.shape and one.line == other.line and len(first) == len(second):
        yield from ["is at most"] * all(map(operator.le, first, second))
        yield from ["differs from"] * all(map(operator.ne, first, second))
    elif len(one.shape) == 1 and not other.shape and second:
        yield from ["stays below"] * all(each < second[0] for each in first)
        yield from ["holds"] * (second[0] in first)
    elif len(one.shape) == len(other.shape) == 1:
        yield from ["is within"] * ({*first} <= {*second})


def _is_sorted(values: Sequence[Any]) -> bool:
    return all(map(operator.le, values, values[1:]))


def _is_balanced(text: str) -> bool:
    depths = [0, *itertools.accumulate((each in "([{") - (each in ")]}") for each in text)]
    return min(depths) == depths[-1] == 0
