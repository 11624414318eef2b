"""Points by groups of cases, in `run` and in `verify`."""

import pytest
from harness import SUM

CASES = {"sample-1": ("1 2\n", "3\n"), "Big-1": ("50 50\n", "100\n"), "small": ("2 2\n", "4\n")}
GROUPS = "groups:\n  accuracy: {points: 60}\n  efficiency: {points: 40, cases: big-*}\n"
SMALL_ONLY = "print(min(9, sum(map(int, input().split()))))"


def scores(result):
    return [(g["name"], g["passed"], g["cases"], g["score"]) for g in result["groups"]]


def test_a_group_earns_all_of_its_points_or_none(space):
    space.problem("sum", CASES, GROUPS)
    space.judge("add", "sum", "mine", "--answer", "20", stdin="10 10", status=0)
    result = space.submit("a.py", SMALL_ONLY, "--quick")
    assert scores(result) == [("accuracy", 2, 2, 60), ("efficiency", 0, 1, 0)]
    assert [case["name"] for case in result["cases"]] == [
        "sample-1",
        "small",
        "Big-1",
        "added/mine",
    ]
    assert "Points: accuracy 60, efficiency 40" in space.judge("show", "sum").stdout
    shown = space.judge("run", "a.py", "-p", "sum", "--quick", status=1).stdout
    assert "Score: 60 of 100 (accuracy 2/2, efficiency 0/1)." in shown
    assert [each[-1] for each in scores(space.submit("a.py", SUM))] == [60, 40]


def test_cases_that_did_not_run_are_neither_won_nor_lost(space):
    space.problem("sum", CASES, GROUPS)
    result = space.submit("a.py", "print(3)", "--fail-fast", "--quick")
    assert scores(result) == [("accuracy", 1, 2, 0), ("efficiency", 0, 1, None)]
    assert "at least 0 of 100" in space.judge("run", "a.py", "-p", "sum", "--fail-fast").stdout
    assert space.submit("a.py", SUM, "--only", "small")["groups"] == []


def test_verify_finds_an_empty_group_and_a_case_in_none(space):
    space.problem("sum", CASES, "groups: {a: {points: 1, cases: [s*]}, b: {points: 1, cases: x}}")
    [found] = space.json("verify", status=1)["problems"]
    assert [fault.split(",")[0] for fault in found["faults"]] == [
        "no group takes Big-1",
        "the group b has no case",
    ]


@pytest.mark.parametrize(
    ("groups", "words"),
    [
        ("{a: {points: 1}, b: {points: 2}}", "only one group can take the rest"),
        ("{a: {cases: x}}", "needs a value for 'points'"),
        ("{a: {points: -1}}", "points must be a whole number"),
        ("[a, b]", "groups must be `key: value` lines"),
    ],
)
def test_bad_groups_are_refused_with_their_line(space, groups, words):
    space.problem("sum", CASES, f"groups: {groups}")
    assert "problem.yaml:2: " in (error := space.refusal("show", "sum")) and words in error
