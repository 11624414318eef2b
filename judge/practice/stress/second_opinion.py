"""Checks the reference before a wrong answer is blamed on the user's solution."""

import contextlib
from pathlib import Path

from msgspec.structs import replace

from judge.execution.worker import Worker
from judge.judging.notices import REPLY_DOUBT
from judge.judging.options import Options
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import JudgeError
from judge.model.reports import StressReport
from judge.model.result import Verdict
from judge.practice.context import Context
from judge.practice.stress.runner import StressRunner
from judge.workspace.layout import CREDITS_FILE
from judge.workspace.sources import read_source

_MOST_SOLUTIONS = 4


def with_second_opinion(
    context: Context, judge: ProblemJudge, report: StressReport, is_own: bool
) -> StressReport:
    """Add a doubt if a provided right solution, or a stored case, contradicts the reference.

    A chat assistant's reference is in doubt unless a provided right solution agrees with it.
    `is_own` says that the reference is the problem's, and not one that the user named.
    """
    problem, found = judge.problem, report.found
    reference, workspace = problem.reference, context.workspace
    if not (found and reference and report.verdict is Verdict.WA) or report.was_interrupted:
        return report

    def verdict_of(worker: Worker, path: Path) -> Verdict | None:
        with contextlib.suppress(JudgeError):  # One that cannot run has no opinion.
            runner = StressRunner(judge, judge.case_runner(worker, read_source(path), Options()))
            failure = runner.repeat(worker, found)
            return failure.result.verdict if failure else Verdict.AC
        return None

    others = [
        path
        for path in workspace.solutions(problem.id, context.registry.extensions, with_own=True)
        if is_own and path.parent.name == "accepted" and workspace.is_provided(problem.id, path)
    ][:_MOST_SOLUTIONS]
    try:
        verdicts = judge.pool.map(verdict_of, others)
        failed = judge.checks.other_contradiction()
    except KeyboardInterrupt:
        return replace(report, was_interrupted=True)
    doubts = [failed] if failed else []
    if Verdict.WA in verdicts:
        other = Path(*others[verdicts.index(Verdict.WA)].parts[-2:])
        doubts.append(f"the problem's right solutions disagree here ({other} and the reference)")
    if reference.is_from_reply and not doubts and Verdict.AC not in verdicts:
        doubts.append(REPLY_DOUBT)
    notices = report.notices
    is_contributed = is_own and (workspace.folder("problems", problem.id) / CREDITS_FILE).exists()
    if is_contributed and not doubts and Verdict.AC not in verdicts:
        notices += ("the expected answer comes from one contributed solution, which can be wrong",)
    return replace(
        report, doubts=(*report.doubts, *doubts), notices=notices, is_answer_in_doubt=bool(doubts)
    )
