"""How often `judge stress` finds a legal counterexample to a seeded bug, given a reference."""

import json
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from benchmarks import seeded_validators
from benchmarks.corpora import Corpora, Page, counted
from benchmarks.measure import print_row
from benchmarks.trial import Trial

_BUGS = Path(__file__).with_name("seeded_bugs.yaml")
_COLUMNS = "Legal", "Legal and certain"
_FAULTS = "Illegal", "Illegal and certain", "Missed"


def report(scratch: Path, corpora: Corpora) -> None:
    print_table(corpora, lambda page, bug: _against_the_original(Trial(page, scratch), bug))


def print_table(corpora: Corpora, outcomes: Callable[[Page, dict[str, Any]], list[str]]) -> None:
    pages = {(page.site, page.number): page for page in corpora.every_page()}
    groups: dict[str, dict[str, list[Page]]] = defaultdict(lambda: defaultdict(list))
    for bug in yaml.safe_load(_BUGS.read_text("utf-8")):
        if page := pages.get((bug["site"], bug["number"])):
            for outcome in ("Bugs", *outcomes(page, bug)):
                groups[bug["style"]][outcome].append(page)
                groups["All"][outcome].append(page)
    print_row("Problems", "Bugs", *_COLUMNS, *_FAULTS, is_header=True)
    for style in sorted(groups, key=lambda each: (each == "All", each)):
        having = groups[style]
        totals = (len(having[column]) for column in ("Bugs", *_COLUMNS))
        print_row(style, *totals, *(counted(having[column]) for column in _FAULTS))


def with_bug(page: Page, bug: dict[str, Any]) -> bytes:
    code = page.solution.read_bytes().decode()
    for start, end, new in reversed(bug["edits"]):
        code = code[:start] + new + code[end:]
    return code.encode()


def _against_the_original(trial: Trial, bug: dict[str, Any]) -> list[str]:
    buggy = trial.solution.with_stem("buggy")
    buggy.write_bytes(with_bug(trial.page, bug))
    if trial.verdict_on_samples(buggy) != "AC":
        raise SystemExit(f"the bug in {trial.page.solution} fails a sample; is the commit right?")
    found = trial.judge("stress", buggy, "--reference", trial.solution, "--seed", "1")
    return outcomes_of(found, trial)


def outcomes_of(found: dict[str, Any], trial: Trial) -> list[str]:
    """Return the columns that a report of `stress` counts in."""
    if not found.get("found"):
        return ["Missed"]
    kind = "Legal" if _is_legal(trial, found["input"]) else "Illegal"
    return [kind, f"{kind} and certain"] if found["certain"] else [kind]


def _is_legal(trial: Trial, given: str) -> bool:
    if trial.page.validator:
        return trial.is_valid(given.encode())
    validator = getattr(seeded_validators, f"{trial.page.site.lower()}_{trial.page.number}")
    try:
        return bool(validator(*map(json.loads, given.splitlines())))
    except (ValueError, LookupError, TypeError):  # It does not even have the page's form.
        return False
