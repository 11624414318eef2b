"""Holds the state that `judge run --watch` keeps from one round to the next."""

import argparse
import contextlib
import os
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from judge.cli.output import notify
from judge.model.errors import JudgeError
from judge.model.result import CaseResult, Result
from judge.practice.context import Context
from judge.practice.targets import Target
from judge.workspace.files.changes import Changes
from judge.workspace.sources import paths_of


class Watch:
    """Tracks which files to watch, and which cases failed in the last round."""

    def __init__(self, arguments: argparse.Namespace, context: Context) -> None:
        self._workspace = workspace = context.workspace
        self._changes = Changes(ignored=arguments.output)
        named = filter(None, (*arguments.targets, arguments.cases, arguments.input))
        self._changes.include([*map(Path, named), workspace.root / "languages.yaml"])
        if not (arguments.targets or arguments.problem):
            self._changes.include([workspace.root / "solutions"])
        self._failures: dict[str, list[str]] = {}  # by problem, the smallest first
        self._awaited: set[str] = set()

    def include(self, targets: Sequence[Target]) -> None:
        for target in targets:
            paths = paths_of(target.submission.source)
            if target.problem_id:
                kinds = ("problems", "testcases", *(() if target.is_named else ("solutions",)))
                paths += [self._workspace.folder(kind, target.problem_id) for kind in kinds]
            self._changes.include(paths)

    @contextlib.contextmanager
    def round(self) -> Iterator[None]:
        """Run one round, then wait for a change. An error is only shown: a save may fix it."""
        if sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
            print("\x1b[H\x1b[2J", end="", flush=True)
        try:
            yield
        except JudgeError as error:
            notify(str(error))
        notify(f"watching for changes since {time.strftime('%H:%M:%S')}; Ctrl-C stops")
        self._changes.wait()

    def failures(self) -> dict[str, list[str]]:
        """Return, by problem, the cases that failed last time, for a round that is starting."""
        self._awaited = {names[0] for names in self._failures.values() if names}
        return self._failures

    def announce(self, case: CaseResult) -> None:
        """Print the new verdict of the last round's failure as soon as it is known."""
        if case.name in self._awaited:
            self._awaited = set()
            notify(f"the last failure, {case.name}, now gets {case.verdict.value}")

    def remember(self, results: Sequence[Result]) -> None:
        # A solution that does not build has said nothing new about the cases.
        judged = [result for result in results if result.cases]
        for problem in {result.problem for result in judged}:
            own = [result for result in judged if result.problem == problem and not result.ok]
            cases = [r.smallest_failure for r in own] + [c for r in own for c in r.failures]
            self._failures[problem] = list(dict.fromkeys(case.name for case in cases if case))
