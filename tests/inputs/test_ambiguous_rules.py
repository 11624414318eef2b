"""A rule that can be read two ways is read as it was meant, or refused with its line."""

import pytest
from descriptions import described

from judge.inputs.check.validation import check
from judge.inputs.notation.patterns import Pattern
from judge.model.errors import BadFile, InvalidInput


def allows(description, text):
    try:
        check(description, f"{text}\n".encode())
    except InvalidInput:
        return False
    return True


@pytest.mark.parametrize(
    ("layout", "rules", "good", "bad"),
    [
        ("n l r", "1 <= l, r <= n <= 20", ["2 2 1", "20 1 20"], ["1 2 1", "5 1 0", "21 1 1"]),
        ("n l r", "1 <= n <= 9\n1 <= l, r <= n", ["2 2 1"], ["1 2 1", "5 1 0"]),
        ("k l r", "0 <= k <= l, r <= 9", ["2 2 9"], ["2 10 3", "2 3 1"]),
        ("n m", "1 <= n <= 5, 2 <= m <= 9", ["1 9", "5 2"], ["6 2", "1 1"]),
    ],
)
def test_every_name_in_a_list_is_bounded_on_both_sides(layout, rules, good, bad):
    description = described(layout, rules)
    assert [text for text in good + bad if allows(description, text)] == good


@pytest.mark.parametrize("start", ["", ">"])
def test_rules_without_a_bar_keep_their_lines(space, start):
    spec = f"input:\n  layout: N M\n  rules: {start}\n    1 <= N <= 5\n    -3 <= M <= 9"
    space.problem("sum", {"sample-1": ("5 -3\n", "2\n")}, spec)
    space.judge("add", "sum", "edge", "--answer", "14", stdin="5 9\n", status=0)
    assert "`-3 <= M <= 9`" in space.refusal("add", "sum", "low", "--answer", "0", stdin="4 -4\n")


def test_a_pasted_bullet_is_refused_with_its_line():
    with pytest.raises(BadFile, match="bullet") as caught:
        described("N M", "1 <= M <= 5\n- 1 <= N <= 5")
    assert caught.value.line == 102
    assert allows(described("N", "-1 <= N <= 5"), "-1")


@pytest.mark.parametrize(
    ("pattern", "good", "bad"),
    [("[!-~]+", "a#Z-", "a b"), ("[+-9]", "/", "*"), ("[+-]", "-", ","), ("[^x].", "ax", "xa")],
)
def test_a_range_in_a_pattern_may_be_of_any_characters(pattern, good, bad):
    assert Pattern(pattern).matches(good) and not Pattern(pattern).matches(bad)


def test_an_alphabet_may_be_a_range_of_signs():
    assert allows(described("s", 's in "!-~"\n1 <= len(s) <= 5'), "a#Z")
