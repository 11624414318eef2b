"""Compares the results of call-style problems as values."""

import contextlib
import json
import re
from typing import Any

from msgspec.structs import replace

from judge.inputs.values import dump_value, parse_value
from judge.judging.compare.numbers import distance, is_close
from judge.judging.compare.streams import first_difference
from judge.model import bounds
from judge.model.errors import ProblemFault
from judge.model.problem import MB, Blob, Comparison
from judge.workspace.files.text import clean_bytes, clean_chunks, raw_chunks, size_of

_SHOWN = 60
_FLOAT_DIGITS = 17
_LONG_DIGITS = re.compile(rf"[\d.]{{{_FLOAT_DIGITS + 2}}}")


class _LongFloat(float):
    """A number that was written with more digits than a float holds."""

    spelling: str


_NUMBERS = (int, float, _LongFloat)
_KINDS = {bool: "a bool", str: "a string", list: "a list"} | dict.fromkeys(_NUMBERS, "a number")


def read_answer(answer: Blob) -> Any:
    try:
        bounds.check_size(answer.path, size_of(answer), bounds.CALL_CASE_BYTES, "a call-style case")
        return _parse(clean_bytes(answer).decode())
    except ValueError as error:
        raise ProblemFault(f"{answer.path or 'the answer'}: {error}") from None


def compare_values(output: Blob, answer: Blob, rules: Comparison, returned: bool) -> str | None:
    """Return the difference, or None. `returned` is false if a script printed the value."""
    if (
        returned
        and size_of(output)
        and first_difference(raw_chunks(output), clean_chunks(answer)) is None
    ):
        return None
    expected = read_answer(answer)
    # Six bytes is the longest spelling of one character, so more cannot be the same value.
    if size_of(output) > 8 * size_of(answer) + MB:
        return f"expected {_shown(expected)}, got a far longer result"
    text = b"".join(raw_chunks(output)).decode(errors="backslashreplace").strip()
    if not text:
        return (
            "the program ended before the function returned" if returned else "nothing was printed"
        )
    try:
        got = parse_value(text) if returned else _parse(text)
    except ValueError:
        if not returned and text == expected:
            return None  # A script may print a string without quotes.
        return f"expected {_shown(expected)}, got {_shown(text)}, which is not one JSON value"
    if got is None and expected is not None and returned:
        return "the function returned nothing; is a `return` missing?"
    if rules.any_order or rules.any_inner_order:
        found = _difference(_in_order(got, rules), _in_order(expected, rules), rules, "")
        return found and f"with both sorted, {found}"
    found = _difference(got, expected, rules, "")
    if found and _differs_only_in_order(got, expected, rules):
        return f"{found}; only the order differs"
    return found


def _differs_only_in_order(got: Any, expected: Any, rules: Comparison) -> bool:
    unordered = replace(rules, any_order=True, any_inner_order=True)
    return not _difference(_in_order(got, unordered), _in_order(expected, unordered), rules, "")


def _in_order(value: Any, rules: Comparison) -> Any:
    """Sort the lists whose order does not matter."""
    if not isinstance(value, list):
        return value
    if rules.any_inner_order:
        value = [sorted(item, key=_sort_key) if isinstance(item, list) else item for item in value]
    return sorted(value, key=_sort_key) if rules.any_order else value


def _sort_key(value: Any) -> tuple[int, Any]:
    if isinstance(value, list):
        return 0, [*map(_sort_key, value)]
    return (1, value) if type(value) in _NUMBERS else (2, dump_value(value))


def _parse(text: str) -> Any:
    """Parse a value as `parse_value` does, but keep every digit of a long decimal."""

    def number(spelling: str) -> float:
        digits = spelling.lower().partition("e")[0].replace(".", "").lstrip("-0")
        if len(digits) <= _FLOAT_DIGITS:
            return float(spelling)
        value = _LongFloat(spelling)
        value.spelling = spelling
        return value

    value = parse_value(text)
    if "." in text and _LONG_DIGITS.search(text):
        with contextlib.suppress(ValueError):
            return json.loads(text, parse_float=number)
    return value


def _difference(got: Any, expected: Any, rules: Comparison, place: str) -> str | None:
    at = f"at {place}: " if place else ""
    if isinstance(got, list) and isinstance(expected, list):
        if not _plainly_equal(got, expected):
            for index, (ours, theirs) in enumerate(zip(got, expected, strict=False)):
                if found := _difference(ours, theirs, rules, f"{place}[{index}]"):
                    return found
        if len(got) != len(expected):
            return f"{at}expected a list of {len(expected)}, got a list of {len(got)}"
        return None
    if isinstance(got, dict) and isinstance(expected, dict) and got.keys() == expected.keys():
        inner = (_difference(got[key], expected[key], rules, f"{place}[{key!r}]") for key in got)
        return next(filter(None, inner), None)
    ours, theirs = _KINDS.get(type(got), ""), _KINDS.get(type(expected), "")
    if ours == theirs and _scalars_match(got, expected, rules):
        return None
    kinds = f", which is {ours}, not {theirs}" if ours and theirs and ours != theirs else ""
    return f"{at}expected {_shown(expected)}, got {_shown(got)}{kinds}"


def _plainly_equal(got: list[Any], expected: list[Any]) -> bool:
    """Whether two flat lists are equal, quickly. Bools are excluded, as Python has True == 1."""
    return got == expected and {*map(type, got), *map(type, expected)} <= {int, float, str}


def _scalars_match(got: Any, expected: Any, rules: Comparison) -> bool:
    kinds = {type(got), type(expected)}
    # A long number still equals the float that is nearest to it, unless a tolerance says how near.
    if got == expected and (_LongFloat not in kinds or (float in kinds and not rules.tolerance)):
        return True
    if isinstance(got, str):
        return rules.ignore_case and got.lower() == expected.lower()
    if type(got) not in _NUMBERS:
        return False
    ours, theirs = _spelling(got).encode(), _spelling(expected).encode()
    if rules.tolerance:
        return is_close(ours, theirs, rules.tolerance)
    # JavaScript spells a large float out, with zeros for the digits that it lacks.
    return type(got) is not float and distance(ours, theirs).is_zero()


def _spelling(number: float) -> str:
    if isinstance(number, _LongFloat):
        return number.spelling
    return repr(number) if isinstance(number, float) else dump_value(number)


def _shown(value: Any) -> str:
    value = value[:_SHOWN] if isinstance(value, (list, str)) else value
    text = value.spelling if isinstance(value, _LongFloat) else dump_value(value)
    return text if len(text) <= _SHOWN else text[:_SHOWN] + "…"
