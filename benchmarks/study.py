"""How soon `next`, `list` and `show` answer, with the whole course and a long history."""

import contextlib
import json
import random
import sqlite3
import time
from pathlib import Path

from benchmarks import stage
from benchmarks.measure import Job, against, measure, print_row, race

_ATTEMPTS, _DAYS = 5_000, 200
_ATTEMPTS_PER_SITTING = 5  # from a blank file to a pass
_ONE_CASE = "One a+b case, Python"


def report(scratch: Path) -> None:
    workspace, lone = scratch / "course", scratch / "one-case"
    measure(Job([stage.JUDGE, "init", str(workspace)], scratch))
    first = measure(Job([stage.JUDGE, "next", "--format", "json"], workspace))  # makes the history
    problem = json.loads(first.output)["problem"]
    _fill_history(workspace)
    stage.write(lone / "problems/sum/problem.yaml", "title: Sum\n")
    stage.write_sums(lone / "problems/sum/cases", 1)
    stage.write(lone / "a.py", stage.PYTHON_SUM)
    history = workspace / ".judge/history.sqlite3"
    filled = history.read_bytes()

    def job(*words: str) -> Job:
        # `next` begins a review, and would have less to do while that is in hand.
        return Job([stage.JUDGE, *words], workspace, before=lambda: history.write_bytes(filled))

    jobs = {
        _ONE_CASE: Job([stage.JUDGE, "run", "a.py", "-p", "sum", "-j", "2"], lone),
        "`judge next`": job("next"),
        "`judge list`": job("list"),
        "`judge show`": job("show", problem),
    }
    figures = race(jobs, rounds=11)
    print_row("Work", "practice-judge", "÷ one case", "Target", is_header=True)
    for title, each in figures.items():
        ratio = each.wall / figures[_ONE_CASE].wall
        target = "" if title == _ONE_CASE else against(ratio < 2, "under 2")
        print_row(title, each, f"{ratio:.2f}", target)


def _fill_history(workspace: Path) -> None:
    """Add sittings on every problem, up to today: a blank file, four failures and a pass."""
    problems = sorted(folder.name for folder in (workspace / "problems").iterdir())
    rng, start = random.Random(1), time.time() - _DAYS * 86_400
    database = sqlite3.connect(workspace / ".judge/history.sqlite3")
    with contextlib.closing(database), database:
        for number in range(_ATTEMPTS):
            sitting, step = divmod(number, _ATTEMPTS_PER_SITTING)
            problem = problems[sitting % len(problems)]
            moment = int(start + number * _DAYS * 86_400 / _ATTEMPTS)
            file = f"solutions/{problem}/mine.py"
            if step == 0:
                event = moment, problem, file, number
                database.execute("INSERT INTO events VALUES (NULL, ?, ?, 'again', ?, ?)", event)
            has_passed = step == _ATTEMPTS_PER_SITTING - 1
            result = ("AC", 20, None) if has_passed else ("WA", 15, f"slip-{rng.randrange(9)}")
            database.execute(
                "INSERT INTO attempts VALUES (NULL, ?, ?, ?, 'python', ?, ?, ?, 20, 9.0, 9.0, ?)",
                (moment, problem, file, rng.randbytes(16).hex(), *result),
            )
