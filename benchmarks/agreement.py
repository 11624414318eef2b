"""Whether warm and resident runs of the course's solutions end and print as cold runs do."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from benchmarks import stage
from benchmarks.measure import Job, against, measure, print_row

COMPARE = sys.executable, str(Path(__file__).with_name("compare_runs.py"))
_COUNTS = "inputs", "warm", "resident"


def report(scratch: Path) -> None:
    folder, rows = scratch / "agreement", []
    stage.copy_course(folder)
    for problem in sorted(path.name for path in (folder / "problems").iterdir()):
        places = folder / "problems" / problem / "solutions", folder / "solutions" / problem
        files = (path for place in places for path in sorted(place.rglob("*.*")))
        names = [str(path.relative_to(folder)) for path in files if path.suffix != ".txt"]
        rows += rows_in(measure(Job([*COMPARE, problem, *names], folder)).output)
    print_table(rows)


def rows_in(output: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in output.splitlines() if line.startswith("{")]


def print_table(rows: Iterable[dict[str, Any]]) -> None:
    headers = "Language", "Solutions", "Inputs", "Warm runs", "Resident runs"
    print_row(*headers, "Unlike a cold run", "Target", is_header=True)
    by_language: dict[str, list[dict[str, Any]]] = {}
    for row in rows:
        by_language.setdefault(row["language"], []).append(row)
    for language, own in sorted(by_language.items()):
        totals = (f"{sum(row[key] for row in own):,}" for key in _COUNTS)
        unlike = ", ".join(f"{row['file']} ({row['unlike']})" for row in own if row["unlike"])
        print_row(language, len(own), *totals, unlike or "none", against(not unlike, "none"))
