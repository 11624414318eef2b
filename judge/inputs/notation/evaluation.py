"""Evaluates a description's expressions. A list stands for each of its elements."""

import math
import operator
from collections.abc import Callable, Mapping
from decimal import Decimal
from itertools import chain, islice, repeat
from typing import Any

from judge.inputs.deadline import check_time
from judge.inputs.notation import graph_checks
from judge.inputs.notation.expressions import Expr
from judge.inputs.notation.patterns import Pattern, letters_of

MOST_DIGITS = 4000
_MOST_BITS = int(MOST_DIGITS * math.log2(10))
_TALLEST_TRIANGLE = 10_000
_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)


class Ragged(list[Any]):
    """Rows that each state their own length, and so count as separate lists."""


def evaluate(expr: Expr, values: Mapping[str, Any]) -> Any:
    """Return a value, or lists of them with None for rows that lack one. Raises ValueError."""
    if expr.op in ("name", "total"):
        return values[expr.text]
    if expr.op == "constant":
        return expr.value
    arguments = [evaluate(each, values) for each in expr.args]
    check_time()
    try:
        if expr.op == "in":
            return each_of(membership(arguments[1]), arguments[0])
        if expr.op == "reachable":
            grid, *_, walls = arguments
            starts, goals = (cells_at(each, grid, values) for each in expr.args[1:3])
            return graph_checks.is_reachable(grid, starts, goals, as_tuple(walls))
        if expr.op in _ELEMENTWISE and (len(arguments) > 1 or expr.op not in ("min", "max")):
            return each_of(_ELEMENTWISE[expr.op], *arguments)
        return _ON_WHOLE_LISTS[expr.op](*arguments)
    except ZeroDivisionError:
        raise ValueError("it divides by zero") from None
    except IndexError:
        raise ValueError("an index is out of range") from None
    except (TypeError, ArithmeticError):
        raise ValueError(f"`{expr.op}` cannot take these values") from None


def each_of(function: Callable[..., Any], *arguments: Any) -> Any:
    """Apply a function element by element, repeating the arguments that are not lists."""
    lists = [each for each in arguments if isinstance(each, list)]
    if not lists:
        return None if None in arguments else function(*arguments)
    columns = [each if isinstance(each, list) else repeat(each) for each in arguments]
    if any((each and isinstance(each[0], list)) or None in each for each in lists):
        return [each_of(function, *row) for row in zip(*columns, strict=False)]
    return list(map(function, *columns))


def flat(value: Any) -> list[Any]:
    """Return the elements of a value, a list or a grid."""
    if not isinstance(value, list):
        return [] if value is None else [value]
    present = [each for each in value if each is not None] if None in value else value
    is_grid = present and isinstance(present[0], list)
    return list(chain.from_iterable(present)) if is_grid else present


def as_tuple(value: Any) -> tuple[Any, ...]:
    """Return a rule's list of values as it is, and one value as a list of one."""
    return value if isinstance(value, tuple) else (value,)


def cells_at(
    place: Expr, grid: list[list[Any]], values: Mapping[str, Any]
) -> list[graph_checks.Cell]:
    """Return the cell that `g[r][c]` names, or the cells that hold a value such as "S"."""
    if place.op == "index" and place.args[0].op == "index":
        row = evaluate(place.args[0].args[1], values) % len(grid)
        return [(row, evaluate(place.args[1], values) % len(grid[row]))]
    wanted = evaluate(place, values)
    return [(r, c) for r, row in enumerate(grid) for c, each in enumerate(row) if each == wanted]


def membership(choices: Any) -> Callable[[Any], bool]:
    if isinstance(choices, Pattern):
        return choices.matches
    if isinstance(choices, str):
        return frozenset(letters_of(choices)).issuperset
    return frozenset(choices).__contains__


def is_prime(number: int) -> bool:
    """The Miller-Rabin test, which these witnesses make exact up to 10^24."""
    if number < 2 or any(number % each == 0 for each in _WITNESSES):
        return number in _WITNESSES
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    for witness in _WITNESSES:
        check_time()
        power = pow(witness, number >> twos, number)
        if power != 1 and all(pow(power, 1 << n, number) != number - 1 for n in range(twos)):
            return False
    return True


def _bounded(bits: float) -> None:
    if bits > _MOST_BITS:
        raise ValueError(f"a number passes the limit of {MOST_DIGITS:,} digits")


def _power(base: Any, exponent: Any) -> Any:
    _bounded(min(abs(exponent), 10**9) * math.log2(max(abs(base), 2)))
    return (
        base**exponent if isinstance(exponent, int) and exponent >= 0 else Decimal(base) ** exponent
    )


def _product(left: Any, right: Any) -> Any:
    if isinstance(product := +left * +right, int):
        _bounded(product.bit_length())
    return product


def _rows(columns: tuple[Any, ...]) -> list[list[Any]]:
    """Return the lists that `distinct` or `sorted` is about."""
    if len(columns) == 1:
        [only] = columns
        return [flat(row) for row in only] if isinstance(only, Ragged) else [flat(only)]
    if not any(isinstance(column, list) for column in columns):
        return [list(columns)]
    return [flat(each_of(lambda *row: row, *columns))]


def _count(value: Any, wanted: Any) -> Any:
    """Count a value, or each of a list of values. In texts, letters are counted."""
    cells = flat(value)
    if isinstance(wanted, tuple):
        return [_count(cells, each) for each in wanted]
    if isinstance(wanted, str) and len(wanted) == 1:
        return "".join(cells).count(wanted)
    return cells.count(wanted)


def _row_lengths(lengths: range) -> list[int]:
    if len(lengths) > _TALLEST_TRIANGLE:
        raise ValueError(f"a triangle passes the limit of {_TALLEST_TRIANGLE:,} rows")
    return list(lengths)


def _border(grid: list[list[Any]]) -> list[Any]:
    return flat(grid[:1] + grid[-1:] + [row[:1] + row[-1:] for row in grid])


_ELEMENTWISE: dict[str, Callable[..., Any]] = {
    "+": operator.add, "-": operator.sub, "*": _product, "%": operator.mod, "^": _power,
    "quotient": operator.floordiv,  # from solving a product for one factor
    "/": lambda a, b: a // b if isinstance(a, int) and isinstance(b, int) else a / b,
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
    "==": operator.eq, "!=": operator.ne, "not": operator.not_,
    "and": lambda *each: all(each), "or": lambda *each: any(each),
    "abs": abs, "len": len, "min": min, "max": max, "gcd": math.gcd, "prime": is_prime,
    "single_spaced": lambda text: text == " ".join(text.split()),
    "decimals": lambda number: max(0, -int(Decimal(number).as_tuple().exponent)),
}  # fmt: skip
_ON_WHOLE_LISTS: dict[str, Callable[..., Any]] = {
    "index": operator.getitem,
    "sum": lambda value: sum(flat(value)),
    "min": lambda value: min(flat(value), default=None),
    "max": lambda value: max(flat(value), default=None),
    "count": _count,
    "within": lambda values, source: set(flat(values)) <= set(flat(source)),
    "position": lambda value: list(range(len(value))),
    "rising": lambda first, last: _row_lengths(range(first, last + 1)),
    "falling": lambda first, last: _row_lengths(range(first, last - 1, -1)),
    "border": _border,
    "diagonal": lambda grid: [row[index] for index, row in enumerate(grid)],
    "symmetric": lambda grid: grid == [list(row) for row in zip(*grid, strict=False)],
    "distinct": lambda *columns: all(len(set(row)) == len(row) for row in _rows(columns)),
    "sorted": lambda *columns: all(
        all(map(operator.le, row, islice(row, 1, None))) for row in _rows(columns)
    ),
    "tree": lambda n, u, v: (
        len(flat(u)) == n - 1 and graph_checks.is_connected(n, flat(u), flat(v))
    ),
    "connected": lambda n, u, v: graph_checks.is_connected(n, flat(u), flat(v)),
    "simple": lambda u, v: graph_checks.is_simple(flat(u), flat(v)),
    "acyclic": lambda u, v: graph_checks.is_acyclic(flat(u), flat(v)),
    "path": lambda u, v, s, t: graph_checks.has_path(flat(u), flat(v), s, t),
    "linked": lambda u, v, s, t: graph_checks.has_path(flat(u) + flat(v), flat(v) + flat(u), s, t),
}
