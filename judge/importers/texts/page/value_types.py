"""Infers the type of a parameter or a result from its values in the examples.

A whole number is an int wherever the examples allow, as it mostly is on the site: a starter with a
wider type would hide an overflow. Where the examples suggest no type, none is declared.
"""

from collections.abc import Iterator
from typing import Any

from judge.inputs.values import has_type
from judge.model.problem import ValueType

_DEEPEST = 16  # as in problem.yaml


def has_fraction(column: list[Any]) -> bool:
    return any(type(leaf) is float for leaf, _ in _leaves(column, 0))


def type_of(column: list[Any]) -> str:
    """Return a column's type, or "" if its values are of mixed kinds or all empty arrays."""
    depth = next((depth for _, depth in _leaves(column, 0)), None)
    if depth is None or depth > _DEEPEST:
        return ""
    bases = ("float",) if has_fraction(column) else ("int", "long", "bool", "string")
    types = (ValueType(base, depth) for base in bases)
    return next((str(kind) for kind in types if all(has_type(value, kind) for value in column)), "")


def _leaves(values: list[Any], depth: int) -> Iterator[tuple[Any, int]]:
    for value in values:
        if isinstance(value, list):
            yield from _leaves(value, depth + 1)
        else:
            yield value, depth
