"""Works out the least and greatest value that the rules leave to a variable.

A subject is a variable, or a measure of one such as `len(s)`, `sum(A)` or `count(g, "R")`. The
ranges only guide generation, so they may be too wide: every input is checked afterwards.
"""

import functools
import math
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

from judge.inputs.notation.bounds import MEASURES, bounds_of
from judge.inputs.notation.evaluation import evaluate, flat
from judge.inputs.notation.expressions import Expr, constant, name, node
from judge.inputs.notation.layout import Block, LineError, Variable

Range = tuple[Any, Any]
ANY: Range = (-math.inf, math.inf)
_LOOKAHEAD = 2
_LONGEST_LIST = 10**8


class Ranges:
    """The bounds of every subject. Raises LineError if one has no value left."""

    def __init__(
        self, root: Block, variables: dict[str, Variable], conditions: list[tuple[Expr, int]]
    ) -> None:
        self._variables = variables
        sizes = [(part.count, part.line) for block in root.walk() for part in block.parts]
        sizes += [(variable.length, variable.line) for variable in variables.values()]
        # These names give the length of a list or the number of tests.
        self.sizes = {name for size, _ in sizes if size for name in size.names}
        least = [(node(">=", size, constant(0)), line) for size, line in sizes if size]
        self.bounds = bounds_of(variables, conditions + least)
        # The names that each subject's range may rest on.
        self._related = {subject: {subject} for subject in self.bounds}
        for names in [*self._related.values()] * (_LOOKAHEAD + 1):
            names.update(*[b.limit.names for n in names for b in self.bounds.get(n, ())])
        self._widest: dict[str, Range] = {}
        self._remembered = functools.lru_cache(10_000)(
            lambda subject, given: self._narrowed(subject, dict(given), _LOOKAHEAD)
        )
        for _ in range(5):
            self._widest = {
                subject: self._narrowed(subject, {}, 0) for subject in list(self.bounds)
            }
            self._check_possible(conditions)
        for size, line in sizes:
            if size and math.inf > (most := self._interval(size, {}, 0)[1]) > _LONGEST_LIST:
                cause = f"a size can reach {Decimal(most):.3g}, past the limit of {_LONGEST_LIST:,}"
                named = (b.line for w in size.names for b in self.bounds[w] if b.op[0] == "<")
                raise LineError(cause, next(named, line))

    def of(self, subject: str, known: Mapping[str, Any]) -> Range:
        """Return a subject's range, given the values that are known so far."""
        # Thousands of small tests ask the same few questions.
        given = tuple(
            (name, known[name]) for name in self._related.get(subject, ()) if name in known
        )
        if any(isinstance(value, list) for _, value in given):
            return self._narrowed(subject, known, _LOOKAHEAD)
        return self._remembered(subject, given)

    def _narrowed(self, subject: str, known: Mapping[str, Any], depth: int) -> Range:
        low, high = self._widest.get(subject, ANY)
        variable = self._variables.get(subject)
        is_whole = not variable or variable.kind != "float"
        for op, limit, _ in self.bounds.get(subject, ()):
            least, most = self._interval(limit, known, depth)
            if variable and not variable.shape and limit.names <= known.keys():
                least, most = most, least  # One value must suit every element of a list.
            if op[0] in "<=" and abs(most) != math.inf:
                whole = math.ceil(most) - 1 if op == "<" else math.floor(most)
                high = min(high, whole if is_whole else most)
            if op[0] in ">=" and abs(least) != math.inf:
                whole = math.floor(least) + 1 if op == ">" else math.ceil(least)
                low = max(low, whole if is_whole else least)
        return low, high

    def _check_possible(self, conditions: list[tuple[Expr, int]]) -> None:
        for subject, (low, high) in self._widest.items():
            if low > high:
                line = max(bound.line for bound in self.bounds[subject])
                raise LineError(f"no value of {subject} meets all of its rules", line)
        for condition, line in conditions:
            if not condition.names and not evaluate(condition, {}):
                raise LineError("this rule never holds", line)

    def _interval(self, expr: Expr, known: Mapping[str, Any], depth: int) -> Range:
        op = expr.op
        if op not in ("span", "quotient", "total") and expr.names <= known.keys():
            try:
                values = flat(evaluate(expr, known))
                ends = min(values), max(values)
                return ends if isinstance(ends[0], int) else (Fraction(ends[0]), Fraction(ends[1]))
            except (ValueError, KeyError):  # It is empty or undefined, or holds one of those three.
                pass
        if op in ("name", "span", *MEASURES):
            subject = expr.args[0].text if op == "span" else expr.text
            low, high = self._widest.get(subject, ANY)
            if depth:
                low, high = self._narrowed(subject, known, depth - 1)
            if op == "span":
                return 0, high - low + 1
            return (max(low, 0), high) if op in ("len", "count") else (low, high)
        try:
            return _combined(op, [self._interval(each, known, depth) for each in expr.args])
        except OverflowError:  # An integer beyond the floats met an infinity.
            return ANY


def _combined(op: str, ranges: list[Range]) -> Range:
    if op in ("min", "max"):
        pick = min if op == "min" else max
        return pick(low for low, _ in ranges), pick(high for _, high in ranges)
    if len(ranges) != 2:
        return ANY
    (a, b), (c, d) = ranges
    if op in ("+", "-"):
        return (a + c, b + d) if op == "+" else (a - d, b - c)
    if op == "*":
        corners = [x * y if x and y else 0 for x in (a, b) for y in (c, d)]
        return min(corners), max(corners)
    if op in ("/", "quotient") and c > 0 and b >= 0:
        least = a // d if a >= 0 and d != math.inf else min(a, 0)
        return least, b if b == math.inf else Fraction(b) / c
    if op == "^" and a >= 1 and c >= 0 and max(b, d) != math.inf and d * math.log2(b) < 10_000:
        return a**c, b**d
    return ANY


def length_of(variable: Variable) -> str:
    """Return the subject that is the length of a text."""
    return node("len", name(variable.name)).text
