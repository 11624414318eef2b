"""Stress and generate on a problem that has a description and no programs."""

import pytest

RULES = "1 <= N <= 50,000\n    1 <= A <= 10^9"
RIGHT = "input()\nprint(max(map(int, input().split())))\n"
SKIPS_LAST = "input()\na = list(map(int, input().split()))\nprint(max(a[:-1] or a))\n"
READ = "n = int(input())\na = list(map(int, input().split()))\n"


def problem(space, rules=RULES, more="", **programs):
    layout = "input:\n  layout: |\n    N\n    A[N]"
    spec = f"limits: {{time: 0.3}}\n{more}\n{layout}\n  rules: |\n    {rules}"
    space.problem("top", {"sample-1": ("2\n5 3\n", "5\n")}, spec, **programs)


def stress(space, text, *arguments, **settings):
    space.write("mine.py", text)
    return space.json("stress", "mine.py", *arguments, "-p", "top", "--seed", 1, **settings)


def test_the_counterexample_is_smallest_certain_and_kept(space):
    problem(space, reference_py=RIGHT)
    found = stress(space, SKIPS_LAST, status=1)
    assert (found["input"], found["certain"], found["answers_checked"]) == ("2\n1 2\n", True, True)
    space.judge("add", "top", "found", "--input", found["input_file"], status=0)
    assert space.read("testcases/top/found.out") == "2\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "more", "doubt"),
    [(RULES + "\n    sorted(-A)  # guessed", "", "guessed"),
     (RULES + "\n    ? A has a peak.", "", "a peak"),
     (RULES, "many_answers: true", "several answers")],
)  # fmt: skip
def test_a_doubt_makes_it_only_possible(space, rules, more, doubt):
    problem(space, rules, more, reference_py=RIGHT)
    assert stress(space, SKIPS_LAST)["certain"] is False
    shown = space.judge("stress", "mine.py", "-p", "top", status=1).stdout
    assert "possible counterexample" in shown and doubt in shown


@pytest.mark.slow
def test_with_no_reference_it_finds_crashes_and_slowness(space):
    problem(space)
    crash = stress(space, READ + "print(max(a[1], *a))")
    assert (crash["verdict"], crash["input"], crash["answers_checked"]) == ("RE", "1\n1\n", False)
    slow = stress(space, READ + "print(max(max(a[i:]) for i in range(n)))")
    assert (slow["verdict"], slow["certain"]) == ("TLE", True) and slow["largest_bytes"] > 10**5
    space.write("mine.py", SKIPS_LAST)
    shown = space.judge("stress", "mine.py", "-p", "top", "--rounds", 9, status=0).stdout
    assert "answers were not checked" in shown


@pytest.mark.slow
def test_two_solutions_are_compared_and_neither_is_blamed(space):
    problem(space)
    space.write("solutions/top/other.py", SKIPS_LAST)
    for arguments in ([], ["solutions/top/other.py"]):
        found = stress(space, RIGHT, *arguments, status=1)
        assert (found["input"], found["expected"], found["got"]) == ("2\n1 2\n", "1\n", "2\n")
        assert not found["certain"] and found["compared_with"] == "solutions/top/other.py"


def test_a_slow_reference_does_not_keep_the_largest_from_being_tried(space):
    problem(space, reference_py=READ + "if n > 999: raise MemoryError\nprint(max(a))")
    found = stress(space, READ + "assert n < 50000\nprint(max(a))", "--shrink-seconds", 0)
    assert (found["verdict"], found["answers_checked"]) == ("RE", True)


def test_inputs_that_the_reference_or_the_rules_refuse_are_dropped(space):
    reference = READ + "assert n != 4\nprint(-1 if n == 3 else max(a))"
    problem(space, RULES + "\n    answer != -1", reference_py=reference)
    assert stress(space, READ + "print(0 if n in (3, 4) else max(a))", "--rounds", 23, status=0)
    space.write("solutions/top/reference.py", "raise ValueError")
    assert stress(space, RIGHT, "--rounds", 3, status=2)["verdict"] == "JE"


def test_a_case_is_checked_but_not_against_a_guess(space):
    problem(space, "1 <= N <= 5\n    1 <= A <= 9  # guessed", reference_py=RIGHT)
    space.judge("add", "top", "large", stdin="1\n10\n", status=0)
    assert "N is 6, which breaks" in space.refusal("add", "top", "long", stdin="6\n1 1 1 1 1 1\n")
    problem(space, "1 <= N <= 5\n    1 <= B")
    assert "problem.yaml:10: input:" in space.refusal("add", "top", "any", stdin="1\n1\n")


def test_an_older_problem_gets_a_draft_and_keeps_its_files(space):
    space.problem("top", {"sample-1": ("3\n5 3 4\n", "5\n")}, reference_py=RIGHT)
    space.write("problems/top/statement.md", "## Input\n\nThe first line has N (1 ≤ N ≤ 100).\n")
    space.write("mine.py", SKIPS_LAST)
    before = space.files("problems"), space.read("problems/top/problem.yaml")
    shown = space.judge("stress", "mine.py", "-p", "top", status=1).stdout
    assert "layout: |" in shown and "FAIL WA" in shown
    assert (space.files("problems"), space.read("problems/top/problem.yaml")) == before


def test_generate_writes_strong_cases_once_and_overwrites_nothing(space):
    problem(space, "1 <= N <= 500\n    1 <= A <= 10^9", reference_py=RIGHT)
    space.write("problems/top/cases/edge-1.in", "1\n77\n")
    space.judge("generate", "top", status=0)
    files = space.files("problems/top/cases")
    assert space.read("problems/top/cases/edge-1.in") == "1\n77\n" and "edge-1.out" not in files
    assert space.read("problems/top/cases/largest-1.in").startswith("500\n")
    assert space.submit("a.py", SKIPS_LAST, problem="top")["verdict"] == "WA"
    assert space.submit("a.py", RIGHT, problem="top")["verdict"] == "AC"
    assert "already" in space.judge("generate", "top", status=0).stdout
    assert space.files("problems/top/cases") == files


@pytest.mark.slow
def test_the_suggested_steps_work_with_a_reference_from_the_command_line(space):
    space.problem("twice", {"sample-1": ("2\n", "4\n")}, "input: {layout: N, rules: 1 <= N <= 9}")
    space.write("mine.py", "n = int(input())\nprint(n + 2)\n")
    space.write("sure.py", "n = int(input())\nprint(n * 2)\n")
    said = space.judge(
        "stress", "mine.py", "-p", "twice", "--reference", "sure.py", status=1
    ).stdout
    add, hint = (line.split()[1:] for line in said.split("\n") if line.startswith("    judge "))
    assert "Look at line 2" in space.judge(*hint, status=1).stdout
    space.judge(*add)
    given, answer = (int(space.read(f"testcases/twice/found.{end}")) for end in ("in", "out"))
    assert answer == 2 * given != 4
