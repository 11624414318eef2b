"""Separates the tests of an input: `T` and then `T times:` or `T lines:`, or only `10 times:`."""

from itertools import pairwise

from judge.inputs.check.validation import read
from judge.inputs.notation.description import Description
from judge.inputs.notation.layout import Block, Rows
from judge.model.errors import InvalidInput


def separate_tests(description: Description, data: bytes) -> list[bytes]:
    """Return each test's lines as they were written, or [] if the tests share more than a count."""
    *before, tests = description.root.parts
    first = tests.parts[0] if isinstance(tests, Block) else tests
    if not (tests.count and isinstance(first, Rows) and first.variables):
        return []
    if before and not begins_with_test_count(description):
        return []
    try:
        scope = read(description, data)
    except InvalidInput:  # A guessed layout need not fit every case.
        return []
    lines = data.splitlines(keepends=True)
    if isinstance(tests, Rows):
        return lines[len(before) :]
    starts = [turn[f"@{first.variables[0].name}"] - 1 for turn in scope[tests.key]]
    return [b"".join(lines[start:end]) for start, end in pairwise([*starts, len(lines)])]


def begins_with_test_count(description: Description) -> bool:
    """Whether the input is a line with the number of tests, and then the tests."""
    match description.root.parts:
        case [Rows(count=None, forms=[[_]], variables=[count]), tests] if tests.count:
            return tests.count.text == count.name and not count.length
    return False
