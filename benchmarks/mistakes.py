"""Which of the bundled problems' known mistakes stress finds, how soon, and how small."""

import json
import re
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import stage
from benchmarks.measure import against, print_row

# The cells of the smallest board that shows each mistake, less the outer wall of marbles.
_SMALLEST_AREAS = {
    "marbles": {
        "both-fall-counts": 3, "blue-fall-aborts": 3, "pass-through": 6, "red-moves-first": 6,
        "hole-only-at-stop": 4, "start-cells-block": 3, "visited-red-only": 6, "limit-9": 12,
        "limit-11": 14,
    },
    "block": dict.fromkeys(
        ("no-diagonal-check", "one-pivot", "no-up-left", "no-sideways", "goal-horizontal-only",
         "visited-no-orientation"), 25),
    "carts": {
        "swap-allowed": 4, "same-cell-allowed": 4, "parked-is-ghost": 4, "no-parking": 6,
        "waiting-allowed": 6, "shared-history": 4, "no-history": 6, "position-dedupe": 8,
        "arrival-flag-reset": 6,
    },
}  # fmt: skip


class _Find(NamedTuple):
    seconds: float  # until the shrunk input was printed
    seconds_in_all: float
    mistake: str
    input: str


def report(scratch: Path) -> None:
    folders = {stage.JUDGE: scratch / "mistakes", stage.RELEASED_JUDGE: scratch / "released"}
    stage.copy_course(folders[stage.JUDGE])
    stage.copy_course(folders[stage.RELEASED_JUDGE], stage.RELEASE_ROOT)
    ours: dict[tuple[str, str], _Find] = {}
    released: dict[tuple[str, str], _Find] = {}
    missed = []
    for problem, name, text in _wrong_solutions():
        for finds, (judge, folder) in zip((ours, released), folders.items(), strict=True):
            stage.write(folder / "wrong.py", text)
            if find := _stress(judge, folder, problem):
                finds[problem, name] = find
        if (problem, name) not in ours:
            missed.append(name)
    print_row("Measure", "Figure", "Target", is_header=True)
    figure = f"{len(ours)} of {len(ours) + len(missed)}; missed: {', '.join(missed) or 'none'}"
    holds = set(missed) <= {"visited-per-cell"}
    print_row("Known mistakes found", figure, against(holds, "all but `visited-per-cell`"))
    misnamed = [name for (_, name), find in ours.items() if find.mistake != name]
    print_row("Of those, not named or misnamed", ", ".join(misnamed) or "none", "")
    now, before = ([find.seconds for find in finds.values()] for finds in (ours, released))
    share = median(now) / median(before)
    target = f"{share:.2f} of {stage.RELEASE}'s; {against(share <= 1 / 3, 'a third')}"
    print_row("From the command to a shrunk input on the screen", _waits(now), target)
    print_row(f"The same, at {stage.RELEASE}", _waits(before), "")
    in_all = [find.seconds_in_all for find in ours.values()]
    print_row("To the end, with the mistake named", _waits(in_all), "")
    ratios = [
        _area(find.input) / _SMALLEST_AREAS[problem][name]
        for (problem, name), find in ours.items()
        if name in _SMALLEST_AREAS[problem]
    ]
    sizes = (
        f"median {median(ratios):.2f}, worst {max(ratios):.2f}; {ratios.count(1)} of {len(ratios)}"
    )
    target = against(median(ratios) <= 1.5, "median 1.5")
    print_row("Shrunk area ÷ smallest possible", f"{sizes} reach it", target)


def _wrong_solutions() -> Iterator[tuple[str, str, str]]:
    """Yield the problem, the name and the code of each known mistake."""
    # Imported late, since what this process holds is the floor of every memory figure.
    from judge.workspace.mistakes import read_mistakes
    from judge.workspace.sources import read_source

    for problem in _SMALLEST_AREAS:
        reference = read_source(stage.ROOT / "solutions" / problem / "reference.py")
        variants = read_mistakes(stage.ROOT / "problems" / problem, reference)
        for name, text in {each.diagnosis.id: each.source.text for each in variants[::-1]}.items():
            yield problem, name, text


def _stress(judge: str, folder: Path, problem: str) -> _Find | None:
    """Stress wrong.py. The line that begins with FAIL is printed together with the input."""
    argv = [judge, "stress", "wrong.py", "-p", problem, "--seed", "1"]
    started = time.perf_counter()
    with subprocess.Popen(argv, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as process:
        assert process.stdout
        has_failed = any(line.startswith("FAIL") for line in process.stdout)
        seconds, rest = time.perf_counter() - started, process.stdout.read()
    if not has_failed:
        return None
    named = re.search(r"known mistake:\s+([\w-]+)", rest)
    given = (folder / f".judge/found/{problem}.in").read_text()
    return _Find(seconds, time.perf_counter() - started, named[1] if named else "", given)


def _waits(seconds: list[float]) -> str:
    return f"median {median(seconds):.2f} s, worst {max(seconds):.1f} s"


def _area(given: str) -> int:
    if given.startswith("["):
        return sum(map(len, json.loads(given)))
    height, width = map(int, given.split()[:2])
    return (height - 2) * (width - 2)
