"""What `judge stress` says of accepted solutions, given only the page."""

import itertools
from collections import defaultdict
from pathlib import Path

from benchmarks.corpora import Corpora, Page, counted
from benchmarks.measure import print_row
from benchmarks.trial import Trial

_SOLUTIONS = 50  # of each site
_BUDGET = "--seed", "1", "--rounds", "300", "--seconds", "10", "--shrink-seconds", "2"
_BLAME = "Draft suspected", "Possible", "Certain", "Of those, refused by the real validator"


def report(scratch: Path, corpora: Corpora) -> None:
    details = []
    print_row("Site", "Accepted solutions", "Searched", *_BLAME, is_header=True)
    for site, pages in corpora.samples().items():
        having: dict[str, list[Page]] = defaultdict(list)
        trials = (Trial(page, scratch) for page in pages if page.was_tuned_on == corpora.is_tuning)
        passing = (t for t in trials if t.is_imported and t.verdict_on_samples(t.solution) == "AC")
        for trial in itertools.islice(passing, _SOLUTIONS):
            found = trial.judge("stress", trial.solution, *_BUDGET)
            outcomes = {
                "Solutions": True,
                "Searched": found.get("rounds"),
                _BLAME[0]: found.get("rounds") and found["verdict"] == "SKIP",
                _BLAME[1]: found.get("found") and not found["certain"],
                _BLAME[2]: found.get("found") and found["certain"],
            }
            if found.get("found"):
                given = found["input"]
                outcomes[_BLAME[3]] = trial.page.validator and not trial.is_valid(given.encode())
                cause = found["message"][:100]
                details.append(f"- {site} {trial.page.number}: {cause}, on {given[:100]!r}")
            for column in filter(outcomes.get, outcomes):
                having[column].append(trial.page)
        totals = len(having["Solutions"]), len(having["Searched"])
        print_row(site, *totals, *(counted(having[column]) for column in _BLAME))
    print("", *details, sep="\n")
