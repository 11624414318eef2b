"""Tries edits to a failing solution on its cases, the likeliest first, and ranks its lines."""

import itertools
import re
import time
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from judge.diagnosis.edits.coverage import SwitchableBuilder, counts_by_line, ochiai, switched_to
from judge.diagnosis.edits.source_edits import SourceEdit, edits_for_hint
from judge.diagnosis.edits.syntax import Code
from judge.diagnosis.sanitizers import Sanitizer
from judge.execution.worker import Worker
from judge.judging.case_runner import CaseRunner, check_output
from judge.judging.prepared_cases import PreparedCase
from judge.judging.problem_judge import ProblemJudge
from judge.languages.program import Program
from judge.model.errors import CompileError, ProblemFault
from judge.model.hint import Suspect
from judge.model.problem import MB, Blob, Source
from judge.model.result import CaseResult, Previews, Verdict
from judge.workspace.files.text import size_of
from judge.workspace.mistakes import with_text

_EDITS_PER_BUILD, _MOST_TRACED, _MOST_SANITIZED, _MOST_SUSPECTS = 250, 12, 3, 5
# Many edits loop for ever, so a run gets little more time than the solution took.
_LEAST_SECONDS = {"python": 0.06, "cpp": 0.06, "javascript": 0.2, "java": 0.4}
_SLOWER_FACTOR = 5
Run = tuple[PreparedCase, CaseResult]


class EditSearch:
    """One search. `runs` are the unedited solution's, and at least one of them failed."""

    def __init__(
        self,
        judge: ProblemJudge,
        runner: CaseRunner,
        code: Code,
        runs: Sequence[Run],
        deadline: float,
    ) -> None:
        self._judge, self._runner, self._code, self._deadline = judge, runner, code, deadline
        self._runs = sorted(runs, key=lambda run: (not _has_failed(run), size_of(run[0].input)))
        self._failures = [run for run in self._runs if _has_failed(run)]
        self._builder = SwitchableBuilder(judge, runner, code, deadline)
        passes = [run for run in self._runs if run[1].verdict is Verdict.AC]
        traced = self._failures[:_MOST_TRACED] + passes[:_MOST_TRACED]
        self._traces = self._builder.trace([(run[0], _has_failed(run)) for run in traced])
        self.failing = sum(each.has_failed for each in self._traces)
        self.passing = len(self._traces) - self.failing
        self._counts = counts_by_line(self._traces, self._builder.points)
        self._crashes = {result.crash_line for _, result in self._failures}
        self._fixed: dict[int, int] = {}  # by line, the most failing cases that one edit passed
        self.edits, self.tried = self._ranked_edits(), 0

    def survivors(self, on_edit: Callable[[], None]) -> Iterator[SourceEdit]:
        """Yield the edits that pass every run under tight limits. No worker is held meanwhile."""

        def screen(worker: Worker, pair: tuple[SourceEdit, Program | None]) -> bool:
            on_edit()
            return self._survives(worker, *pair)

        for start in range(0, len(self.edits), _EDITS_PER_BUILD):
            if not self._has_time():
                return
            batch = self.edits[start : start + _EDITS_PER_BUILD]
            pending = self._build(batch)
            self.tried += len(batch) - len(pending)
            while pending and self._has_time():
                in_time = itertools.takewhile(self._has_time, pending)
                survived = self._judge.pool.map(screen, in_time, stop_at=bool)
                self.tried += len(survived)
                if any(survived):
                    yield pending[len(survived) - 1][0]
                pending = pending[len(survived) :]

    def passes_by_luck(self, edited: Source) -> bool:
        """Whether an edit leaves undefined behaviour on a line where the passing cases had none."""
        left = self._undefined_lines(edited, self._failures)
        passes = [run for run in self._runs if not _has_failed(run)]
        return bool(left and left - self._undefined_lines(self._runner.program.source, passes))

    def add_case(self, case: PreparedCase, result: CaseResult) -> None:
        """Try later edits on one more input, which an earlier edit failed in stress."""
        self._runs = [*self._runs, (case, result)]

    def suspects(self, first: int | None) -> tuple[Suspect, ...]:
        """Return `first`, then lines that crashed, fixed a case or ran mostly in failing cases."""
        scores = {line: self._score(line) for line in self._counts}
        ordinary = ochiai(self.failing, self.passing, self.failing)
        lines = {line for line, score in scores.items() if score > ordinary}
        lines |= {*self._crashes, *self._fixed, first or 0}

        def weight(line: int) -> tuple[bool, float, int]:
            fixed = self._fixed.get(line, 0) / len(self._failures)
            return line != first, -(scores.get(line, 0) + fixed + (line in self._crashes)), line

        text = self._code.lines
        return tuple(
            Suspect(
                line,
                text[line - 1].strip(),
                *self._counts.get(line, (0, 0)),
                line in self._crashes,
                line in self._fixed,
            )
            for line in sorted((n for n in lines if 0 < n <= len(text)), key=weight)
        )[:_MOST_SUSPECTS]

    def _undefined_lines(self, source: Source, runs: Sequence[Run]) -> set[int | None]:
        """Return the lines that the sanitizers blame on the largest of these runs."""
        judge, cases = self._judge, sorted((run[0] for run in runs), key=lambda c: size_of(c.input))
        with judge.pool.worker() as worker:
            program = judge.runtime.build_solution(worker, source, judge.problem)
            sanitizer = Sanitizer(judge, CaseRunner(judge.programs, program, self._runner.limits))
            largest = cases[-_MOST_SANITIZED:]
            return {found.line for case in largest for found in sanitizer.run(worker, case)}

    def _has_time(self, *_: object) -> bool:
        return time.monotonic() < self._deadline

    def _score(self, line: int) -> float:
        return ochiai(*self._counts.get(line, (self.failing, self.passing)), self.failing)

    def _ranked_edits(self) -> list[SourceEdit]:
        shown = [result.previews or Previews() for _, result in self._failures]
        expected = "\n".join(each.expected for each in shown)
        may_overflow = any(
            re.search(r"\d{5}", each.input) or re.search(r"\d{9}", each.expected + each.got)
            for each in shown
        )
        costs = {}
        whole = [each.edit_points for each in self._traces if each.has_failed and each.is_whole]
        for edit in edits_for_hint(self._code, expected, may_overflow):
            point = self._builder.point_of(edit)
            # An edit cannot fix a run that never reaches it.
            if point is None or all(point in reached for reached in whole):
                needs_a_build = point is None and self._code.is_typed
                evidence = 2 * self._score(edit.line) + 0.5 * (edit.line in self._crashes)
                costs[edit] = edit.cost + needs_a_build - evidence
        return sorted(costs, key=costs.__getitem__)

    def _build(self, batch: list[SourceEdit]) -> list[tuple[SourceEdit, Program | None]]:
        """Pair each edit that may compile with a program, or with None if it needs its own."""
        builder = self._builder
        placed = {n: edit for n, edit in enumerate(batch) if builder.point_of(edit) is not None}
        kept = dict(placed)
        if shared := builder.build(kept) if kept else None:
            with self._judge.pool.worker() as worker:
                # Undefined behaviour can hide the failure, and then every edit would survive.
                if self._passes(worker, switched_to(shared), self._failures[0]):
                    shared = None
        pairs = []
        for number, edit in enumerate(batch):
            if number in kept or number not in placed:
                point = builder.point_of(edit)
                own = switched_to(shared, point, number) if shared and point is not None else None
                pairs.append((edit, own))
        return pairs

    def _survives(self, worker: Worker, edit: SourceEdit, program: Program | None) -> bool:
        judge = self._judge
        try:
            if program is None:
                source = with_text(self._runner.program.source, edit.applied(self._code.data))
                program = judge.runtime.build_solution(worker, source, judge.problem)
        except CompileError:
            return False
        runs, fixed = self._runs, 0
        for run in runs:
            if not (self._has_time() and self._passes(worker, program, run)):
                # The case that stopped this edit is likely to stop the next.
                rest = [each for each in runs if each is not run]
                self._runs = runs if run is runs[0] else [rest[0], run, *rest[1:]]
                return False
            if fixed := fixed + any(run is each for each in self._failures):
                self._fixed[edit.line] = max(fixed, self._fixed.get(edit.line, 0))
        return True

    def _passes(self, worker: Worker, program: Program, run: Run) -> bool:
        (case, result), limits = run, self._runner.limits
        has_ended = result.verdict in (Verdict.AC, Verdict.WA, Verdict.RE)
        taken = result.cpu_ms / 1000 if has_ended else 0.03
        seconds = _SLOWER_FACTOR * (taken + size_of(case.input) / MB)
        output = 1 + 2 * size_of(case.answer) / MB if case.answer else limits.output
        tight = replace(
            limits,
            time=min(limits.time, _LEAST_SECONDS[self._code.grammar] + seconds),
            output=min(limits.output, output),
        )
        programs = self._judge.programs
        runner = CaseRunner(programs, program, tight)
        if programs.problem.interactor or case.is_tail_in_doubt:
            return runner.run(worker, case).verdict is Verdict.AC
        # `run` would spend further runs on advice about each failure.
        outcome = runner.execute(worker, case)
        got, returned = Blob(outcome.output), program.build.calls_function
        try:
            return outcome.succeeded and check_output(programs, worker, case, got, returned) is None
        except ProblemFault:  # A checker may crash on what an edit prints.
            return False


def _has_failed(run: Run) -> bool:
    return run[1].verdict.blames_solution
