"""The job of `judge hint`: find a failure, rank the suspect lines, and seek an edit that passes."""

import contextlib
import time
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.diagnosis.edits.search import EditSearch, Run
from judge.diagnosis.edits.syntax import HINT_GRAMMARS, Code, grammar_of
from judge.diagnosis.suspect_cases import suspect_cases
from judge.judging.notices import MANY_ANSWERS
from judge.judging.options import Options
from judge.judging.prepared_cases import prepare
from judge.judging.problem_judge import ProblemJudge
from judge.judging.runtime import Runtime
from judge.model.errors import BadFile, JudgeError
from judge.model.hint import HintReport, LineEdit
from judge.model.problem import Blob, Case, Source
from judge.model.reports import Counterexample, StressReport
from judge.model.result import Result, Submission, Verdict
from judge.practice.context import Context, Counter
from judge.practice.drafting import with_drafted_input
from judge.practice.legality import Legality
from judge.practice.libraries import without_copies_of
from judge.practice.stress.schedule import Budget
from judge.practice.stress.session import StressSession
from judge.practice.submissions import problem_for
from judge.practice.targets import Target, confine
from judge.workspace.contributed import read_program
from judge.workspace.mistakes import with_text

_SECONDS, _COMPILED_SECONDS = 10.0, 30.0
_STRESS_SHARE = 0.1  # of the budget, for each stress
_STRESS_ROUNDS = 300
_STRESS_SIZE = 50  # of 100. One run on a largest input could take the whole budget.
_REFERENCE_SECONDS = 2.0
_MOST_SOURCE_BYTES = 30_000
_GIVEN = "input"  # the name of the case that --input gives


class HintRequest(Struct, frozen=True):
    """What to judge the solution on, and how long to search."""

    options: Options
    seconds: float | None = None
    cases_folder: str | None = None
    jobs: int | None = None
    is_sandboxed: bool = False
    reference: str | None = None  # instead of the problem's
    input: Blob | None = None  # beside the cases


def hint(context: Context, target: Target, request: HintRequest) -> HintReport:
    """Judge a solution, and if it fails, search within the budget for the line to blame."""
    context.refuse_in_exam(target.problem_id, "`hint`")
    source, private = target.submission.source, None
    language = context.registry.language_of(source)
    if (grammar := grammar_of(language) or "") not in HINT_GRAMMARS:
        cause = f"hints are for Python, C, C++, Java and JavaScript, not {language.name}"
        raise BadFile(source.path, cause)
    if len(source.files[source.main]) > _MOST_SOURCE_BYTES:
        raise BadFile(source.path, f"hints are for files of up to {_MOST_SOURCE_BYTES:,} bytes")
    if request.is_sandboxed:
        private = [Path(each) for each in (request.cases_folder, request.reference) if each]
        source = confine(target, context.workspace, private).submission.source
    code = Code(source.text, grammar)
    with context.runtime(request.jobs, private) as runtime, context.progress(None, "try") as bar:
        judge = _problem_judge(context, runtime, target, request)
        hinter = _Hinter(judge, source, code, request, bar)
        report = hinter.report(needs_reference=bool(request.reference or request.input))
    if hinter.trouble:
        context.notify(f"stress could not run: {hinter.trouble}")
    return report


def _problem_judge(
    context: Context, runtime: Runtime, target: Target, request: HintRequest
) -> ProblemJudge:
    workspace, source, folder = context.workspace, target.submission.source, request.cases_folder
    problem = problem_for(context, target.problem_id, folder or "", [source])
    cases = context.cases_in(folder) if folder else context.cases(runtime, problem.id)
    if request.reference:
        problem = replace(problem, reference=read_program(Path(request.reference)))
    problem = without_copies_of(source, problem)
    if problem.reference:
        with contextlib.suppress(JudgeError):  # The cases are then all that there is to go by.
            problem = with_drafted_input(workspace, problem)
    can_answer = problem.reference or problem.interactor
    if request.input and not can_answer:
        raise JudgeError("--input needs an answer; name a sure solution with --reference FILE")
    if not (cases or request.input or (can_answer and (problem.generators or problem.input))):
        raise JudgeError(f"{folder or problem.id} has no cases (NAME.in with NAME.out)")
    given = [Case(_GIVEN, request.input)] if request.input else []
    judge = ProblemJudge(runtime, problem, [*given, *cases], cases)
    if given:
        judge.checks.check_description()
    elif cases and (fault := judge.checks.library_fault):
        context.notify(fault)
        return ProblemJudge(runtime, replace(problem, reference=None), cases)
    return judge


class _Hinter:
    """Finds the hint for one solution."""

    def __init__(
        self, judge: ProblemJudge, source: Source, code: Code, request: HintRequest, bar: Counter
    ) -> None:
        self._judge, self._source, self._code = judge, source, code
        self._options, self._on_try = request.options, bar.advance
        self._seconds = request.seconds or (_COMPILED_SECONDS if code.is_typed else _SECONDS)
        self.trouble = ""  # why stress could not run

    def report(self, needs_reference: bool) -> HintReport:
        """Judge, stress and search. Raises ProblemFault if that relies on a wrong reference."""
        judge, source = self._judge, self._source
        result = self._run_cases(source, replace(self._options, tries_small_cases=True))
        if (needs_reference or result.verdict is Verdict.AC) and self._has_other_reference:
            judge.checks.check_reference()
        failure = result.smallest_failure or result.undecided
        report = HintReport(
            judge.problem.id, source.path, result.verdict, result.message, failure=failure
        )
        if failure and failure.may_be_right:
            return replace(report, doubts=(MANY_ANSWERS,))
        if result.has_fault or result.verdict is Verdict.SKIP:
            faults = (case.message for case in result.cases if case.verdict is Verdict.JE)
            raise JudgeError(f"{source.path} was not judged: {next(faults, result.message)}")
        if result.verdict is Verdict.CE or (failure and failure.needs_earlier_case):
            return report
        if failure and failure.name == _GIVEN:  # Only the reference's word makes it fail.
            judge.checks.check_other_cases()
            guesses = Legality(judge, source).lines_bearing_on(judge.prepared_cases()[0])
            report = replace(report, guesses=guesses)
        if suspects := suspect_cases(judge, source, self._options, result.cases):
            return self._report_without(suspects, report, result)
        pairs = zip(judge.prepared_cases(), result.cases, strict=True)
        runs = [(case, outcome) for case, outcome in pairs if not case.verdict]
        report, deadline = replace(report, cases=len(runs)), time.monotonic() + self._seconds
        if result.verdict is Verdict.AC:
            stressed = self._stress(source)
            if not (runs or stressed):
                cause = self.trouble or "it is its own reference"
                raise JudgeError(f"there are no cases, and stress could not run: {cause}")
            if not (stressed and stressed.found):
                return replace(report, rounds=_checked_rounds(stressed))
            failure = stressed.found.result
            if failure.may_be_right or not stressed.found.is_answered:
                return replace(report, message="stress found a doubtful failure")
            judge.checks.check_other_cases()
            report = replace(report, verdict=failure.verdict, failure=failure, is_generated=True)
            report = replace(report, doubts=stressed.doubts, guesses=stressed.guesses)
            if failure.needs_earlier_case:
                return report
            runs.append(self._as_run(stressed.found))
        if failure and report.verdict is Verdict.WA:
            case = next(case for case, _ in runs[::-1] if case.stored.name == failure.name)
            if doubt := judge.programs.authors.doubt(case.authors):
                report = replace(report, doubts=(*report.doubts, doubt))
        return self._search_edits(report, runs, deadline)

    @property
    def _has_other_reference(self) -> bool:
        reference = self._judge.problem.reference
        return reference is not None and reference.text != self._source.text

    def _run_cases(self, source: Source, options: Options) -> Result:
        """Judge a source. With no case at all, one that builds passes."""
        result = self._judge.judge(Submission(source), options)
        is_vacuous = result.verdict is Verdict.SKIP and not self._judge.cases
        return replace(result, verdict=Verdict.AC, message="") if is_vacuous else result

    def _report_without(
        self, suspects: dict[str, str], report: HintReport, result: Result
    ) -> HintReport:
        """Leave out the cases whose answers seem wrong, and give a hint if another fails."""
        if any(case.name not in suspects for case in result.failures):
            judge = self._judge
            others = [case for case in judge.cases if case.name not in suspects]
            self._judge = ProblemJudge(judge.runtime, judge.problem, others)
            report = self.report(needs_reference=False)
        return replace(report, doubts=(*suspects.values(), *report.doubts))

    def _search_edits(self, report: HintReport, runs: list[Run], deadline: float) -> HintReport:
        judge, code = self._judge, self._code
        with judge.pool.worker() as worker:
            runner = judge.case_runner(worker, self._source, self._options)
        search = EditSearch(judge, runner, code, runs, deadline)
        for edit in search.survivors(self._on_try):
            edited = with_text(self._source, edit.applied(code.data))
            if not self._passes(edited, runs[-1:] if report.is_generated else []):
                continue
            # An array that is still a little short often passes, so it needs a closer look.
            if edit.raises_a_size and search.passes_by_luck(edited):
                continue
            stressed = self._stress(edited)
            if stressed and stressed.found:
                if stressed.found.is_answered and not stressed.found.result.needs_earlier_case:
                    search.add_case(*self._as_run(stressed.found))
                continue
            row = edit.line - 1
            change = LineEdit(edit.line, code.lines[row], edited.text.split("\n")[row])
            report = replace(report, edit=change, rounds=_checked_rounds(stressed))
            break
        return replace(
            report,
            suspects=search.suspects(report.edit.line if report.edit else None),
            failing=search.failing,
            passing=search.passing,
            tried=search.tried,
            is_searched=True,
            untried=len(search.edits) - search.tried,
        )

    def _passes(self, source: Source, generated: list[Run]) -> bool:
        """Whether a source passes every case, and the input that stress found."""
        judge, options = self._judge, replace(self._options, fail_fast=True)
        if self._run_cases(source, options).verdict is not Verdict.AC:
            return False
        with judge.pool.worker() as worker:
            runner = judge.case_runner(worker, source, options)
            return all(runner.run(worker, case).verdict is Verdict.AC for case, _ in generated)

    def _stress(self, source: Source) -> StressReport | None:
        """Stress a source briefly, if there are inputs and a reference other than the solution."""
        problem, seconds = self._judge.problem, self._seconds * _STRESS_SHARE
        is_checked = self._has_other_reference or problem.interactor
        if not (is_checked and (problem.generators or problem.input)):
            return None
        self._judge.programs.reference_seconds = _REFERENCE_SECONDS
        budget = Budget(1, seconds, _STRESS_ROUNDS, _STRESS_SIZE, seconds / 2)
        report = StressSession(self._judge, source, self._options).find(budget, self._on_try)
        if report.verdict in (Verdict.JE, Verdict.SKIP):  # Only the cases are left to go by.
            self.trouble = report.message
            return None
        return report

    def _as_run(self, found: Counterexample) -> Run:
        case = Case(found.result.name, Blob(data=found.input))
        with self._judge.pool.worker() as worker:
            return prepare(self._judge.programs, worker, case, as_given=True), found.result


def _checked_rounds(report: StressReport | None) -> int:
    return report.rounds if report and report.answers_checked else 0
