"""Infers the function's types from its examples.

A whole number is an int wherever the examples allow, as it mostly is on the site: a starter with a
wider type would hide an overflow. Where the examples suggest no type, none is declared.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from judge.inputs.values import has_type
from judge.model.problem import ValueType

_DEEPEST = 16  # as in problem.yaml


def function_spec(
    names: Sequence[str], columns: Sequence[list[Any]], notes: list[str]
) -> dict[str, Any]:
    """Return the `function` key of problem.yaml. The result is the last name and column."""
    types = [type_of(column) for column in columns[:-1]]
    pairs = list(zip(names, types, strict=False))
    returns = type_of(columns[-1])
    spec: dict[str, Any] = {"name": "solution", "inferred": True}
    if all(types):
        spec["parameters"] = [{"name": name, "type": kind} for name, kind in pairs]
        declared = ", ".join(f"{kind} {name}" for name, kind in pairs)
        result = f" → {returns}" if returns else ""
        notes.append(f"the examples suggest solution({declared}){result}")
    else:
        unknown = ", ".join(name for name, kind in pairs if not kind)
        notes.append(
            f"the examples show no single type for {unknown}, so the arguments of "
            f"solution({', '.join(names[:-1])}) are passed unchecked"
        )
    return spec | ({"returns": returns} if returns else {})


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
