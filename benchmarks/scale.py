"""How time and memory grow with the work, and what the everyday run costs."""

import json
from pathlib import Path
from statistics import median

from benchmarks import stage
from benchmarks.measure import Job, against, measure, print_row, race

_ONE_SECOND = (
    "rows = [[n] for n in range(1_000_000)]\nprint(sum(n % 7 for n in range(12_000_000)))\n"
)


def report(scratch: Path) -> None:
    print_row("Work", "practice-judge", "Target", is_header=True)
    stage.write(scratch / "sum.py", stage.PYTHON_SUM)
    stage.write(scratch / "large.py", stage.LARGE_OUTPUT)
    stage.write(scratch / "wrong.py", stage.LARGE_OUTPUT + "print(0)\n")
    for count in (1_000, 10_000):
        stage.write_sums(scratch / f"sums{count}", count)
        _row(f"{count:,} cases", scratch, "sum.py", f"sums{count}", rounds=1)
    for size in (2, 20):
        stage.write_large(scratch / f"large{size}", size)
        _row(f"A right output of {size} MB", scratch, "large.py", f"large{size}")
        _row(f"A wrong output of {size} MB", scratch, "wrong.py", f"large{size}", status=1)
    _everyday_run(scratch / "bundled")
    _reported_time(scratch)


def _row(title: str, folder: Path, file: str, cases: str, status: int = 0, rounds: int = 3) -> None:
    job = Job([stage.JUDGE, "run", file, "--cases", cases, "-j", "2"], folder, status)
    print_row(title, race({"": job}, rounds, warm_up=False)[""], "")


def _everyday_run(folder: Path) -> None:
    stage.copy_course(folder)
    again = Job([stage.JUDGE, "run", "-j", "2"], folder)
    first, second = race(
        {"first": Job([*again.argv, "--fresh"], folder), "second": again}, rounds=3
    ).values()
    print_row("`make judge`, with everything built", first, "")
    share = second.wall / first.wall
    print_row(
        "A second `make judge`", second, f"{share:.2f} of that; {against(share <= 0.15, '0.15')}"
    )


def _reported_time(folder: Path) -> None:
    stage.write(folder / "second.py", _ONE_SECOND)
    stage.write(folder / "empty.py", "")

    def reported(*arguments: str) -> float:
        argv = [stage.JUDGE, "run", *arguments, "--input", "/dev/null", "--format", "json"]
        return float(
            json.loads(measure(Job(argv, folder)).output)["results"][0]["cases"][0]["cpu_ms"]
        )

    turns = [
        (reported("second.py"), reported("second.py", "--cold") - reported("empty.py", "--cold"))
        for _ in range(9)
    ]
    warm, cold = map(median, zip(*turns, strict=True))
    figures = f"{warm:.0f} ms warm, {cold:.0f} ms cold less start-up"
    print_row("CPU time reported", figures, against(abs(warm / cold - 1) <= 0.1, "within 10%"))
