"""Builds switchable programs, and traces which edit points each case reaches."""

import math
import re
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from tree_sitter import Node

from judge.diagnosis.edits import switchable_edits as switchable
from judge.diagnosis.edits.source_edits import SourceEdit
from judge.diagnosis.edits.syntax import Code
from judge.execution.worker import Worker
from judge.judging.case_runner import CaseRunner
from judge.judging.prepared_cases import PreparedCase
from judge.judging.problem_judge import ProblemJudge
from judge.languages.program import Program
from judge.model.errors import CompileError
from judge.workspace.mistakes import with_text

_MOST_BUILDS = 5
_TRACE_SECONDS = 0.5


class Trace(NamedTuple):
    """The edit points that one case reached."""

    has_failed: bool
    edit_points: frozenset[int]
    is_whole: bool  # The run ended by itself.


class SwitchableBuilder:
    """Builds switchable programs from one solution, leaving out whatever the compiler refuses."""

    def __init__(
        self, judge: ProblemJudge, runner: CaseRunner, code: Code, deadline: float
    ) -> None:
        self._judge, self._runner, self._code, self._deadline = judge, runner, code, deadline
        self.points = switchable.edit_points_of(code)
        language, notices = runner.program.language, runner.program.build.notices
        # A refusal is expected here, and trying it as each newer standard would treble its cost.
        retries = tuple(r for r in language.retries if notices or not r.notice.text)
        quiet = ("-w",) if code.grammar == "cpp" else ()  # Warnings would crowd the errors out.
        self._variant = replace(language, build=language.build + quiet, retries=retries)

    def point_of(self, edit: SourceEdit) -> int | None:
        node = switchable.edit_point_of(edit, self.points)
        return self.points[node] if node else None

    def build(self, edits: dict[int, SourceEdit]) -> Program | None:
        """Return a program with these edits, and remove from `edits` those that do not compile."""
        runtime, problem = self._judge.runtime, self._judge.problem
        original = self._runner.program.source
        error_line = rf"{re.escape(original.path)}:(\d+):.*(?:error|required from here)"
        for _ in range(_MOST_BUILDS):
            used = set(map(self.point_of, edits.values()))
            points = {node: n for node, n in self.points.items() if n in used or not edits}
            source = with_text(original, text := switchable.write(self._code, points, edits))
            try:
                with runtime.pool.worker() as worker:
                    return runtime.build_solution(worker, source, problem, self._variant)
            except CompileError as error:
                refused = switchable.marks_at(text, re.findall(error_line, str(error)))
            if not refused or time.monotonic() > self._deadline:
                break
            for number in [number for number in edits if ("edit", number) in refused]:
                del edits[number]
            # One bad alternative can make the whole switch an error, so edits are blamed first.
            if all(kind == "point" for kind, _ in refused):
                self.points = {k: n for k, n in self.points.items() if ("point", n) not in refused}
        return None

    def trace(self, cases: Sequence[tuple[PreparedCase, bool]]) -> list[Trace]:
        """Trace each (case, whether it fails). There are no traces if the guards do not compile."""
        if not (program := self.build({})):
            return []
        limits = self._runner.limits
        limits = replace(limits, time=_TRACE_SECONDS, output=min(limits.output, 8))
        tracing = CaseRunner(self._judge.programs, switched_to(program), limits)

        def run(worker: Worker, pair: tuple[PreparedCase, bool]) -> Trace:
            outcome = tracing.execute(worker, pair[0])
            reached = switchable.REACHED.findall(Path(outcome.errors).read_bytes())
            return Trace(pair[1], frozenset(map(int, reached)), outcome.exceeded is None)

        return [each for each in self._judge.pool.map(run, cases) if each.edit_points]


def switched_to(program: Program, point: int = -1, edit: int = -1) -> Program:
    """Return a switchable program with one of its edits turned on, or by default with none."""
    choice = {"JUDGE_POINT": str(point), "JUDGE_EDIT": str(edit)}
    return replace(program, environment=program.environment | choice)


def counts_by_line(
    traces: Sequence[Trace], points: Mapping[Node, int]
) -> dict[int, tuple[int, int]]:
    """Return, for each line with a point, how many failing and how many passing cases ran it."""
    numbers: dict[int, set[int]] = {}
    for node, number in points.items():
        numbers.setdefault(node.start_point.row + 1, set()).add(number)
    counts = {}
    for line, own in numbers.items():
        ran = [each.has_failed for each in traces if each.edit_points & own]
        counts[line] = sum(ran), len(ran) - sum(ran)
    return counts


def ochiai(failing: int, passing: int, all_failing: int) -> float:
    """Return how suspect a line is: 1 if every failing case ran it and no passing one did."""
    return failing / math.sqrt(all_failing * (failing + passing)) if failing else 0.0
