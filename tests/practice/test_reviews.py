"""Reviews: when a solved problem returns, and how `next` and `list` bring it back."""

from collections import Counter
from datetime import date, timedelta

import pytest
from harness import ROOT, SUM
from promised import attempts, lay_out

FIRST_DAY = date(2027, 3, 1)
CASES = {"sample-1": ("1 2\n", "3\n"), "2": ("20 22\n", "42\n")}
WRONG = "print(3)"
MISTAKES = "mistakes: [{id: subtracts, advice: Add., edits: [{find: sum(, replace: 0-sum(}]}]"


@pytest.fixture
def course(space):
    for order, name in enumerate(("clean", "failed", "hinted", "peeked", "later"), 1):
        space.problem(name, CASES, f"track: basics\norder: {order}", mistakes_yaml=MISTAKES)
        space.write(f"problems/{name}/solutions/reference.py", SUM)
        space.write(f"problems/{name}/hints.md", "1. Add.\n")
        space.write(f"problems/{name}/editorial.md", "Add them.\n")
    space.problem("brought", CASES)
    return on_day(space, 0)


def on_day(space, day, time="09:00"):
    space.environment["JUDGE_NOW"] = f"{FIRST_DAY + timedelta(day)}T{time}"
    return space


def attempt(space, problem, text=SUM):
    space.write(f"solutions/{problem}/mine.py", text)
    space.judge("run", "-p", problem, "--quick", "-j", 1, status=int(text != SUM))


def solve_as_named(space, problem):
    if problem == "failed":
        attempt(space, problem, WRONG)
    elif flag := {"hinted": "--hint", "peeked": "--editorial"}.get(problem):
        space.judge("show", problem, flag, status=0)
    attempt(space, problem)


def due_days(space, *flags):
    listed = space.json("list", *flags)["problems"]
    return {p["id"]: (date.fromisoformat(p["due"]) - FIRST_DAY).days for p in listed if p["due"]}


def chosen(space, *flags):
    report = space.json("next", *flags, status=0)
    return report["problem"], report["reason"]


@pytest.mark.slow
def test_six_weeks_of_study(course):
    """Each day is studied morning and night, and each problem always goes as its name says."""
    met = []
    for day in range(42):
        for time in ("00:05", "23:55"):
            on_day(course, day, time)
            while (choice := chosen(course))[0]:
                met.append((day, *choice))
                assert len(met) < 150
                assert course.read(f"solutions/{choice[0]}/mine.py") != SUM
                solve_as_named(course, choice[0])
        assert due_days(course, "--due") == {}
    assert max(Counter((day, problem) for day, problem, _ in met).values()) == 1
    assert {reason for day, _, reason in met if day} == {"review"}
    days = {name: [day for day, problem, _ in met if problem == name] for _, name, _ in met}
    assert days["peeked"][1] < days["failed"][1] == days["hinted"][1] < days["clean"][1]
    assert len(days["peeked"]) > len(days["failed"]) > len(days["clean"]) > 2
    first, second, third = days["clean"][:3]
    assert third - second > second - first
    assert len(course.files("solutions/clean/earlier")) == len(days["clean"]) - 1


def test_help_and_failures_bring_a_problem_back_sooner(course):
    for problem in ("clean", "failed", "hinted", "peeked", "brought"):
        solve_as_named(course, problem)
    attempt(course, "later", WRONG)
    assert due_days(course) == {"brought": 4, "clean": 4, "failed": 2, "hinted": 2, "peeked": 1}
    assert "The next is on 2027-03-02" in course.judge("list", "--due", status=0).stdout
    on_day(course, 2)
    assert course.judge("list", "--due", "--ids").stdout.split() == ["peeked", "failed", "hinted"]
    assert "3 due for review: judge list --due" in course.judge("list").stdout


def test_a_review_comes_after_the_problem_in_hand_and_starts_blank(course):
    attempt(course, "clean")
    assert chosen(course) == ("failed", "new")
    assert chosen(on_day(course, 9)) == ("failed", "unfinished")
    attempt(course, "failed")
    shown = course.judge("next", status=0).stdout
    assert "This is a review" in shown and "solutions/clean/earlier/mine-1.py" in shown
    assert course.read("solutions/clean/earlier/mine-1.py") == SUM
    assert "still the starter" in course.refusal("run", "-p", "clean")
    assert chosen(course) == ("clean", "unfinished")
    attempt(course, "clean")
    assert chosen(course) == ("hinted", "new")


def test_a_brought_problem_is_reviewed_even_without_a_course(space):
    space.problem("brought", CASES)
    attempt(on_day(space, 0), "brought")
    assert chosen(on_day(space, 4)) == ("brought", "review")
    assert chosen(space) == ("brought", "unfinished")
    attempt(space, "brought")
    assert "The next review is due on 2027-" in space.judge("next", status=0).stdout


def test_a_track_keeps_to_its_own_reviews(course):
    attempt(course, "brought")
    assert chosen(on_day(course, 4), "--track", "basics") == ("clean", "new")


def test_only_a_pass_from_a_blank_file_is_a_review(course):
    attempt(course, "clean")
    course.judge("show", "clean", "--editorial", status=0)  # to compare with the model
    attempt(on_day(course, 4), "clean", WRONG)
    attempt(course, "clean")
    assert due_days(course) == {"clean": 4}
    attempt(on_day(course, 0), "later")
    for problem in ("clean", "later"):
        on_day(course, 4).judge("start", problem, "--again", status=0)
        attempt(course, problem)
    assert (days := due_days(course))["clean"] == days["later"] > 14


def test_old_code_in_another_file_does_not_end_a_review(course):
    course.submit("first.py", SUM, problem="clean", status=0)
    attempt(course, "clean")
    assert chosen(on_day(course, 4)) == ("clean", "review")
    course.submit("first.py", SUM, problem="clean", status=0)
    course.judge("run", "solutions/clean/earlier/mine-1.py", status=0)
    assert (due_days(course), chosen(course)) == ({"clean": 4}, ("clean", "unfinished"))
    course.submit("new.py", SUM + "# anew", problem="clean", status=0)
    assert due_days(course)["clean"] > 14


def test_a_pass_that_stress_refutes_was_a_failure(course):
    spec = course.read("problems/clean/problem.yaml")
    course.write("problems/clean/problem.yaml", spec + "input:\n layout: a b\n rules: 0<=a,b<=99")
    course.write("solutions/clean/mine.py", "print(3 if input() == '1 2' else 42)")
    course.judge("run", "-p", "clean", status=0)
    course.judge("stress", "solutions/clean/mine.py", "--quick", "--seed", 1, status=1)
    assert due_days(course) == {}
    attempt(course, "clean")
    assert due_days(course) == {"clean": 2}


def test_days_follow_the_local_calendar(course):
    course.environment["TZ"] = "KST-9"
    attempt(on_day(course, 0, "00:30"), "clean")
    assert due_days(course) == {"clean": 4}


def test_the_list_ends_with_repeated_mistakes(course):
    subtracts = SUM.replace("sum(", "-sum(")
    for _ in range(2):
        course.submit("a.py", subtracts, "--quick", problem="clean")
    assert course.json("list")["repeated_mistakes"] == []
    attempt(course, "later", subtracts)
    closing = "Repeated mistake: subtracts, 2 times, in later, clean.\n"
    assert course.judge("list").stdout.endswith(closing)


@pytest.mark.parametrize("release", ["023a1a8", "61624a6"])
def test_an_older_history_gains_reviews_and_opens_whole(space, release):
    folder = ROOT / "tests/promises" / release
    history = lay_out(space, folder).root / ".judge/history.sqlite3"
    before = attempts(folder / "history.sqlite3")
    solved = {row[2] for row in before if row[6] == "AC"}
    assert solved and due_days(on_day(space, 0), "--due").keys() == solved
    assert history.read_bytes() == (folder / "history.sqlite3").read_bytes()
    problem, reason = chosen(space)
    assert problem in solved and reason == "review"
    space.judge("exam", "start", "pccp", "--problems", problem, status=0)
    space.judge("exam", "finish", status=0)
    assert attempts(history) == before


def test_a_bad_clock_is_refused(course):
    assert "JUDGE_NOW is 'soon'" in course.refusal("next", env={"JUDGE_NOW": "soon"})
