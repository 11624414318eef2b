"""The job of `judge stress`: gather what there is to stress with, and keep what is found."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.judging.options import Options
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import BadFile, JudgeError
from judge.model.findings import StressReport
from judge.model.problem import Blob, Problem, Source
from judge.model.result import Verdict
from judge.practice.add import add_case, free_case_name
from judge.practice.context import Context
from judge.practice.drafting import with_drafted_input
from judge.practice.stress.recording import record_outcome
from judge.practice.stress.search import Budget
from judge.practice.stress.second_opinion import with_second_opinion
from judge.practice.stress.session import stress
from judge.practice.submissions import discover, is_unedited, problem_for
from judge.practice.targets import Target, confine
from judge.workspace.files.names import shown
from judge.workspace.files.text import raw_chunks
from judge.workspace.files.writing import replace_file, writing_to
from judge.workspace.mistakes import Mistake
from judge.workspace.sources import read_source

_LEAST_REFERENCE_SECONDS = 2.0


class StressRequest(Struct, frozen=True):
    """How to stress a solution. The first three paths replace the problem's own programs."""

    options: Options
    budget: Budget
    jobs: int | None = None
    is_sandboxed: bool = False
    reference: str | None = None
    generator: str | None = None
    validator: str | None = None
    other: str | None = None  # a second solution, which may be the wrong one
    save_as: str | None = None
    is_quick: bool = False


def stress_target(
    context: Context,
    target: Target,
    request: StressRequest,
    on_verdict: Callable[[StressReport], None],
) -> StressReport:
    """Stress a solution. `on_verdict` gets the report as it stands before findings are sought."""
    workspace, problem = context.workspace, _problem(context, target, request)
    if request.save_as:
        free_case_name(workspace, problem.id, request.save_as)
    if request.is_sandboxed:
        target = confine(target, workspace, [Path(request.reference or os.devnull)])
    source, options, budget = target.submission.source, request.options, request.budget
    with context.runtime(request.jobs, [] if request.is_sandboxed else None) as runtime:
        cases = context.cases(runtime, problem.id) if target.problem_id else []
        own = judge = ProblemJudge(runtime, problem, cases)
        if other := _find_other_solution(context, own, source, request):
            judge = ProblemJudge(runtime, replace(problem, reference=other), cases)
        # One input that is too large for a brute force must not use up the search.
        judge.programs.reference_seconds = max(_LEAST_REFERENCE_SECONDS, (budget.seconds or 0) / 4)

        def mistakes() -> list[Mistake]:
            is_own = target.problem_id and not (request.reference or other)
            return context.mistakes(problem) if is_own else []

        announced: list[StressReport] = []

        def announce(report: StressReport) -> StressReport:
            report = replace(
                report,
                has_replay=bool(problem.explainer),
                draft=problem.input if problem.input and problem.input.is_draft else None,
                compared_with=other.path if other else None,
                answers_checked=report.answers_checked and not other,
            )
            if target.problem_id and not other:
                report = with_second_opinion(context, own, report, not request.reference)
                record_outcome(context, own, source, options, report)
            # The second solution may be the wrong one, so a failed sample is only a notice.
            if other and (fault := judge.checks.reference_fault):
                report = replace(report, notices=(*report.notices, fault))
            announced.append(
                _save_as_case(
                    context, own, request, _write_counterexample(context, own, request, report)
                )
            )
            bar.close()
            on_verdict(announced[0])
            return announced[0]

        with contextlib.ExitStack() as bar:
            advance = bar.enter_context(context.progress(budget.rounds, "round")).advance
            later = None if request.is_quick else announce
            report = stress(
                judge,
                source,
                options,
                budget,
                mistakes,
                advance,
                not request.generator,
                later,
                not other,
            )
            return report if announced else announce(report)


def _save_as_case(
    context: Context, judge: ProblemJudge, request: StressRequest, report: StressReport
) -> StressReport:
    if not (request.save_as and report.found):
        return report
    if report.found.result.needs_earlier_case:
        return replace(report, save_error="the case was not saved, as it passes on its own")
    if report.is_answer_in_doubt:
        return replace(report, save_error=f"the case was not saved, as {report.doubts[-1]}")
    try:
        added = add_case(context.workspace, judge, request.save_as, Blob(data=report.found.input))
    except JudgeError as error:  # A case that cannot be saved must still be shown.
        return replace(report, save_error=str(error))
    return replace(report, saved=added.name)


def _problem(context: Context, target: Target, request: StressRequest) -> Problem:
    reference = read_source(Path(request.reference)) if request.reference else None
    if target.problem_id:
        problem = context.workspace.problem(target.problem_id)
    else:
        sources = filter(None, (target.submission.source, reference))
        problem = problem_for(context.registry, "stress", sources)
    if request.generator:
        problem = replace(problem, generators=(read_source(Path(request.generator)),))
    if request.validator:
        validators = (read_source(Path(request.validator)),)
        problem = replace(
            problem, validators=validators, input=None if problem.generators else problem.input
        )
    problem = replace(problem, reference=reference or problem.reference)
    return with_drafted_input(context.workspace, problem)


def _find_other_solution(
    context: Context, judge: ProblemJudge, source: Source, request: StressRequest
) -> Source | None:
    """Return the solution to compare with: the named one, or one that passes the cases."""
    if request.other:
        if request.is_sandboxed:
            raise JudgeError("--sandbox confines only one solution; give the other as --reference")
        return read_source(Path(request.other))
    problem = judge.problem
    if problem.reference or problem.interactor or request.is_sandboxed or not judge.cases:
        return None
    for each in discover(context.workspace, context.registry, problem.id, with_failing=False):
        is_another = each.source.text != source.text
        is_written = not is_unedited(context.registry, each.source, problem.function)
        if (
            is_another
            and is_written
            and judge.judge(each, Options(fail_fast=True)).verdict is Verdict.AC
        ):
            return each.source
    return None


def _write_counterexample(
    context: Context, judge: ProblemJudge, request: StressRequest, report: StressReport
) -> StressReport:
    """Write the whole counterexample to a file, which the problem's next one replaces."""
    if not (report.found or report.suspect_input):
        return report
    workspace, cache = context.workspace, judge.runtime.builder.cache
    folder = cache.folder if workspace.is_bundled else workspace.open_state_folder()
    path = folder / "found" / f"{report.problem}.in"
    try:
        with writing_to(path):  # An earlier answer is not this input's.
            path.with_suffix(".out").unlink(missing_ok=True)
        replace_file(
            path, [report.found.input if report.found else report.suspect_input], durable=False
        )
    except BadFile as error:
        context.notify(f"the input was not kept: {error}")
        return report
    report = replace(report, input_file=shown(path))
    if request.reference and report.found and report.found.is_answered:
        with contextlib.suppress(JudgeError), judge.pool.worker() as worker:
            answer = judge.programs.answer(worker, str(path))
            replace_file(path.with_suffix(".out"), raw_chunks(answer), durable=False)
            report = replace(report, answer_file=shown(path.with_suffix(".out")))
    return report
