"""A whole stress test: search, shrink, diagnose."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from judge.diagnosis.mistakes import diagnose, evidence_of, matching
from judge.judging.case_runner import CaseRunner, unsteady
from judge.judging.causes import explain_build_failure
from judge.judging.problem_judge import ProblemJudge
from judge.judging.problem_programs import ProblemPrograms
from judge.judging.solution import Options, limits_for
from judge.model.errors import CompileError, JudgeError, MachineFault, ProblemFault
from judge.model.findings import Counterexample, StressReport
from judge.model.problem import Problem, Source
from judge.model.result import Diagnosis, Verdict
from judge.practice.stress.runner import StressRunner
from judge.practice.stress.search import Budget, search
from judge.practice.stress.shrink import Shrinker
from judge.workspace.mistakes import Mistake


def check_equipped(problem: Problem) -> None:
    if not problem.reference and not problem.interactor:
        raise JudgeError(
            "stress needs a reference, a slow but sure solution; "
            f"write solutions/{problem.id}/reference.py, or give --reference FILE"
        )
    if not problem.generators:
        raise JudgeError(
            "stress needs a generator, which prints one random input; "
            f"write problems/{problem.id}/generator.py, or give --generator FILE"
        )


def runner_for(programs: ProblemPrograms, source: Source, options: Options) -> StressRunner:
    """Raises CompileError."""
    runtime, problem = programs.runtime, programs.problem
    [program] = runtime.pool.map(
        lambda worker, each: runtime.build_solution(worker, each, problem), [source]
    )
    limits = limits_for(runtime.registry, program.language, problem, options)
    return StressRunner(CaseRunner(programs, program, limits, options.cold))


def stress(
    problem_judge: ProblemJudge,
    source: Source,
    options: Options,
    budget: Budget,
    mistakes: Callable[[], Sequence[Mistake]] = tuple,
    on_round: Callable[[], None] = lambda: None,
) -> StressReport:
    """Ctrl-C after a failure was found gives the smallest one so far."""
    check_equipped(problem_judge.problem)
    report = StressReport(problem_judge.problem.id, source.path, budget.seed)
    try:
        runner = runner_for(problem_judge.programs, source, options)
    except CompileError as error:
        return replace(
            report, verdict=Verdict.CE, message=explain_build_failure(source, str(error))
        )
    except MachineFault as error:
        return replace(report, verdict=Verdict.JE, message=str(error))
    done = search(runner, budget, on_round)
    report = replace(
        report, rounds=done.rounds, distinct_inputs=done.distinct_inputs, seconds=done.seconds
    )
    if done.fault:
        return replace(report, verdict=Verdict.JE, message=done.fault)
    if not (done.found and done.call):
        return replace(report, message=runner.notice)

    shrinker = Shrinker(runner, done.found, done.call, budget.shrink_seconds)
    try:
        shrinker.run()
        best = _confirmed(runner, shrinker.best, done.found)
        report = replace(report, mistake=_diagnosis(problem_judge, runner, best, mistakes()))
    except KeyboardInterrupt:
        best, report = shrinker.best, replace(report, was_interrupted=True)
    return replace(
        report,
        found=best,
        original_bytes=len(done.found.input),
        verdict=best.result.verdict,
        message=best.result.message,
    )


def _confirmed(
    runner: StressRunner, shrunk: Counterexample, first: Counterexample
) -> Counterexample:
    """Shrinking skips the cold run that confirms a failure, so its result gets one now."""
    if shrunk.result.verdict not in (Verdict.WA, Verdict.RE):
        return shrunk
    try:
        [again] = runner.pool.map(runner.attempt, [shrunk.input])
    except ProblemFault:
        return first
    if again is None and shrunk is first:
        return replace(first, result=unsteady(first.result, Verdict.AC))
    return again or first


def _diagnosis(
    problem_judge: ProblemJudge,
    runner: StressRunner,
    found: Counterexample,
    mistakes: Sequence[Mistake],
) -> Diagnosis | None:
    if not (mistakes and problem_judge.cases):
        return None
    [prepared] = runner.pool.map(runner.prepared, [found.input])
    suspects = matching(problem_judge.programs, mistakes, [(prepared, found.result)])
    if not suspects:
        return None
    prepared_cases = problem_judge.prepared_cases()
    cases = runner.pool.map(runner.case_runner.run, prepared_cases, Options().stops_at)
    if len(cases) < len(prepared_cases):
        return None
    return diagnose(
        problem_judge.programs,
        suspects,
        evidence_of([prepared, *prepared_cases], [found.result, *cases]),
    )
