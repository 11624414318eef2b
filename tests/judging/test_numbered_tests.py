"""A WA on several tests names the first `#tc` that differs, and shows that test alone."""

import pytest

GIVEN = "3\n2\n1 2\n3\n4 5 6\n1\n7\n"
ANSWER = "#1 3\n#2 15\n#3 7\n"
DESCRIBED = """input:
  layout: |
    T
    T times:
      N
      a[N]
  rules: |
    1 <= T, N <= 9
    0 <= a <= 9
"""
SUMS = """total = 0
for tc in range(1, int(input()) + 1):
    input()
    total %s sum(%s)
    print(f"#{tc} {total}")
"""
NUMBERS = "list(map(int, input().split()))"
READS_TWO, NEVER_RESETS = SUMS % ("=", NUMBERS + "[:2]"), SUMS % ("+=", NUMBERS)


def failure(space, code, spec="", given=GIVEN, answer=ANSWER):
    space.problem("sum", {"sample": (given, answer)}, spec)
    return space.submit("a.py", code, "--quick", status=1)["cases"][0]


@pytest.mark.parametrize(
    ("printed", "number"),
    [
        ("#1 3\n#2 14\n#3 8\n", 2),
        ("#1 3 \r\n#2 15\r\n#3 8", 3),
        ("#1 3\n#2 15\n", 3),
        ("#1 3\n#3 7\n", 2),
        ("#1 3\n2 15\n#3 7\n", 2),
        ("#1 3\n#1 15\n#1 7\n", 2),
        ("#0 3\n#1 15\n#2 7\n", 1),
        ("3\n15\n7\n", 1),
        ("", 1),
    ],
)
def test_the_first_test_to_differ_is_named(space, printed, number):
    case = failure(space, f"print({printed!r}, end='')")
    assert case["message"].startswith(f"#{number} is the first of 3 tests to differ: ")
    assert (case["test"]["number"], case["test"]["input"]) == (number, None)
    assert case["test"]["expected"] == ANSWER.splitlines(keepends=True)[number - 1]


@pytest.mark.parametrize(
    ("printed", "number"),
    [("#1 3\ndebug\n#2 15\n#3 7\n", 1), (ANSWER.replace("\n", "\n\n"), 1), (ANSWER + "#4 0", 3)],
)
def test_extra_lines_are_blamed_on_no_test(space, printed, number):
    case = failure(space, f"print({printed!r})", DESCRIBED)
    assert case["message"].startswith(f"#{number} is right, but extra lines follow it: ")
    assert (case["test"]["input"], case["test"]["passes_alone"]) == (None, False)


def test_an_answer_of_several_lines_and_a_tolerance_are_respected(space):
    answer, printed = "#1\n0.5\n1\n#2\n2\n3\n#3\n4\n", "#1\n0.5001\n1\n#2\n2\n#3\n5\n"
    test = failure(space, f"print({printed!r})", "tolerance: 0.01", answer=answer)["test"]
    assert (test["number"], test["got"]) == (2, "#2\n2\n")


@pytest.mark.parametrize("answer", ["#1 3\n", "#3 1\n#1 2\n", "#..\n#1.\n#2.\n", "3\n#1\n#2\n"])
def test_other_answers_are_not_taken_for_tests(space, answer):
    case = failure(space, "print(0)", answer=answer)
    assert "test" not in case and "differ:" not in case["message"]


def test_a_description_separates_the_test(space):
    case = failure(space, READS_TWO, DESCRIBED)
    assert (case["input"], case["expected"]) == (GIVEN, ANSWER)
    assert case["test"] == {
        "number": 2, "count": 3, "input": "3\n4 5 6\n", "expected": "#2 15\n", "got": "#2 9\n",
        "passes_alone": False,
    }  # fmt: skip
    shown = space.judge("run", "a.py", "-p", "sum", "--quick").stdout
    assert "  input of #2   expected   got\n  3             #2 15      #2 9\n  4 5 6\n\n" in shown
    for form in ("markdown", "junit", "html"):
        assert "input of #2" in space.judge("run", "a.py", "-p", "sum", "--format", form).stdout


def test_a_test_that_an_earlier_one_spoils_is_not_blamed(space):
    assert failure(space, NEVER_RESETS, DESCRIBED)["test"]["passes_alone"]
    assert "#2 passes as the only test" in space.judge("run", "a.py", "-p", "sum").stdout


@pytest.mark.parametrize(
    ("layout", "given", "alone"),
    [
        ("T\n    T lines: a", "3\n7\n8\n9\n", "8\n"),
        ("3 times:\n      a\n      b", "1\r\n2\r\n3\r\n4\r\n5\r\n6", "3\n4\n"),
        ("T a\n    T lines: b", "3 5\n7\n8\n9\n", None),  # Every test needs `a` too.
        ("T\n    T lines: a", "2\n7\n8\n", None),  # These lines are not the three tests.
    ],
)
def test_only_whole_tests_are_separated(space, layout, given, alone):
    spec = f"input:\n  layout: |\n    {layout}\n"
    assert failure(space, "print('#1 3')", spec, given)["test"]["input"] == alone
