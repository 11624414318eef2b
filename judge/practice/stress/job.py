"""The job of `judge stress`: set up, find a failure, label it, write its files, and explain it."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.judging.options import Options
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import BadFile, JudgeError
from judge.model.problem import Blob, Problem, Source
from judge.model.reports import StressReport
from judge.model.result import Verdict
from judge.practice.add import add_case, free_case_name
from judge.practice.context import Context
from judge.practice.drafting import with_drafted_input
from judge.practice.libraries import without_copies_of
from judge.practice.stress.recording import record_outcome
from judge.practice.stress.schedule import Budget
from judge.practice.stress.second_opinion import with_second_opinion
from judge.practice.stress.session import ShrinkingInterrupted, StressSession
from judge.practice.submissions import discover, is_unedited, problem_for
from judge.practice.targets import Target, confine
from judge.workspace.contributed import read_program
from judge.workspace.files.names import shown
from judge.workspace.files.text import raw_chunks
from judge.workspace.files.writing import replace_file, writing_to

_LEAST_REFERENCE_SECONDS = 2.0
_MISREAD_DOUBT = "the library's solutions fail the samples, so the page may have been misread"


class StressRequest(Struct, frozen=True, kw_only=True):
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
    is_quick: bool = False  # Seek no findings.


@contextlib.contextmanager
def open_job(context: Context, target: Target, request: StressRequest) -> Iterator["StressJob"]:
    """Check the request, and set up a job whose workers last until the block ends."""
    context.refuse_in_exam(target.problem_id, "`stress`")
    workspace, problem = context.workspace, _problem(context, target, request)
    if request.save_as:
        free_case_name(workspace, problem.id, request.save_as)
    if request.is_sandboxed:
        target = confine(target, workspace, [Path(request.reference or os.devnull)])
    with context.runtime(request.jobs, [] if request.is_sandboxed else None) as runtime:
        cases = context.cases(runtime, problem.id) if target.problem_id else []
        yield StressJob(context, ProblemJudge(runtime, problem, cases), target, request)


class StressJob:
    """One `judge stress`. `explain` takes seconds, so print the verdict before calling it."""

    def __init__(
        self, context: Context, judge: ProblemJudge, target: Target, request: StressRequest
    ) -> None:
        self._context, self._request, self._source = context, request, target.submission.source
        self._notices: tuple[str, ...] = ()
        self._doubts: tuple[str, ...] = ()  # about any failure
        self._judge = judge = self._with_working_authors(judge)
        self._other = other = _find_other_solution(context, judge, self._source, request)
        # Whether the problem's mistakes, right solutions and history have a say.
        self._uses_problem = bool(target.problem_id) and not other
        if other:  # It takes the reference's place, but only in the search.
            compared = replace(judge.problem, reference=other)
            judge = ProblemJudge(judge.runtime, compared, judge.cases)
        self._prepare_for_search(judge)
        self._search_checks = judge.checks
        self._session = StressSession(
            judge,
            self._source,
            request.options,
            with_description=not request.generator,
            checks_reference=not other,
            sanitizes=not request.is_quick,
        )

    def _prepare_for_search(self, judge: ProblemJudge) -> None:
        # One input that is too large for a brute force must not use up the search.
        seconds = self._request.budget.seconds or 0
        judge.programs.reference_seconds = max(_LEAST_REFERENCE_SECONDS, seconds / 4)
        judge.programs.are_for_search = not self._request.options.cold

    def _with_working_authors(self, judge: ProblemJudge) -> ProblemJudge:
        """Return the judge, or one with no reference if no solution of a library's can be one."""
        if not judge.problem.has_library_answers or self._request.other:
            return judge
        problem = without_copies_of(self._source, judge.problem)
        judge = ProblemJudge(judge.runtime, problem, judge.cases)
        self._prepare_for_search(judge)
        if not problem.reference:
            self._notices = ("the library's only solution is the same as yours",)
        elif fault := judge.checks.library_fault:
            self._notices = (fault,)
            self._doubts = (_MISREAD_DOUBT,) if judge.checks.has_failing_author else ()
            return ProblemJudge(judge.runtime, replace(problem, reference=None), judge.cases)
        return judge

    def find_verdict(self) -> StressReport:
        """Return the whole report but for the mistake and the findings, with its files written."""
        context, request = self._context, self._request
        with context.progress(request.budget.rounds, "round") as bar:
            try:
                report = self._session.find(request.budget, bar.advance)
            except ShrinkingInterrupted as interruption:
                report = interruption.report
            report = self._label(report)
            if self._uses_problem:
                record_outcome(context, self._judge, self._source, request.options, report)
            report = self._write_counterexample(report)
            return self._save_as_case(report)

    def explain(self, report: StressReport) -> StressReport:
        """Add the known mistake and the findings. After Ctrl-C, the report has what was found."""
        if report.was_interrupted:
            return report
        try:
            report = self._name_mistake(report)
            return self._session.explain(report)
        except KeyboardInterrupt:
            return replace(report, was_interrupted=True)

    def _name_mistake(self, report: StressReport) -> StressReport:
        found, has_own_reference = report.found, self._uses_problem and not self._request.reference
        if not (found and has_own_reference) or found.result.needs_earlier_case:
            return report
        mistakes = self._context.mistakes(self._judge.problem)
        with contextlib.suppress(JudgeError):  # The verdict stands without a name.
            return replace(report, mistake=self._session.name_mistake(found, mistakes))
        return report

    def _label(self, report: StressReport) -> StressReport:
        """Add where the inputs and answers came from, and how far the answers can be trusted."""
        problem = self._judge.problem
        draft = problem.input if problem.input and problem.input.is_draft else None
        notices = *self._notices, *report.notices
        report = replace(report, has_replay=bool(problem.explainer), draft=draft, notices=notices)
        if report.found:
            report = replace(report, doubts=(*report.doubts, *self._doubts))
        if self._other:
            # The second solution may be the wrong one, so a failed sample is only a notice.
            if fault := self._search_checks.reference_fault:
                report = replace(report, notices=(*report.notices, fault))
            return replace(report, compared_with=self._other.path, answers_checked=False)
        if self._uses_problem:
            is_own = not self._request.reference
            return with_second_opinion(self._context, self._judge, report, is_own)
        return report

    def _write_counterexample(self, report: StressReport) -> StressReport:
        """Write the whole input to a file, which the problem's next counterexample replaces."""
        if not (report.found or report.suspect_input):
            return report
        judge, workspace, found = self._judge, self._context.workspace, report.found
        cache = judge.runtime.builder.cache
        folder = cache.folder if workspace.is_bundled else workspace.open_state_folder()
        path = folder / "found" / f"{report.problem}.in"
        answer_path = path.with_suffix(".out")
        try:
            with writing_to(path):  # An earlier answer is not this input's.
                answer_path.unlink(missing_ok=True)
            replace_file(path, [found.input if found else report.suspect_input], durable=False)
        except BadFile as error:
            self._context.notify(f"the input was not kept: {error}")
            return report
        report = replace(report, input_file=shown(path))
        if self._request.reference and found and found.is_answered:
            with contextlib.suppress(JudgeError), judge.pool.worker() as worker:
                answer = judge.programs.answer(worker, str(path))
                replace_file(answer_path, raw_chunks(answer), durable=False)
                report = replace(report, answer_file=shown(answer_path))
        return report

    def _save_as_case(self, report: StressReport) -> StressReport:
        name, found = self._request.save_as, report.found
        if not (name and found):
            return report
        if found.result.needs_earlier_case:
            return replace(report, save_error="the case was not saved, as it passes on its own")
        if report.is_answer_in_doubt:
            return replace(report, save_error=f"the case was not saved, as {report.doubts[-1]}")
        workspace, given = self._context.workspace, Blob(data=found.input)
        try:
            added = add_case(workspace, self._judge, name, given, is_legal=not report.guesses)
        except JudgeError as error:  # A case that cannot be saved must still be shown.
            return replace(report, save_error=str(error))
        return replace(report, saved=added.name)


def _problem(context: Context, target: Target, request: StressRequest) -> Problem:
    reference = read_program(Path(request.reference)) if request.reference else None
    sources = filter(None, (target.submission.source, reference))
    problem = problem_for(context, target.problem_id, "stress", sources)
    if request.generator:
        problem = replace(problem, generators=(read_program(Path(request.generator)),))
    if request.validator:
        validators = (read_program(Path(request.validator)),)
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
        return read_program(Path(request.other))
    problem = judge.problem
    if problem.reference or problem.interactor or request.is_sandboxed or not judge.cases:
        return None
    for each in discover(context, problem.id, with_failing=False):
        is_unwritten = is_unedited(context.registry, each.source, problem.function)
        if is_unwritten or each.source.text == source.text:
            continue
        if judge.judge(each, Options(fail_fast=True)).verdict is Verdict.AC:
            return each.source
    return None
