"""Works out the least and greatest value that the rules leave to a variable.

A subject is a variable, or a measure of one such as `len(s)`, `sum(A)` or `count(g, "R")`. The
ranges only guide generation, so they may be too wide: every input is checked afterwards.
"""

import functools
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from judge.inputs.evaluation import evaluate, flat
from judge.inputs.expressions import Expr, constant, name, node
from judge.inputs.layout import Block, LineError, Variable

Range = tuple[Any, Any]
ANY: Range = (-math.inf, math.inf)
_MEASURES = ("len", "sum", "total", "count", "decimals")
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "=="}
_LOOKAHEAD = 2
_LONGEST_LIST = 10**8


class Bound(NamedTuple):
    op: str  # how the subject compares with the limit
    limit: Expr
    line: int


class Ranges:
    """The bounds of every subject. Raises LineError if one has no value left."""

    def __init__(
        self, root: Block, variables: dict[str, Variable], conditions: list[tuple[Expr, int]]
    ) -> None:
        self._variables = variables
        self.bounds: dict[str, list[Bound]] = defaultdict(list)
        sizes = [(part.count, part.line) for block in root.walk() for part in block.parts]
        sizes += [(variable.length, variable.line) for variable in variables.values()]
        # These names give the length of a list or the number of tests.
        self.sizes = {word for size, _ in sizes if size for word in size.names}
        least = [(node(">=", size, constant(0)), line) for size, line in sizes if size]
        for condition, line in conditions + least:
            for each in (condition, *self._implied(condition, conditions)):
                if each.op in _MIRRORED:
                    self._isolate(each.args[0], each.op, each.args[1], line)
                    self._isolate(each.args[1], _MIRRORED[each.op], each.args[0], line)
        self._related = {
            subject: {subject} for subject in self.bounds
        }  # what its range may rest on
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
            (word, known[word]) for word in self._related.get(subject, ()) if word in known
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
                high = min(
                    high,
                    (math.ceil(most) - 1 if op == "<" else math.floor(most)) if is_whole else most,
                )
            if op[0] in ">=" and abs(least) != math.inf:
                low = max(
                    low,
                    (math.floor(least) + 1 if op == ">" else math.ceil(least))
                    if is_whole
                    else least,
                )
        return low, high

    def _check_possible(self, conditions: list[tuple[Expr, int]]) -> None:
        for subject, (low, high) in self._widest.items():
            if low > high:
                line = max(bound.line for bound in self.bounds[subject])
                raise LineError(f"no value of {subject} meets all of its rules", line)
        for condition, line in conditions:
            if not condition.names and not evaluate(condition, {}):
                raise LineError("this rule never holds", line)

    def _implied(self, condition: Expr, conditions: list[tuple[Expr, int]]) -> Iterator[Expr]:
        """Yield the comparisons that follow from a condition of another kind."""
        op, args = condition.op, condition.args
        if op == "in" and isinstance(choices := args[1].value, tuple):
            if not any(isinstance(each, str) for each in choices):
                yield node(">=", args[0], constant(min(choices)))
                yield node("<=", args[0], constant(max(choices)))
            return
        last = self._variables.get(args[-1].text) if args else None
        if not (last and len(last.shape) == 1 and last.kind == "int"):
            return
        count = last.rows or last.length
        assert count
        if op in ("tree", "connected"):
            yield node("==" if op == "tree" else ">=", count, node("-", args[0], constant(1)))
        elif op in ("simple", "distinct") and all(each.op == "name" for each in args):
            spans = [node("span", each) for each in args]
            pair = [each.text for each in args]
            related = {
                c.op for c, _ in conditions if sorted(a.text for a in c.args) == sorted(pair)
            }
            room = spans[0]
            for each in spans[1:]:
                room = node(
                    "*", room, node("-", each, constant(int(op == "simple" or "!=" in related)))
                )
            if len(args) == 2 and related & {"<", ">"}:
                room = node("*", spans[0], node("+", spans[0], constant(1)))
            is_halved = len(args) == 2 and (op == "simple" or related & {"<", ">"})
            yield node("<=", count, node("/", room, constant(2)) if is_halved else room)

    def _isolate(self, side: Expr, op: str, limit: Expr, line: int) -> None:
        """Solve `side op limit` for each subject in `side`, as far as simple algebra goes."""
        args = side.args
        if side.op == "count" and isinstance(args[1].value, tuple):
            for each in args[1].value:
                self._isolate(node("count", args[0], constant(each)), op, limit, line)
        elif side.op == "name" or side.op in _MEASURES:
            variable = self._variables.get(side.text)
            if side.names.isdisjoint(limit.names) and not (variable and variable.kind == "text"):
                self.bounds[side.text].append(Bound(op, limit, line))
        elif side.op == "+":
            for one, other in (args, args[::-1]):
                self._isolate(one, op, node("-", limit, other), line)
        elif side.op == "-":
            self._isolate(args[0], op, node("+", limit, args[1]), line)
            self._isolate(args[1], _MIRRORED[op], node("-", args[0], limit), line)
        elif side.op == "*" and op[0] == "<":
            for one, other in (args, args[::-1]):
                self._isolate(one, "<=", node("quotient", limit, other), line)
        elif side.op == "abs" and op[0] == "<":
            self._isolate(args[0], op, limit, line)
            self._isolate(args[0], _MIRRORED[op], node("-", constant(0), limit), line)
        elif (side.op, op[0]) in (("max", "<"), ("min", ">")):
            for each in args:
                self._isolate(each, op, limit, line)

    def _interval(self, expr: Expr, known: Mapping[str, Any], depth: int) -> Range:
        op = expr.op
        if op not in ("span", "quotient", "total") and expr.names <= known.keys():
            try:
                values = flat(evaluate(expr, known))
                ends = min(values), max(values)
                return ends if isinstance(ends[0], int) else (Fraction(ends[0]), Fraction(ends[1]))
            except (ValueError, KeyError):  # It is empty or undefined, or holds one of those three.
                pass
        if op == "name" or op in _MEASURES:
            low, high = (
                self._narrowed(expr.text, known, depth - 1)
                if depth
                else self._widest.get(expr.text, ANY)
            )
            return (max(low, 0), high) if op in ("len", "count") else (low, high)
        if op == "span":
            low, high = (
                self._narrowed(expr.args[0].text, known, depth - 1)
                if depth
                else self._widest.get(expr.args[0].text, ANY)
            )
            return 0, high - low + 1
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
