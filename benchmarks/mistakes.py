"""Which of the bundled problems' known mistakes stress finds, how soon, and how small."""

import json
import shutil
import subprocess
import time
from pathlib import Path
from statistics import median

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


def report(scratch: Path) -> None:
    folder = scratch / "mistakes"
    print_row("Measure", "Figure", "Target", is_header=True)
    # Imported late, since what this process holds is the floor of every memory figure.
    from judge.workspace.mistakes import read_mistakes
    from judge.workspace.sources import read_source

    for kind in ("problems", "solutions"):
        shutil.copytree(stage.ROOT / kind, folder / kind)
    missed, misnamed, ratios, seconds, total = [], [], [], [], 0
    for problem, areas in _SMALLEST_AREAS.items():
        reference = read_source(folder / "solutions" / problem / "reference.py")
        variants = read_mistakes(folder / "problems" / problem, reference)
        for name, text in {each.diagnosis.id: each.source.text for each in variants[::-1]}.items():
            total += 1
            stage.write(folder / "wrong.py", text)
            argv = [
                stage.JUDGE,
                "stress",
                "wrong.py",
                "-p",
                problem,
                "--seed",
                "1",
                "--format",
                "json",
            ]
            started = time.perf_counter()
            found = json.loads(subprocess.run(argv, cwd=folder, capture_output=True).stdout)
            if not found["found"]:
                missed.append(name)
                continue
            seconds.append(time.perf_counter() - started)
            misnamed += [name] if found["mistake"] != name else []
            ratios += [_area(found["input"]) / areas[name]] if name in areas else []
    figure = f"{total - len(missed)} of {total}; missed: {', '.join(missed) or 'none'}"
    holds = set(missed) <= {"visited-per-cell"}
    print_row("Known mistakes found", figure, against(holds, "all but `visited-per-cell`"))
    print_row("Of those, not named or misnamed", ", ".join(misnamed) or "none", "")
    wait = f"median {median(seconds):.2f} s, worst {max(seconds):.1f} s"
    print_row(
        "From the command to a shrunk input", wait, against(median(seconds) <= 1, "median 1 s")
    )
    sizes = (
        f"median {median(ratios):.2f}, worst {max(ratios):.2f}; {ratios.count(1)} of {len(ratios)}"
    )
    target = against(median(ratios) <= 1.5, "median 1.5")
    print_row("Shrunk area ÷ smallest possible", f"{sizes} reach it", target)


def _area(given: str) -> int:
    if given.startswith("["):
        return sum(map(len, json.loads(given)))
    height, width = map(int, given.split()[:2])
    return (height - 2) * (width - 2)
