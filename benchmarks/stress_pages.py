"""What `judge stress` says of accepted solutions, and of seeded bugs, given only the page."""

import random
import re
from collections import defaultdict
from pathlib import Path

from benchmarks import stage
from benchmarks.corpora import Page, counted
from benchmarks.measure import print_row
from benchmarks.trial import Trial

_BUDGET = "--seed", "1", "--rounds", "200", "--seconds", "10", "--shrink-seconds", "1"
# Kept apart from the judge's own edits, so that changing those does not change these bugs.
_SWAPS = {
    " < ": " <= ", " <= ": " < ", " > ": " >= ", " >= ": " > ", " + 1": "", " - 1": "",
    " and ": " or ", " or ": " and ", "min(": "max(", "max(": "min(",
}  # fmt: skip
_MOST_SWAPS = 4


def report(scratch: Path, samples: dict[str, list[Page]]) -> None:
    outcomes: dict[str, dict[str, list[Page]]] = {site: defaultdict(list) for site in samples}
    for site, pages in samples.items():
        for trial in (Trial(page, scratch) for page in pages):
            if trial.is_imported and trial.verdict_on_samples(trial.solution) == "AC":
                for outcome in _of_accepted(trial) + _of_seeded_bug(trial):
                    outcomes[site][outcome].append(trial.page)
    tables = {
        ("Accepted solutions", "Searched"): ("Blamed as possible", "Blamed for certain"),
        ("Seeded bugs", "Found", "Found for certain"): ("Refused by the real validator",),
    }
    for totals, faults in tables.items():
        print_row("Site", *totals, *faults, is_header=True)
        for site, having in outcomes.items():
            print_row(
                site, *(len(having[c]) for c in totals), *(counted(having[c]) for c in faults)
            )
        print()


def _of_accepted(trial: Trial) -> list[str]:
    outcomes = ["Accepted solutions"]
    found = trial.judge("stress", trial.solution, *_BUDGET)
    if found.get("rounds"):
        outcomes.append("Searched")
    if found.get("found"):
        outcomes.append("Blamed for certain" if found["certain"] else "Blamed as possible")
    return outcomes


def _of_seeded_bug(trial: Trial) -> list[str]:
    if not (buggy := _seeded_bug(trial)):
        return []
    found = trial.judge("stress", buggy, "--reference", trial.solution, *_BUDGET)
    if not found.get("found"):
        return ["Seeded bugs"]
    outcomes = ["Seeded bugs", "Found"]
    if found["certain"]:
        outcomes.append("Found for certain")
    if trial.page.validator and not trial.is_valid(
        (trial.folder / found["input_file"]).read_bytes()
    ):
        outcomes.append("Refused by the real validator")
    return outcomes


def _seeded_bug(trial: Trial) -> Path | None:
    """Write the solution with one swap that passes the samples. The swap may be harmless."""
    text = trial.solution.read_text("utf-8")
    places = list(re.finditer("|".join(map(re.escape, _SWAPS)), text))
    random.Random(trial.page.number).shuffle(places)
    for place in places[:_MOST_SWAPS]:
        changed = text[: place.start()] + _SWAPS[place[0]] + text[place.end() :]
        buggy = stage.write(trial.solution.with_stem("buggy"), changed)
        if trial.verdict_on_samples(buggy) == "AC":
            return buggy
    return None
