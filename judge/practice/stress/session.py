"""The stress test of one solution, which `stress`, `hint` and `verify` share."""

import contextlib
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from judge.diagnosis.findings import explain_failures, with_code
from judge.diagnosis.mistakes import diagnose, evidence_of, find_matching
from judge.diagnosis.sanitizers import Sanitizer
from judge.inputs.shrink.edits import simplicity
from judge.judging.case_runner import CaseRunner, flaky
from judge.judging.options import Options
from judge.judging.prepared_cases import PreparedCase
from judge.judging.problem_judge import ProblemJudge
from judge.judging.shared_process import state_failure
from judge.model.errors import CompileError, JudgeError, MachineFault, ProblemFault, Unjudgeable
from judge.model.problem import Blob, Case, Source
from judge.model.reports import Counterexample, StressReport
from judge.model.result import Diagnosis, Verdict
from judge.practice.generators import GeneratorCall, generators_of
from judge.practice.legality import Legality
from judge.practice.stress.runner import StressRunner
from judge.practice.stress.sanitizing import SanitizedRounds
from judge.practice.stress.schedule import Budget, Schedule
from judge.practice.stress.search import Search
from judge.practice.stress.shrink import SMALL_BYTES, Shrinker
from judge.workspace.mistakes import Mistake

_MOST_GRACE_SECONDS = 3  # A TLE runs this much longer, to show whether it ends at all.
# A bug that fails this share of ordinary inputs would hardly spare every sample.
_SUSPECT_SHARE, _SUSPECT_SHARE_IF_UNMARKED = 1 / 3, 2 / 3
_UNCONFIRMED_DOUBT = "Ctrl-C came before this input was run again in a fresh process"


class ShrinkingInterrupted(KeyboardInterrupt):
    """Ctrl-C after a failure was found. `report` has the smallest failing input so far."""

    def __init__(self, report: StressReport) -> None:
        self.report = replace(report, was_interrupted=True)


class StressSession:
    """Stresses one solution. Call `find` first; `name_mistake` and `explain` follow it."""

    _runner: StressRunner  # made by `find`

    def __init__(
        self,
        judge: ProblemJudge,
        source: Source,
        options: Options,
        *,
        with_description: bool = True,  # Inputs come from it too, not only from generator programs.
        checks_reference: bool = True,  # The reference must pass the samples first.
        sanitizes: bool = False,  # Some passing inputs also run under the sanitizers.
    ) -> None:
        self._judge, self._source, self._options = judge, source, options
        self._with_description, self._checks_reference = with_description, checks_reference
        self._sanitizes = sanitizes
        self._sanitized: SanitizedRounds | None = None

    def find(self, budget: Budget, on_round: Callable[[], None] = lambda: None) -> StressReport:
        """Build, search and shrink. What prevents a search is reported as CE, JE or SKIP."""
        judge = self._judge
        report = StressReport(judge.problem.id, self._source.path, budget.seed)
        try:
            self._runner = runner = self._set_up()
        except CompileError as error:
            verdict, message = judge.build_failure(self._source, error)
            return replace(report, verdict=verdict, message=message)
        except (MachineFault, ProblemFault) as error:
            return replace(report, verdict=Verdict.JE, message=str(error))

        legality = Legality(judge, self._source)
        schedule = self._schedule(budget, legality)
        sanitized = None
        if self._sanitizes:
            sanitized = SanitizedRounds(Sanitizer(judge, runner.case_runner))
        search = Search(runner, schedule, legality, sanitized)
        try:
            search.run(on_round)
        except Unjudgeable as error:
            return replace(report, verdict=Verdict.SKIP, message=str(error))
        self._sanitized = sanitized

        report = _with_statistics(report, search)
        if judge.problem.has_library_answers:
            authors = tuple(each.author for each in judge.programs.authors.solutions)
            report = replace(report, authors=authors)
        if runner.other_answers and not search.failure:
            report = replace(report, answers_checked=False, has_other_answers=True)
        if search.failure:
            return self._report_failure(report, search, legality, budget)
        marked = legality.marked_lines if self._with_description else []
        kept_guesses = (
            () if schedule.has_widened(search.rounds) else _guessed_rules(legality, schedule)
        )
        suspect = sanitized.input if sanitized else b""
        report = replace(
            report, guesses=tuple(marked), kept_guesses=kept_guesses, suspect_input=suspect
        )
        if search.fault:
            return replace(report, verdict=Verdict.JE, message=search.fault)
        if leak := _find_state_leak(runner):
            return _with_failure(report, leak)
        is_cut_short = search.rounds != budget.rounds
        shortfall = search.tally.shortfall(bool(judge.problem.reference)) if is_cut_short else ""
        return replace(report, message=runner.notice, shortfall=shortfall)

    def name_mistake(self, found: Counterexample, mistakes: Sequence[Mistake]) -> Diagnosis | None:
        """Return the known mistake that matches on the counterexample and on every case."""
        judge, runner, is_slow = self._judge, self._runner, found.result.verdict is Verdict.TLE
        if is_slow or not (mistakes and judge.cases and found.is_answered):
            return None
        [failing] = judge.pool.map(runner.prepare, [found.input])
        if not (suspects := find_matching(judge, mistakes, [(failing, found.result)])):
            return None
        prepared = judge.prepared_cases()
        cases = judge.pool.map(runner.case_runner.run, prepared, Options().stops_at)
        if len(cases) < len(prepared):
            return None
        return diagnose(judge, suspects, evidence_of([failing, *prepared], [found.result, *cases]))

    def explain(self, report: StressReport) -> StressReport:
        """Add the findings, such as undefined behaviour or a hot line. It needs `sanitizes`."""
        if not (sanitized := self._sanitized):
            return report
        findings, sanitizer = with_code(self._source, sanitized.findings), sanitized.sanitizer
        if found := report.found:
            given = Blob(data=found.input)
            case = PreparedCase(Case(found.result.name, given), given, keeps_blank_tail=True)
            with contextlib.suppress(JudgeError):  # The verdict stands without an explanation.
                findings = explain_failures(
                    self._judge, self._runner.case_runner, sanitizer, [(case, found.result)]
                )
        return replace(report, findings=findings, trouble=sanitizer.trouble)

    def _set_up(self) -> StressRunner:
        """Build every program, and check the description and the reference on the samples."""
        judge, cold = self._judge, self._options.cold
        judge.programs.are_for_search = not cold
        judge.checks.check_description(is_generating=self._with_description)
        with judge.pool.worker() as worker:
            plain = judge.case_runner(worker, self._source, self._options)
        # Checking a library's solutions chooses among them, and builds only those.
        with_reference = not judge.problem.has_library_answers
        judge.programs.build_ahead(with_reference, with_generators=True)
        if self._checks_reference:
            judge.checks.check_reference()
        grace = min(plain.limits.time, _MOST_GRACE_SECONDS)
        patient = CaseRunner(judge.programs, plain.program, plain.limits, cold, grace_seconds=grace)
        return StressRunner(judge, patient)

    def _schedule(self, budget: Budget, legality: Legality) -> Schedule:
        problem, sources = self._judge.problem, legality.sources
        return Schedule(
            generators_of(self._judge.programs, self._with_description, sources),
            budget,
            has_answers=bool(problem.reference or problem.interactor),
            samples=len(sources.samples.inputs) if sources else 0,
            is_careful=bool(legality.marked_lines),
            is_validated=legality.is_validated,
        )

    def _report_failure(
        self, report: StressReport, search: Search, legality: Legality, budget: Budget
    ) -> StressReport:
        """Shrink what the search found, and add it to the report with its doubts."""
        runner, failure = self._runner, search.failure
        assert failure
        first, call, seconds = failure.found, failure.call, budget.shrink_seconds
        if first.result.verdict is Verdict.TLE and budget.seconds:
            seconds = min(seconds, budget.seconds - search.seconds)  # Each try costs a whole limit.
        report = replace(report, original_bytes=len(first.input))

        def with_doubts(found: Counterexample) -> StressReport:
            guesses = legality.doubts(found.input, found.answer, call).lines
            has_doubts = call.is_described or found.result.verdict is Verdict.WA
            doubts = tuple(_doubts(runner, found, report)) if has_doubts else ()
            return _with_failure(replace(report, guesses=guesses, doubts=doubts), found)

        # No other program has shown that it can take the inputs.
        is_unchecked = call.is_described and not (search.has_answers or legality.is_validated)
        shrinker = Shrinker(runner, failure, legality, seconds)
        try:
            if is_unchecked:
                share = _SUSPECT_SHARE if legality.marked_lines else _SUSPECT_SHARE_IF_UNMARKED
                report = replace(report, frequent_failures=search.survey(share))
            shrinker.run()
            report = with_doubts(_confirm(runner, shrinker.best, first))
        except KeyboardInterrupt:
            so_far = with_doubts(shrinker.best)
            if shrinker.best is not first:
                so_far = replace(so_far, doubts=(*so_far.doubts, _UNCONFIRMED_DOUBT))
            raise ShrinkingInterrupted(so_far) from None
        if _is_probably_illegal(report, legality, call):
            search.set_failure_aside()
            report = _with_statistics(report, search)
            return replace(
                report, verdict=None, message="", found=None, suspect_failure=report.found
            )
        return _with_draft_suspected(report, legality) if is_unchecked else report


def _is_probably_illegal(report: StressReport, legality: Legality, call: GeneratorCall) -> bool:
    """Whether the search found failures only where an input itself shows signs of being illegal.

    A library's authors often agree on such an input by chance; a bug mostly shows on others too.
    A TLE ends the search at once, and the traits of a large input are not known.
    """
    found = report.found
    if not found or found.result.verdict is Verdict.TLE or len(found.input) > SMALL_BYTES:
        return False
    return legality.doubts(found.input, found.answer, call).is_unlike_samples


def _with_draft_suspected(report: StressReport, legality: Legality) -> StressReport:
    """Make a failure SKIP where it says more about the description than about the solution."""
    found = report.found
    assert found
    if report.frequent_failures and report.guesses:
        failed, tried = report.frequent_failures
        cause = f"passes the samples, but fails on {failed} of {tried} generated inputs"
    elif (
        len(found.input) <= SMALL_BYTES
        and legality.doubts(found.input, None, None).has_unseen_and_unread
    ):
        cause = "fails where a guess goes beyond the samples, and part of the page is unread"
    else:
        return report
    message = f"the description is the first suspect: the solution {cause}"
    return replace(report, verdict=Verdict.SKIP, message=message, found=None, suspect_failure=found)


def _with_statistics(report: StressReport, search: Search) -> StressReport:
    return replace(
        report,
        rounds=search.rounds,
        distinct_inputs=search.distinct,
        seconds=search.seconds,
        largest_bytes=search.largest_bytes,
        answers_checked=search.tally.answered > 0,
        notices=(*search.generator_faults.notices(), *search.tally.notices()),
    )


def _guessed_rules(legality: Legality, schedule: Schedule) -> tuple[str, ...]:
    """Return the guesses that the inputs kept to, unless a generator program made some."""
    if not (legality.sources and all(each.is_described for each in schedule.generators)):
        return ()
    return tuple(dict.fromkeys(rule.text for rule in legality.sources.guesses.rules))


def _with_failure(report: StressReport, found: Counterexample) -> StressReport:
    return replace(report, found=found, verdict=found.result.verdict, message=found.result.message)


def _find_state_leak(runner: StressRunner) -> Counterexample | None:
    """Return an input that passed alone but fails after others, in the site's one process."""
    if runner.problem.lacks_checker:
        return None
    passed = [runner.passed[data] for data in sorted(runner.passed, key=simplicity)]
    with runner.pool.worker() as worker, contextlib.suppress(ProblemFault):
        if found := state_failure(runner.case_runner, worker, passed):
            case, result = found
            return Counterexample(b"".join(case.input_chunks()), result, authors=case.authors)
    return None


def _doubts(runner: StressRunner, found: Counterexample, report: StressReport) -> Iterator[str]:
    """Yield each reason why a right solution might fail like this."""
    description = runner.programs.description
    if report.frequent_failures:
        failed, tried = report.frequent_failures
        cause = f"it passes the samples but fails on {failed} of {tried} generated inputs"
        yield f"{cause}, so the description may allow illegal ones"
    if found.result.may_be_right:
        yield "several answers may be right, and there is no checker to tell"
    if description and description.answer_rules and not found.is_answered:
        yield f"with no answer, the rule `{description.answer_rules[0].text}` was not checked"
    if found.result.has_ended:
        yield f"it ends in {found.result.cpu_ms / 1000:.1f} s, so a faster machine may pass it"


def _confirm(runner: StressRunner, shrunk: Counterexample, first: Counterexample) -> Counterexample:
    """Rerun the shrunk input in a fresh process. If it passes there, go back to `first`."""
    if shrunk.result.verdict not in (Verdict.WA, Verdict.RE):
        return shrunk
    try:
        with runner.pool.worker() as worker:
            again = runner.repeat(worker, shrunk)
    except ProblemFault:
        return first
    if again is None and shrunk is first:
        return replace(first, result=flaky(first.result, Verdict.AC))
    return again or first
