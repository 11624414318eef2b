"""A whole stress test of one solution: search, shrink, weigh the doubts, and diagnose."""

import contextlib
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from judge.diagnosis.findings import explain_failures, with_code
from judge.diagnosis.mistakes import diagnose, evidence_of, matching
from judge.diagnosis.sanitizers import Sanitizer
from judge.judging.case_runner import CaseRunner, flaky
from judge.judging.causes import explain_build_failure
from judge.judging.options import Options
from judge.judging.prepared_cases import PreparedCase
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import CompileError, JudgeError, MachineFault, ProblemFault
from judge.model.findings import Counterexample, StressReport
from judge.model.problem import Blob, Case, Source
from judge.model.result import Diagnosis, Verdict
from judge.practice.generators import generators_of
from judge.practice.stress.runner import StressRunner
from judge.practice.stress.sanitizing import SanitizedRounds
from judge.practice.stress.search import Budget, Search
from judge.practice.stress.shrink import Shrinker
from judge.workspace.mistakes import Mistake

_MOST_MARGIN_SECONDS = 3


def stress(
    judge: ProblemJudge,
    source: Source,
    options: Options,
    budget: Budget,
    mistakes: Callable[[], Sequence[Mistake]] = tuple,
    on_round: Callable[[], None] = lambda: None,
    with_description: bool = True,
    on_verdict: Callable[[StressReport], StressReport] | None = None,
) -> StressReport:
    """Search, shrink and diagnose. Ctrl-C after a failure gives the smallest one so far.

    With `on_verdict`, findings are sought too, after that has had the report and added to it.
    """
    report = StressReport(judge.problem.id, source.path, budget.seed)
    judge.programs.are_for_search = not options.cold
    try:
        with judge.pool.worker() as worker:
            runner = StressRunner(judge, judge.case_runner(worker, source, options))
    except CompileError as error:
        message = explain_build_failure(source, str(error))
        return replace(report, verdict=Verdict.CE, message=message)
    except MachineFault as error:
        return replace(report, verdict=Verdict.JE, message=str(error))
    rounds = SanitizedRounds(Sanitizer(judge, runner.case_runner))
    runner.on_pass = rounds.consider if on_verdict else None
    search = Search(runner, generators_of(judge.programs, with_description), budget)
    judge.programs.build_ahead(with_reference=True, with_generators=True)
    search.run(on_round)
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
        answers_checked=search.answered > 0,
        guesses=tuple(description.doubts) if description and is_guess else (),
        notices=tuple(_notices(search)),
    )
    if search.fault:
        return replace(report, verdict=Verdict.JE, message=search.fault)
    if not (search.found and search.call):
        return replace(report, message=runner.notice)

    shrinker = Shrinker(runner, search.found, search.call, budget.shrink_seconds)
    try:
        shrinker.run()
        best = _confirmed(runner, shrinker.best, search.found)
        mistake, doubts = _diagnosis(judge, runner, best, mistakes()), _doubts(runner, best)
        report = replace(
            report,
            mistake=mistake,
            doubts=tuple(doubts) if is_described or best.result.verdict is Verdict.WA else (),
        )
    except KeyboardInterrupt:
        best, report = shrinker.best, replace(report, was_interrupted=True)
    report = replace(report, found=best, original_bytes=len(search.found.input))
    return replace(report, verdict=best.result.verdict, message=best.result.message)


def _notices(search: Search) -> Iterator[str]:
    yield from search.generator_faults.notices()
    if search.answered and search.unanswered:
        yield f"the reference was too slow to check the answers to {search.unanswered:,} inputs"
    if count := search.dropped:
        yield f"the reference failed on {count:,} of the inputs, which were dropped"


def _doubts(runner: StressRunner, found: Counterexample) -> Iterator[str]:
    """Yield each reason why a right solution might fail like this."""
    problem, verdict, description = (
        runner.problem,
        found.result.verdict,
        runner.programs.description,
    )
    if verdict is Verdict.WA and problem.many_answers and not problem.checker:
        yield "several answers may be right, and there is no checker to tell"
    if description and description.answer_rules and not found.is_answered:
        yield f"with no answer, the rule `{description.answer_rules[0].text}` was not checked"
    if verdict is Verdict.TLE:
        limits, program = runner.case_runner.limits, runner.case_runner.program
        longer = replace(limits, time=limits.time + min(limits.time, _MOST_MARGIN_SECONDS))
        with runner.pool.worker() as worker:
            case = runner.prepare(worker, found.input, with_answer=False, is_described=True)
            again = CaseRunner(runner.programs, program, longer).run(worker, case)
        if again.verdict is Verdict.AC:
            yield f"it ends in {again.cpu_ms / 1000:.1f} s, so a faster machine may pass it"


def _confirmed(
    runner: StressRunner, shrunk: Counterexample, first: Counterexample
) -> Counterexample:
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


def _diagnosis(
    judge: ProblemJudge, runner: StressRunner, found: Counterexample, mistakes: Sequence[Mistake]
) -> Diagnosis | None:
    """Name the known mistake that matches on the counterexample and on every case."""
    if not (mistakes and judge.cases and found.is_answered):
        return None
    [failing] = judge.pool.map(runner.prepare, [found.input])
    if not (suspects := matching(judge, mistakes, [(failing, found.result)])):
        return None
    prepared = judge.prepared_cases()
    cases = judge.pool.map(runner.case_runner.run, prepared, Options().stops_at)
    if len(cases) < len(prepared):
        return None
    return diagnose(judge, suspects, evidence_of([failing, *prepared], [found.result, *cases]))
