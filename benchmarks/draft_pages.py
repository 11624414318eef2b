"""How often the description that is drafted from a real page makes legal inputs."""

import re
import shutil
from collections import defaultdict
from pathlib import Path

from benchmarks import stage
from benchmarks.corpora import Corpora, Page, counted
from benchmarks.measure import print_row
from benchmarks.trial import PROBLEM, Trial
from judge.inputs.generate.generator import generate
from judge.inputs.generate.random_values import SHAPES
from judge.inputs.notation.description import Description, parse_description
from judge.languages.registry import LanguageRegistry
from judge.model.errors import JudgeError
from judge.workspace.layout import Workspace

_INPUTS, _MOST_REJECTED, _LARGEST_SIZE, _BATCH = 100, 5, 25, 20


def report(scratch: Path, corpora: Corpora) -> None:
    columns = "Drafted", "Accepted", "Usable", "Nothing guessed or unread"
    print_row("Site", "Pages", *columns, "Of those, not accepted", is_header=True)
    for site, pages in corpora.samples().items():
        having: dict[str, set[Page]] = defaultdict(set)
        for page in pages:
            for column, holds in zip(columns, qualities(Trial(page, scratch)), strict=False):
                if holds:
                    having[column].add(page)
        misleading = counted(having[columns[-1]] - having["Accepted"])
        print_row(site, len(pages), *(len(having[column]) for column in columns), misleading)


def qualities(trial: Trial) -> tuple[bool, ...]:
    """Return the table's columns for one page, or nothing if it has no draft."""
    if not trial.is_imported:
        return ()
    problem = Workspace(trial.folder, LanguageRegistry(trial.folder).allowances).spec(PROBLEM)
    if not problem.input:
        return ()
    description = parse_description(problem.input, problem.function)
    inputs = _inputs(description)
    is_accepted = _is_accepted(trial, inputs)
    samples = [path.read_bytes() for path in trial.folder.glob("problems/*/cases/*.in")]
    is_usable = is_accepted and any(
        max(map(measure, inputs)) > max(map(measure, samples))
        for measure in (len, _greatest_number)
    )
    return True, is_accepted, is_usable, not description.doubts


def _inputs(description: Description) -> list[bytes]:
    """Return inputs of each small size and each shape, less those that could not be made."""
    inputs: list[bytes] = []
    for seed in range(_INPUTS):
        size, shape = 1 + seed % _LARGEST_SIZE, SHAPES[seed % len(SHAPES)]
        try:
            inputs.append(generate(description, seed, size, shape, seconds=2))
        except JudgeError:
            if seed + 1 - len(inputs) > _MOST_REJECTED:
                break
    return inputs


def _is_accepted(trial: Trial, inputs: list[bytes]) -> bool:
    rejected = _INPUTS - len(inputs)
    for start in range(0, len(inputs), _BATCH):
        if rejected <= _MOST_REJECTED:
            rejected += _count_rejected(trial, inputs[start : start + _BATCH])
    return rejected <= _MOST_REJECTED


def _count_rejected(trial: Trial, inputs: list[bytes]) -> int:
    """Ask the real validator. With none, count the inputs on which the accepted solution fails."""
    if trial.page.validator:
        return sum(not trial.is_valid(data) for data in inputs)
    cases = trial.folder / "generated"
    shutil.rmtree(cases, ignore_errors=True)
    for number, data in enumerate(inputs):
        stage.write(cases / f"{number}.in", data.decode())
        # Only a crash or a hang counts, so the answer need not be right.
        shutil.copy(next(trial.folder.glob("problems/*/cases/*.out")), cases / f"{number}.out")
    options = "--cases", cases, "--keep-going", "--time-limit", "1"
    results = trial.judge("run", trial.solution, *options).get("results", [])
    verdicts = [case["verdict"] for result in results for case in result["cases"]]
    return len(inputs) - sum(verdict in ("AC", "WA") for verdict in verdicts)


def _greatest_number(data: bytes) -> int:
    return max(map(int, re.findall(rb"\d{1,30}", data)), default=0)
