"""Checks the reference before a wrong answer is blamed on the user's solution."""

import contextlib
from pathlib import Path

from msgspec.structs import replace

from judge.execution.worker import Worker
from judge.judging.options import Options
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import JudgeError
from judge.model.reports import StressReport
from judge.model.result import Verdict
from judge.practice.context import Context
from judge.practice.stress.runner import StressRunner
from judge.workspace.contributed import read_program

_MOST_SOLUTIONS = 4


def with_second_opinion(
    context: Context, judge: ProblemJudge, report: StressReport, is_own: bool
) -> StressReport:
    """Add a doubt if a provided right solution, or a stored case, contradicts the reference.

    A stranger's or a chat assistant's answer is in doubt unless another author agrees with it.
    `is_own` says that the reference is the problem's, and not one that the user named.
    """
    problem, found = judge.problem, report.found
    reference, workspace = problem.reference, context.workspace
    if not (found and reference and report.verdict is Verdict.WA):
        return report

    def verdict_of(worker: Worker, path: Path) -> Verdict | None:
        with contextlib.suppress(JudgeError):  # One that cannot run has no opinion.
            runner = StressRunner(judge, judge.case_runner(worker, read_program(path), Options()))
            failure = runner.repeat(worker, found)
            return failure.result.verdict if failure else Verdict.AC
        return None

    others = [
        path
        for path in workspace.solutions(problem.id, context.registry.extensions, with_own=True)
        if is_own and path.parent.name == "accepted" and workspace.is_provided(problem.id, path)
    ][: 0 if problem.has_library_answers else _MOST_SOLUTIONS]  # A library's have been asked.
    verdicts: list[Verdict | None] = []
    doubts: list[str] = []
    try:
        if not report.was_interrupted:
            verdicts = judge.pool.map(verdict_of, others)
            doubts += filter(None, [judge.checks.other_contradiction()])
    except KeyboardInterrupt:
        report = replace(report, was_interrupted=True)
    if report.was_interrupted and (others or len(judge.cases) > len(judge.checks.samples)):
        doubts.append("Ctrl-C came before the reference was checked on the other cases")
    if Verdict.WA in verdicts:
        other = Path(*others[verdicts.index(Verdict.WA)].parts[-2:])
        doubts.append(f"the problem's right solutions disagree here ({other} and the reference)")
    authors = found.authors + verdicts.count(Verdict.AC)
    # A library's answer can be kept as a case, whose hint then names the doubt.
    is_in_doubt = bool(doubts) or (reference.is_from_reply and authors == 1)
    doubts = doubts or [*filter(None, [judge.programs.authors.doubt(authors)])]
    report = replace(report, found=replace(found, authors=authors))
    return replace(report, doubts=(*report.doubts, *doubts), is_answer_in_doubt=is_in_doubt)
