"""The values of call-style cases: read leniently, written as one JSON value per line."""

import json
import re
import sys
from collections.abc import Sequence
from typing import Any

from judge.model import bounds
from judge.model.problem import Function, ValueType

_STRING = r""""[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'"""
_STRUCTURE = re.compile(_STRING + r"|[\[\](){}\n]")
_FOREIGN_WORD = re.compile(_STRING + r"|\b(?:true|false|null)\b")
_PYTHON_WORDS = {"true": "True", "false": "False", "null": "None"}
_INTEGER_BITS = {"int": 32, "long": 64}
_OTHER_KINDS: dict[str, set[type]] = {"float": {int, float}, "bool": {bool}, "string": {str}}

# Python's own limit is 4,300 digits. No user's code runs in this process, so none sees the change.
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(bounds.INTEGER_DIGITS)


def parse_values(text: str) -> list[Any]:
    """Every value in the text; each begins on its own line. Raises ValueError with the cause."""
    values = []
    start = depth = 0
    text += "\n"
    for match in _STRUCTURE.finditer(text):
        mark = text[match.start()]
        if mark in "[({":
            depth += 1
            if depth > bounds.NESTING:
                raise ValueError(bounds.TOO_DEEP)
        elif mark in "])}":
            depth -= 1
        elif mark == "\n" and depth <= 0:
            if piece := text[start : match.start()].strip():
                values.append(_parse(piece))
            start, depth = match.end(), 0
    if depth > 0:
        raise ValueError("a bracket is never closed")
    return values


def parse_value(text: str) -> Any:
    values = parse_values(text)
    if len(values) != 1:
        raise ValueError(f"one value is needed, but there are {len(values)}")
    return values[0]


def dump_value(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def dump_values(values: Sequence[Any]) -> bytes:
    return "".join(dump_value(value) + "\n" for value in values).encode(errors="backslashreplace")


def check_arguments(values: Sequence[Any], function: Function) -> None:
    """Raises ValueError unless the values fit the declared parameters, if any are."""
    if function.style == "design":
        check_calls(values)
        return
    parameters = function.parameters
    if parameters and len(values) != len(parameters):
        names = ", ".join(parameter.name for parameter in parameters)
        raise ValueError(f"it holds {len(values)} values, but one line each is needed for {names}")
    for value, parameter in zip(values, parameters, strict=False):
        may_be_wider = function.inferred and parameter.type.base == "int"
        allowed = ValueType("long", parameter.type.depth) if may_be_wider else parameter.type
        if not has_type(value, allowed):
            raise ValueError(f"{parameter.name} is not of type {parameter.type}")


def has_type(value: Any, wanted: ValueType) -> bool:
    base, level = wanted.base, [value]
    for _ in range(wanted.depth):
        if not all(type(item) is list for item in level):
            return False
        level = level[0] if len(level) == 1 else [inner for item in level for inner in item]
    if base == "char":
        return all(type(item) is str and len(item) == 1 for item in level)
    if base == "ListNode":
        return has_type(level, ValueType("int", 2))
    if base == "TreeNode":
        return all(type(item) is int or is_level_order(item) for item in level)
    kinds = set(map(type, level))
    if base not in _INTEGER_BITS:
        return kinds <= _OTHER_KINDS[base]
    bound = 1 << (_INTEGER_BITS[base] - 1)
    whole = kinds <= {int} or (kinds <= {int, float} and all(item % 1 == 0 for item in level))
    return whole and min(level, default=0) >= -bound and max(level, default=0) < bound


def is_level_order(value: Any) -> bool:
    """Whether this lists a binary tree by levels, with null for each missing child."""
    if type(value) is not list:
        return False
    places = 1
    for item in value:
        if item is not None and (places <= 0 or not isinstance(item, (int, str))):
            return False
        places += -1 if item is None else 1
    return True


def check_calls(values: Sequence[Any]) -> None:
    """Raises ValueError unless the values are a design's names and argument lists."""
    names, arguments = values if len(values) == 2 else (None, None)
    if not (
        names
        and has_type(names, ValueType("string", 1))
        and type(arguments) is list
        and [type(each) for each in arguments] == [list] * len(names)
    ):
        raise ValueError("two lines are needed: the names called, and an argument list for each")


def _parse(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError:
        pass
    except ValueError:
        raise ValueError(
            f"an integer has more than the limit of {bounds.INTEGER_DIGITS:,} digits"
        ) from None
    import ast

    python = _FOREIGN_WORD.sub(lambda match: _PYTHON_WORDS.get(match[0], match[0]), text)
    refusal = ValueError(
        f"{text[:40]!r} is not a JSON value; give each value a line, and text its quotes"
    )
    # The parser takes hundreds of bytes a token, so only a typed-in size may use Python's syntax.
    if len(python) > bounds.SOURCE_BYTES:
        raise refusal
    try:
        value = ast.literal_eval(python)
        if isinstance(value, tuple) and not python.startswith("("):
            raise refusal  # `1, 2` and `150,000` are ambiguous.
        return json.loads(json.dumps(value))
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        raise refusal from None
