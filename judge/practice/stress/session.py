"""A whole stress test of one solution: search, shrink, weigh the doubts, and diagnose."""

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
from judge.model.findings import Counterexample, StressReport
from judge.model.problem import Blob, Case, Source
from judge.model.result import Diagnosis, Verdict
from judge.practice.generators import generators_of
from judge.practice.stress.runner import StressRunner
from judge.practice.stress.sanitizing import SanitizedRounds
from judge.practice.stress.search import Budget, Search
from judge.practice.stress.shrink import Shrinker
from judge.workspace.mistakes import Mistake

_MOST_GRACE_SECONDS = 3  # that a TLE runs on, to show whether a faster machine might pass it


def stress(
    judge: ProblemJudge,
    source: Source,
    options: Options,
    budget: Budget,
    mistakes: Callable[[], Sequence[Mistake]] = tuple,
    on_round: Callable[[], None] = lambda: None,
    with_description: bool = True,
    on_verdict: Callable[[StressReport], StressReport] | None = None,
    holds_reference: bool = True,
) -> StressReport:
    """Search, shrink and diagnose. Ctrl-C after a failure gives the smallest one so far.

    With `on_verdict`, findings are sought too, after that has had the report and added to it.
    The reference must first pass the samples, if `holds_reference`.
    """
    report = StressReport(judge.problem.id, source.path, budget.seed)
    judge.programs.are_for_search = not options.cold
    try:
        judge.checks.check_description(is_generating=with_description)
        with judge.pool.worker() as worker:
            plain = judge.case_runner(worker, source, options)
        judge.programs.build_ahead(with_reference=True, with_generators=True)
        if holds_reference:
            judge.checks.check_reference()
    except CompileError as error:
        verdict, message = judge.build_failure(source, error)
        return replace(report, verdict=verdict, message=message)
    except (MachineFault, ProblemFault) as error:
        return replace(report, verdict=Verdict.JE, message=str(error))
    limits, grace = plain.limits, min(plain.limits.time, _MOST_GRACE_SECONDS)
    runner = StressRunner(
        judge, CaseRunner(judge.programs, plain.program, limits, options.cold, 0, grace)
    )
    rounds = SanitizedRounds(Sanitizer(judge, runner.case_runner))
    runner.on_pass = rounds.consider if on_verdict else None
    search = Search(runner, generators_of(judge.programs, with_description), budget)
    try:
        search.run(on_round)
    except Unjudgeable as error:
        return replace(report, verdict=Verdict.SKIP, message=str(error))
    runner.on_pass = None
    report = _concluded(judge, runner, search, report, budget, mistakes, with_description)
    if not on_verdict or report.was_interrupted:
        return report
    report = on_verdict(replace(report, suspect_input=b"" if report.found else rounds.input))
    findings = with_code(source, rounds.findings)
    if found := report.found:
        case = PreparedCase(
            Case(found.result.name, Blob(data=found.input)),
            Blob(data=found.input),
            keeps_blank_tail=True,
        )
        with contextlib.suppress(JudgeError):  # The verdict stands without an explanation.
            findings = explain_failures(
                judge, runner.case_runner, rounds.sanitizer, [(case, found.result)], on_run=on_round
            )
    return replace(report, findings=findings, trouble=rounds.sanitizer.trouble)


def _concluded(
    judge: ProblemJudge,
    runner: StressRunner,
    search: Search,
    report: StressReport,
    budget: Budget,
    mistakes: Callable[[], Sequence[Mistake]],
    with_description: bool,
) -> StressReport:
    """Return the report of a finished search, with what it found shrunk and diagnosed."""
    description = judge.programs.description
    is_described = search.call.is_described if search.call else with_description
    # A validator program has the last word on an input, whatever the description guessed.
    is_guess = description and is_described and not judge.problem.validators
    report = replace(
        report,
        rounds=search.rounds,
        distinct_inputs=search.distinct,
        seconds=search.seconds,
        largest_bytes=search.largest_bytes,
        answers_checked=search.tally.answered > 0,
        guesses=tuple(description.doubts) if description and is_guess else (),
        notices=(*search.generator_faults.notices(), *search.tally.notices()),
    )
    if search.fault:
        return replace(report, verdict=Verdict.JE, message=search.fault)
    if not (search.found and search.call):
        if leak := _find_state_leak(runner):
            return replace(
                report, found=leak, verdict=leak.result.verdict, message=leak.result.message
            )
        is_cut_short = search.rounds != budget.rounds
        shortfall = search.tally.shortfall(bool(judge.problem.reference)) if is_cut_short else ""
        return replace(report, message=runner.notice, shortfall=shortfall)

    seconds = budget.shrink_seconds
    if search.found.result.verdict is Verdict.TLE and budget.seconds:
        seconds = min(seconds, budget.seconds - search.seconds)  # Each try costs the whole limit.
    shrinker = Shrinker(runner, search.found, search.call, seconds)
    try:
        shrinker.run()
        best = _confirm(runner, shrinker.best, search.found)
        mistake, doubts = _diagnose(judge, runner, best, mistakes()), _doubts(runner, best)
        report = replace(
            report,
            mistake=mistake,
            doubts=tuple(doubts) if is_described or best.result.verdict is Verdict.WA else (),
        )
    except KeyboardInterrupt:
        best, report = shrinker.best, replace(report, was_interrupted=True)
    report = replace(report, found=best, original_bytes=len(search.found.input))
    return replace(report, verdict=best.result.verdict, message=best.result.message)


def _find_state_leak(runner: StressRunner) -> Counterexample | None:
    """Return an input that passed alone but fails after others, in the site's one process."""
    if runner.problem.lacks_checker:
        return None
    passed = [runner.passed[data] for data in sorted(runner.passed, key=simplicity)]
    with runner.pool.worker() as worker, contextlib.suppress(ProblemFault):
        if found := state_failure(runner.case_runner, worker, passed):
            return Counterexample(b"".join(found[0].input_chunks()), found[1])
    return None


def _doubts(runner: StressRunner, found: Counterexample) -> Iterator[str]:
    """Yield each reason why a right solution might fail like this."""
    description = runner.programs.description
    if found.result.may_be_right:
        yield "several answers may be right, and there is no checker to tell"
    if description and description.answer_rules and not found.is_answered:
        yield f"with no answer, the rule `{description.answer_rules[0].text}` was not checked"
    if found.result.has_ended:
        yield f"it ends in {found.result.cpu_ms / 1000:.1f} s, so a faster machine may pass it"


def _confirm(runner: StressRunner, shrunk: Counterexample, first: Counterexample) -> Counterexample:
    """Give the shrunk input the cold run that confirms a failure, which shrinking skips."""
    if shrunk.result.verdict not in (Verdict.WA, Verdict.RE):
        return shrunk
    try:
        with runner.pool.worker() as worker:
            again = runner.run(worker, runner.prepare(worker, shrunk.input, shrunk.is_answered))
    except ProblemFault:
        return first
    if again is None and shrunk is first:
        return replace(first, result=flaky(first.result, Verdict.AC))
    return again or first


def _diagnose(
    judge: ProblemJudge, runner: StressRunner, found: Counterexample, mistakes: Sequence[Mistake]
) -> Diagnosis | None:
    """Name the known mistake that matches on the counterexample and on every case."""
    if not (mistakes and judge.cases and found.is_answered) or found.result.verdict is Verdict.TLE:
        return None
    [failing] = judge.pool.map(runner.prepare, [found.input])
    if not (suspects := find_matching(judge, mistakes, [(failing, found.result)])):
        return None
    prepared = judge.prepared_cases()
    cases = judge.pool.map(runner.case_runner.run, prepared, Options().stops_at)
    if len(cases) < len(prepared):
        return None
    return diagnose(judge, suspects, evidence_of([failing, *prepared], [found.result, *cases]))
