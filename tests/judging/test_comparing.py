"""The built-in comparisons, and what they say."""

import pytest

from judge.judging.compare import compare_text
from judge.judging.compare.values import compare_values
from judge.model.problem import Blob, Comparison, Tolerance

LINES, TOKENS, EXACT = (Comparison(mode) for mode in ("lines", "tokens", "exact"))
CLOSE = Comparison("lines", Tolerance(1e-3, 1e-3))
LONG = "x" * 200_000


def complaint(got, expected, rules):
    return compare_text(Blob(data=got.encode()), Blob(data=expected.encode()), rules)


@pytest.mark.parametrize(
    ("got", "expected", "rules"),
    [
        ("1 2  \r\n3", "1 2\n3\n", LINES),
        ("1\n\n \n", "1 \n", LINES),
        ("", "\n", LINES),
        (" 7\n\n8", "7 8\n", TOKENS),
        ("7 \n", "7 \r\n", EXACT),
        ("yes", "YES", Comparison("tokens", ignore_case=True)),
        ("1.001 1001 nan", "1 1e3 nan", CLOSE),
        (f"{LONG} 1.0", f"{LONG}  1", CLOSE),
    ],
    ids=lambda value: str(value)[:20],
)
def test_accepted(got, expected, rules):
    assert complaint(got, expected, rules) is None


@pytest.mark.parametrize(
    ("got", "expected", "rules", "message"),
    [
        ("a\n1 2 40\n", "a\n1 2 4\n", LINES, "line 2, token 3: expected '4', got '40'"),
        ("7\n8\n", "7 8\n", LINES, "line 1: expected '7 8', got '7⏎'; only whitespace differs"),
        (" 7\n", "7\n", LINES, "line 1: expected '7', got ' 7'; only whitespace differs"),
        ("\n7\n", "7\n", LINES, "only whitespace differs"),
        ("7\t8", "7 8", LINES, r"got '7\t8'"),
        ("7\xa08", "7 8", LINES, r"got '7\xa08'"),
        ("yes", "YES", LINES, "expected 'YES', got 'yes'; only letter case differs"),
        ("7\\n8", "7\n8", LINES, "a literal \\n"),
        ("\ufeff7", "7", LINES, "byte-order mark"),
        ("1\n", "1\n2\n", LINES, "line 2: expected '2', but the output has ended"),
        ("1\n2\n", "1\n", LINES, "line 2: got '2', but the answer has ended"),
        ("", "1", LINES, "nothing was printed"),
        ("1", "", LINES, "got '1'"),
        ("1.0", "1", LINES, "expected '1', got '1.0'"),
        ("7", "7\n", EXACT, "expected '7⏎', got '7'; only whitespace differs"),
        ("1\n2 9", "1 2 3", TOKENS, "line 2, token 2: expected '3', got '9'"),
        ("1 2", "1 2 3", TOKENS, "expected '3', got nothing more"),
        ("1.002", "1", CLOSE, "off by 0.002, more than the tolerance"),
        ("1\n2", "1 2", CLOSE, "only whitespace differs"),
        ("nan", "1", CLOSE, "not a finite number"),
        ("inf", "1e308", CLOSE, "not a finite number"),
        ("1e999", "2e999", CLOSE, "expected '2e999'"),
        ("1_0", "10", CLOSE, "not a finite number"),
        ("1.0", "1", Comparison("exact"), "expected '1'"),
        ("1001", "1000", Comparison("tokens", Tolerance(absolute=1e-3)), "off by 1"),
        (f"{LONG}1", f"{LONG}2", LINES, "line 1, token 1"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_rejected(got, expected, rules, message):
    said = complaint(got, expected, rules)
    assert message in said and len(said) < 300


@pytest.mark.parametrize(
    ("got", "expected", "rules", "message"),
    [
        ("[1.0, [2]]", "[1,[2]]", LINES, None),
        ("54236070861376270", "5.423607086137627e16", LINES, None),
        ("54236070861376271", "5.423607086137627e16", LINES, "expected 5.423607086137627e+16"),
        ("[0.3334]", "[0.3333]", CLOSE, None),
        ("[true]", "[1]", LINES, "at [0]: expected 1, got true, which is a bool, not a number"),
        ("1", "true", CLOSE, "expected true, got 1, which is a number, not a bool"),
        ('"1"', "1", LINES, 'expected 1, got "1", which is a string, not a number'),
        ("9007199254740992.0", "9007199254740993", LINES, "expected 9007199254740993"),
        ("NaN", "1.0", CLOSE, "expected 1.0, got NaN"),
        ("[[1], [2, 3]]", "[[1], [2]]", LINES, "at [1]: expected a list of 1, got a list of 2"),
    ],
)
def test_values(got, expected, rules, message):
    said = compare_values(Blob(data=got.encode()), Blob(data=expected.encode()), rules, True)
    assert said is None if message is None else said.startswith(message)
