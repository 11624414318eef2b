"""Parses the expressions of an input description into trees that hold only allowed operations."""

import ast
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import Any

from msgspec import Struct

from judge.inputs.notation.commas import chains_of
from judge.inputs.notation.patterns import Pattern

DEEPEST = 20
LONGEST_LINE = 2000
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
# Each function's least and greatest number of arguments.
FUNCTIONS = {
    "abs": (1, 1), "len": (1, 1), "decimals": (1, 1), "prime": (1, 1), "gcd": (2, 2),
    "min": (1, 9), "max": (1, 9), "sum": (1, 1), "total": (1, 1), "count": (2, 2),
    "border": (1, 1), "diagonal": (1, 1), "symmetric": (1, 1), "distinct": (1, 9), "sorted": (1, 9),
    "tree": (3, 3), "connected": (3, 3), "simple": (2, 2), "acyclic": (2, 2),
    "reachable": (4, 4), "path": (4, 4), "linked": (4, 4), "position": (1, 1),
    "within": (2, 2), "single_spaced": (1, 1),
}  # fmt: skip
_OPERATORS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "/", ast.Mod: "%",
    ast.Pow: "^", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==",
    ast.NotEq: "!=", ast.In: "in", ast.NotIn: "not in", ast.And: "and", ast.Or: "or",
}  # fmt: skip
_SYMBOLS = {"≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "·": "*", "−": "-", "^": "**"}
_STRING = r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
_MOST_CONDITIONS = 200


class Expr(Struct, frozen=True):
    """A node: a "name", a "constant", an operator or a function, with its operands."""

    op: str
    args: tuple["Expr", ...] = ()
    value: Any = None  # of a name or a constant
    names: frozenset[str] = frozenset()  # all that occur in it
    text: str = ""  # the same for equal trees

    def walk(self) -> Iterator["Expr"]:
        yield self
        for argument in self.args:
            yield from argument.walk()


def node(op: str, *args: Expr) -> Expr:
    names = frozenset().union(*(each.names for each in args))
    return Expr(op, args, None, names, f"{op}({', '.join(each.text for each in args)})")


def constant(value: object) -> Expr:
    return Expr("constant", value=value, text=repr(value))


def name(word: str) -> Expr:
    return Expr("name", value=word, names=frozenset([word]), text=word)


def literal(value: object) -> str:
    """Spell a text, a number or a list of them as a rule does."""
    return json.dumps(value, ensure_ascii=False)


def alphabet(letters: Iterable[str], ranges: str = "") -> str:
    """Spell an alphabet for a rule. A dash comes last, where it cannot be taken for a range."""
    return literal(ranges + "".join(sorted(set(letters), key=lambda each: (each == "-", each))))


def split_comment(line: str) -> tuple[str, str]:
    """Return a line's code and what follows its `#`."""
    mark = next((m for m in re.finditer(f"{_STRING}|#", line) if m[0] == "#"), None)
    return (line[: mark.start()].rstrip(), line[mark.end() :]) if mark else (line.rstrip(), "")


def parse_expression(text: str) -> Expr:
    """Raises ValueError with the cause, as does `parse_conditions`."""
    return _converted(_tree(text), 0)


def parse_conditions(text: str, layout: Sequence[str] = ()) -> list[Expr]:
    """Return the simple conditions that a rule such as `1 <= N, M <= 10` stands for.

    `layout` has the input's names in their order, which settles what a comma means.
    """
    tree = _tree(text.rstrip().removesuffix("."))  # A full stop would make its number a float.
    conditions = []
    for groups, operators in chains_of(tree, layout):
        sides = [[_converted(each, 0) for each in group] for group in groups]
        conditions += [] if operators else sides[0]
        for lefts, operator, rights in zip(sides, operators, sides[1:], strict=False):
            if len(conditions) + len(lefts) * len(rights) > _MOST_CONDITIONS:
                raise ValueError(f"it holds more than the limit of {_MOST_CONDITIONS} conditions")
            conditions += [_compared(operator, a, b) for a in lefts for b in rights]
    return conditions


def _tree(text: str) -> ast.expr:
    pieces = re.split(_STRING, text.strip())
    pieces[::2] = map(_as_python, pieces[::2])
    # A backslash is itself, as in a pattern, unless it stands before a quote or a backslash.
    pieces[1::2] = (repr(re.sub(r"""\\(["'\\])""", r"\1", each[1:-1])) for each in pieces[1::2])
    try:
        return ast.parse("".join(pieces), mode="eval").body
    except (SyntaxError, ValueError):
        raise ValueError("it cannot be read as a condition or a formula") from None
    except (RecursionError, MemoryError):
        raise ValueError(f"it nests deeper than the limit of {DEEPEST} levels") from None


def _as_python(code: str) -> str:
    def without_separator(comma: re.Match[str]) -> str:
        before = code[: comma.start()]
        is_nested = sum(map(before.count, "([")) > sum(map(before.count, ")]"))
        return "," if is_nested and code[comma.end()] != "0" else ""

    code = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", without_separator, code)
    code = re.sub("|".join(map(re.escape, _SYMBOLS)), lambda match: _SYMBOLS[match[0]], code)
    code = re.sub(r"(?<![\w.])(\d+)e\+?(\d+)\b", r"(\1*10**\2)", code)
    code = re.sub(r"(?<![\w.])(\d+)(?=[^\W\d])(?!e-\d)", r"\1*", code)
    return re.sub(r"(?<![<>=!])=(?!=)", "==", re.sub(r"\|([^|]+)\|", r"abs(\1)", code))


def _converted(tree: ast.expr, depth: int) -> Expr:
    if depth > DEEPEST:
        raise ValueError(f"it nests deeper than the limit of {DEEPEST} levels")

    def inner(*trees: ast.expr) -> list[Expr]:
        return [_converted(each, depth + 1) for each in trees]

    match tree:
        case ast.Name("true" | "false" as word):
            return constant(word == "true")
        case ast.Name(word):
            return name(word)
        case ast.Constant(float() as value) if abs(value) < 1e300:
            return constant(Decimal(repr(value)))
        case ast.Constant(int() | str() as value):
            return constant(value)
        case ast.List(items) if items and all(e.op == "constant" for e in inner(*items)):
            return constant(tuple(each.value for each in inner(*items)))
        case ast.UnaryOp(ast.USub(), operand):
            [value_of] = inner(operand)
            is_number = isinstance(value_of.value, (int, Decimal))
            return constant(-value_of.value) if is_number else node("-", constant(0), value_of)
        case ast.UnaryOp(ast.Not(), operand):
            return node("not", *inner(operand))
        case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
            return node(_OPERATORS[type(operator)], *inner(left, right))
        case ast.BoolOp(joiner, operands):
            return node(_OPERATORS[type(joiner)], *inner(*operands))
        case ast.Compare(left, operators, rights):
            sides = inner(left, *rights)
            pairs = list(map(_compared, operators, sides, sides[1:]))
            return pairs[0] if len(pairs) == 1 else node("and", *pairs)
        case ast.Subscript(owner, index):
            return node("index", *inner(owner, index))
        case ast.Call(ast.Name("pattern"), [ast.Constant(str() as pattern)], []):
            return constant(Pattern(pattern))
        case ast.Call(ast.Name(function), arguments, []):
            if function not in FUNCTIONS:
                raise ValueError(f"there is no function {function}; use {', '.join(FUNCTIONS)}")
            if not FUNCTIONS[function][0] <= len(arguments) <= FUNCTIONS[function][1]:
                raise ValueError(f"{function} cannot take {len(arguments)} arguments")
            return node(function, *inner(*arguments))
    raise ValueError(f"`{ast.unparse(tree)[:40]}` is not allowed")


def _compared(operator: ast.cmpop, left: Expr, right: Expr) -> Expr:
    op = _OPERATORS.get(type(operator))
    if op in COMPARISONS:
        return node(op, left, right)
    if op is None or right.op != "constant" or isinstance(right.value, (int, Decimal)):
        raise ValueError(
            'compare with <, == and so on, or write `in` "a-z", [1, 2] or pattern("…")'
        )
    return node("in", left, right) if op == "in" else node("not", node("in", left, right))
