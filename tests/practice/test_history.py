import contextlib
import sqlite3

import pytest
from harness import ROOT, SUM

HISTORY = ".judge/history.sqlite3"


def standing(space, problem="sum"):
    return next(each for each in space.json("list")["problems"] if each["id"] == problem)


def test_list_follows_the_attempts(adder):
    assert standing(adder)["attempts"] == 0
    adder.submit("mine.py", "print(3)")
    assert "retry (WA)" in adder.judge("list").stdout
    result = adder.submit("mine.py", SUM)
    now = standing(adder)
    assert (now["solved"], now["retry"], now["attempts"]) == (True, False, 2)
    assert now["best_ms"] == max(case["cpu_ms"] for case in result["cases"])
    adder.submit("other.py", "1 / 0")
    shown = adder.judge("list").stdout
    assert "solved, retry (RE)" in shown and "1 of 1 solved. To retry: sum" in shown


@pytest.mark.slow
def test_only_the_users_whole_attempts_count(bundled):
    bundled.write("mine.py", "print(1)")
    bundled.judge("run", "solutions/marble-path", "--all", status=0)
    bundled.judge("run", "mine.py", "-p", "marbles", "--only", "sample-1")
    bundled.judge("run", "mine.py", "-p", "treasure", "--time-limit", "9")
    assert not any(each["attempts"] for each in bundled.json("list")["problems"])


def test_judging_everything_again_is_no_new_attempt(adder):
    adder.write("solutions/sum/mine.py", SUM)
    for _ in range(2):
        adder.judge("run", status=0)
    assert standing(adder)["attempts"] == 1
    adder.write("testcases/sum/new.in", "1 1\n")
    adder.write("testcases/sum/new.out", "3\n")
    adder.judge("run", status=1)
    assert standing(adder)["retry"]


def test_locked_history_blocks_no_verdict(adder):
    adder.submit("mine.py", SUM)
    with contextlib.closing(sqlite3.connect(adder.root / HISTORY)) as other:
        other.execute("BEGIN EXCLUSIVE")
        done = adder.judge("run", "mine.py", "-p", "sum", status=0)
    assert "PASS" in done.stdout and "history.sqlite3: is locked" in done.stderr
    assert standing(adder)["attempts"] == 1


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda data: b"not a database" * 99, "is damaged"),
        (lambda data: data[:5000], "is damaged"),
        (lambda data: data[:63] + b"\x02" + data[64:], "has format 2"),
    ],
)
def test_unreadable_history_is_reported_and_kept(adder, damage, words):
    adder.submit("mine.py", SUM)
    damaged = damage((adder.root / HISTORY).read_bytes())
    adder.write(HISTORY, damaged)
    for command in (("run", "mine.py", "-p", "sum"), ("list",)):
        assert words in adder.judge(*command, status=0).stderr
    assert (adder.root / HISTORY).read_bytes() == damaged


def test_format_1_opens_whole(adder):
    (adder.root / ".judge").mkdir()
    with contextlib.closing(sqlite3.connect(adder.root / HISTORY)) as database:
        database.executescript((ROOT / "tests/history-format-1.sql").read_text())
    adder.submit("mine.py", "print(0)")
    now = standing(adder)
    assert (now["attempts"], now["best_ms"], now["last_verdict"]) == (3, 2.5, "WA")


def test_git_is_told_to_ignore_the_history(adder):
    adder.submit("a.py", SUM)
    assert adder.read(".judge/.gitignore") == "*\n"


@pytest.mark.slow
def test_samples_alone_do_not_solve_a_problem_and_stress_can_refute_it(space):
    spec = "input: {layout: a b, rules: '-9 <= a, b <= 9'}"
    space.problem("sum", {"sample-1": ("1 2\n", "3\n")}, spec)
    space.write("sure.py", SUM)
    space.submit("mine.py", SUM.replace("print(", "print(abs(") + ")")

    def status():
        now, row = standing(space), space.judge("list").stdout.splitlines()[2]
        assert now["solved"]
        return now["samples_only"], now["retry"], row

    assert status()[:2] == (True, False) and "samples only" in status()[2]
    space.judge("stress", "mine.py", "-p", "sum", "--reference", "sure.py", status=1)
    for _ in range(2):  # Passing the samples again changes nothing.
        assert status()[1] and standing(space)["refuted"] and "retry (WA in stress)" in status()[2]
        assert "0 of 1 solved. To retry: sum" in space.judge("list").stdout
        space.judge("run", "mine.py", "-p", "sum", status=0)
    space.write("testcases/sum/minus.in", "-1 0\n")
    space.write("testcases/sum/minus.out", "-1\n")
    space.submit("mine.py", SUM)
    assert status()[:2] == (False, False) and "solved" in status()[2]


@pytest.mark.slow
def test_a_refutation_by_a_wrong_reference_is_withdrawn(space):
    spec = "input: {layout: a b, rules: '-9 <= a, b <= 9'}"
    space.problem("sum", {"sample-1": ("1 2\n", "3\n")}, spec)
    space.submit("mine.py", SUM)
    for reference, is_refuted in (("print(3)", True), (SUM, False)):
        space.write("brute.py", reference)
        space.judge("stress", "mine.py", "-p", "sum", "--reference", "brute.py", "--rounds", 3)
        assert standing(space)["refuted"] == is_refuted
