"""Judges an exam's submission, and gives it a score."""

import math

from msgspec.structs import replace

from judge.diagnosis.failed_test import with_test_alone
from judge.judging.options import Options
from judge.judging.problem_judge import ProblemJudge
from judge.judging.scores import group_scores, with_score
from judge.model.exam import ExamSubmission, Mark
from judge.model.problem import Problem, Source
from judge.model.result import Result, Submission, Verdict
from judge.practice.context import Context
from judge.practice.run import with_mistake
from judge.workspace.files.names import shown


def judge_samples(context: Context, submission: ExamSubmission) -> Result | None:
    problem = context.problem(submission.problem)
    samples = [case for case in context.file_cases(problem.id) if case.is_sample]
    if not samples:
        return None
    with context.runtime() as runtime:
        judge, source = ProblemJudge(runtime, problem, samples), _source(context, submission)
        return with_test_alone(judge, source, Options(), judge.judge(Submission(source), Options()))


def judge_fully(
    context: Context, submission: ExamSubmission, scoring: str, explains: bool = False
) -> tuple[Result, Mark | None]:
    """Judge it on the problem's own cases, hidden ones included, but not on the user's."""
    context = context.outside_exam()
    problem, source = context.problem(submission.problem), _source(context, submission)
    options = Options(keep_going=scoring != "all", tries_small_cases=explains)
    with context.runtime() as runtime, context.progress(None, "case") as progress:
        cases = [case for case in context.cases(runtime, problem.id) if not case.is_added]
        judge = ProblemJudge(runtime, problem, cases)
        result = judge.judge(Submission(source), options, progress.advance)
        if explains:
            result = with_test_alone(judge, source, options, result)
            result = with_mistake(context, judge, result)
    return with_score(problem, result), _mark(problem, result, scoring)


def _source(context: Context, submission: ExamSubmission) -> Source:
    """Return the submitted code, with its path as seen from the current folder."""
    return replace(submission.source, path=shown(context.workspace.root / submission.source.path))


def _mark(problem: Problem, result: Result, scoring: str) -> Mark | None:
    """Return None where the judge or the problem is at fault, since that is no score of 0."""
    if result.has_fault or result.verdict is Verdict.SKIP:
        return None
    groups = group_scores(problem, result)
    if result.verdict is Verdict.AC:
        score: float = sum(group.points for group in groups)
    elif scoring == "groups":
        score = sum(group.score or 0 for group in groups)
    elif scoring == "cases":
        shares = (group.points * group.passed / group.cases for group in groups if group.cases)
        score = math.floor(round(10 * sum(shares), 6)) / 10  # Rounding up could give full marks.
    else:
        score = 0
    return Mark(result.verdict, score, groups if result.cases else ())
