"""A whole stress test: search, shrink, diagnose."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from judge.grading.batch import Exam
from judge.grading.causes import explain_build_failure
from judge.grading.examiner import Examiner, unsteady
from judge.grading.helpers import Helpers
from judge.grading.solution import Options, limits_for
from judge.model.errors import CompileError, JudgeError, MachineFault, ProblemFault
from judge.model.findings import Counterexample, StressReport
from judge.model.problem import Problem, Source
from judge.model.result import Diagnosis, Verdict
from judge.practice.diagnose import diagnose, evidence_of, matching
from judge.practice.stress.arena import Arena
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


def arena_for(helpers: Helpers, source: Source, options: Options) -> Arena:
    """Raises CompileError."""
    engine, problem = helpers.engine, helpers.problem
    [program] = engine.pool.map(
        lambda worker, each: engine.build_solution(worker, each, problem), [source]
    )
    limits = limits_for(engine.catalog, program.language, problem, options)
    return Arena(Examiner(helpers, program, limits, options.cold))


def stress(
    exam: Exam,
    source: Source,
    options: Options,
    budget: Budget,
    mistakes: Callable[[], Sequence[Mistake]] = tuple,
    on_round: Callable[[], None] = lambda: None,
) -> StressReport:
    """Ctrl-C after a failure was found gives the smallest one so far."""
    check_equipped(exam.problem)
    report = StressReport(exam.problem.id, source.path, budget.seed)
    try:
        arena = arena_for(exam.helpers, source, options)
    except CompileError as error:
        return replace(
            report, verdict=Verdict.CE, message=explain_build_failure(source, str(error))
        )
    except MachineFault as error:
        return replace(report, verdict=Verdict.JE, message=str(error))
    done = search(arena, budget, on_round)
    report = replace(
        report, rounds=done.rounds, distinct_inputs=done.distinct_inputs, seconds=done.seconds
    )
    if done.fault:
        return replace(report, verdict=Verdict.JE, message=done.fault)
    if not (done.found and done.draw):
        return replace(report, message=arena.notice)

    shrinker = Shrinker(arena, done.found, done.draw, budget.shrink_seconds)
    try:
        shrinker.run()
        best = _confirmed(arena, shrinker.best, done.found)
        report = replace(report, mistake=_diagnosis(exam, arena, best, mistakes()))
    except KeyboardInterrupt:
        best, report = shrinker.best, replace(report, was_interrupted=True)
    return replace(
        report,
        found=best,
        original_bytes=len(done.found.input),
        verdict=best.result.verdict,
        message=best.result.message,
    )


def _confirmed(arena: Arena, shrunk: Counterexample, first: Counterexample) -> Counterexample:
    """Shrinking skips the cold run that confirms a failure, so its result gets one now."""
    if shrunk.result.verdict not in (Verdict.WA, Verdict.RE):
        return shrunk
    try:
        [again] = arena.pool.map(arena.attempt, [shrunk.input])
    except ProblemFault:
        return first
    if again is None and shrunk is first:
        return replace(first, result=unsteady(first.result, Verdict.AC))
    return again or first


def _diagnosis(
    exam: Exam, arena: Arena, found: Counterexample, mistakes: Sequence[Mistake]
) -> Diagnosis | None:
    if not (mistakes and exam.cases):
        return None
    [trial] = arena.pool.map(arena.trial, [found.input])
    suspects = matching(exam.helpers, mistakes, [(trial, found.result)])
    if not suspects:
        return None
    trials = exam.trials()
    cases = arena.pool.map(arena.examiner.examine, trials, Options().stops_at)
    if len(cases) < len(trials):
        return None
    return diagnose(exam.helpers, suspects, evidence_of([trial, *trials], [found.result, *cases]))
