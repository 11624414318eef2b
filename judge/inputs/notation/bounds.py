"""Turns rules into bounds, each of which compares one subject with a limit.

A limit may use two operators that no rule has: `span(x)` is how many values x can take, and
`quotient` is division without rounding.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from judge.inputs.notation.expressions import Expr, constant, node
from judge.inputs.notation.layout import Variable

MEASURES = ("len", "sum", "total", "count", "decimals")
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "=="}


class Bound(NamedTuple):
    op: str  # how the subject compares with the limit
    limit: Expr
    line: int


def bounds_of(
    variables: dict[str, Variable], conditions: list[tuple[Expr, int]]
) -> dict[str, list[Bound]]:
    """Return the bounds of each subject. A condition comes with its line."""
    bounds: dict[str, list[Bound]] = defaultdict(list)
    texts = {name for name, variable in variables.items() if variable.kind == "text"}
    for condition, line in conditions:
        for comparison in (condition, *_implied(condition, variables, conditions)):
            for subject, op, limit in _solved_both_ways(comparison):
                if subject.names.isdisjoint(limit.names) and subject.text not in texts:
                    bounds[subject.text].append(Bound(op, limit, line))
    return bounds


def _implied(
    condition: Expr, variables: dict[str, Variable], conditions: list[tuple[Expr, int]]
) -> Iterator[Expr]:
    """Yield the comparisons that follow from a condition of another kind."""
    op, args = condition.op, condition.args
    if op == "in" and isinstance(choices := args[1].value, tuple):
        if not any(isinstance(each, str) for each in choices):
            yield node(">=", args[0], constant(min(choices)))
            yield node("<=", args[0], constant(max(choices)))
        return
    last = variables.get(args[-1].text) if args else None
    if not (last and len(last.shape) == 1 and last.kind == "int"):
        return
    count = last.rows or last.length
    assert count
    if op in ("tree", "connected"):
        yield node("==" if op == "tree" else ">=", count, node("-", args[0], constant(1)))
    elif op in ("simple", "distinct") and all(each.op == "name" for each in args):
        yield node("<=", count, _most_rows(condition, conditions))


def _most_rows(condition: Expr, conditions: list[tuple[Expr, int]]) -> Expr:
    """Return how many different rows the columns of `distinct` or `simple` can make."""
    names = sorted(each.text for each in condition.args)
    related = {c.op for c, _ in conditions if sorted(each.text for each in c.args) == names}
    room, *others = (node("span", each) for each in condition.args)
    is_simple, is_pair = condition.op == "simple", len(names) == 2
    if is_pair and related & {"<", ">"}:
        return node("/", node("*", room, node("+", room, constant(1))), constant(2))
    for span in others:
        room = node("*", room, node("-", span, constant(int(is_simple or "!=" in related))))
    return node("/", room, constant(2)) if is_pair and is_simple else room


def _solved_both_ways(comparison: Expr) -> Iterator[tuple[Expr, str, Expr]]:
    if comparison.op in _MIRRORED:
        left, right = comparison.args
        yield from _solved(left, comparison.op, right)
        yield from _solved(right, _MIRRORED[comparison.op], left)


def _solved(side: Expr, op: str, limit: Expr) -> Iterator[tuple[Expr, str, Expr]]:
    """Solve `side op limit` for each subject in `side`, as far as simple algebra goes."""
    args = side.args
    if side.op == "count" and isinstance(args[1].value, tuple):
        for each in args[1].value:
            yield node("count", args[0], constant(each)), op, limit
    elif side.op == "name" or side.op in MEASURES:
        yield side, op, limit
    elif side.op == "+":
        for one, other in (args, args[::-1]):
            yield from _solved(one, op, node("-", limit, other))
    elif side.op == "-":
        yield from _solved(args[0], op, node("+", limit, args[1]))
        yield from _solved(args[1], _MIRRORED[op], node("-", args[0], limit))
    elif side.op == "*" and op[0] == "<":
        for one, other in (args, args[::-1]):
            yield from _solved(one, "<=", node("quotient", limit, other))
    elif side.op == "abs" and op[0] == "<":
        yield from _solved(args[0], op, limit)
        yield from _solved(args[0], _MIRRORED[op], node("-", constant(0), limit))
    elif (side.op, op[0]) in (("max", "<"), ("min", ">")):
        for each in args:
            yield from _solved(each, op, limit)
