"""The job of `judge stress`: search for a failing input, shrink it, and diagnose it."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.diagnosis.mistakes import diagnose, evidence_of, matching
from judge.judging.case_runner import flaky
from judge.judging.causes import explain_build_failure
from judge.judging.options import Options
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import CompileError, JudgeError, MachineFault, ProblemFault
from judge.model.findings import Counterexample, StressReport
from judge.model.problem import Blob, Problem, Source
from judge.model.result import Diagnosis, Verdict
from judge.practice.add import add_case, free_case_name
from judge.practice.context import Context
from judge.practice.stress.runner import StressRunner
from judge.practice.stress.search import Budget, search
from judge.practice.stress.shrink import Shrinker
from judge.practice.submissions import problem_for
from judge.practice.targets import Target, confined
from judge.workspace.mistakes import Mistake
from judge.workspace.sources import read_source


class StressRequest(Struct, frozen=True):
    """How to stress a solution. The three paths replace the problem's own programs."""

    options: Options
    budget: Budget
    jobs: int | None = None
    is_sandboxed: bool = False
    reference: str | None = None
    generator: str | None = None
    validator: str | None = None
    save_as: str | None = None


def stress_target(context: Context, target: Target, request: StressRequest) -> StressReport:
    """Stress a solution in a workspace, and save what is found if the request asks for that."""
    workspace, problem = context.workspace, _problem(context, target, request)
    if request.save_as:
        free_case_name(workspace, problem.id, request.save_as)
    if request.is_sandboxed:
        target = confined(target, workspace, [Path(request.reference or os.devnull)])

    def mistakes() -> list[Mistake]:
        return context.mistakes(problem) if target.problem_id and not request.reference else []

    source, options, budget = target.submission.source, request.options, request.budget
    with context.runtime(request.jobs, [] if request.is_sandboxed else None) as runtime:
        cases = workspace.cases(problem.id) if target.problem_id else []
        judge = ProblemJudge(runtime, problem, cases)
        with context.progress(budget.rounds, "round") as progress:
            report = stress(judge, source, options, budget, mistakes, progress.advance)
        report = replace(report, has_replay=bool(problem.explainer))
        if request.save_as and report.found:
            try:
                added = add_case(workspace, judge, request.save_as, Blob(data=report.found.input))
            except JudgeError as error:  # A case that cannot be saved must still be shown.
                return replace(report, save_error=str(error))
            return replace(report, saved=added.name)
    return report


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
        problem = replace(problem, validators=(read_source(Path(request.validator)),))
    problem = replace(problem, reference=reference or problem.reference)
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
    return problem


def stress(
    judge: ProblemJudge,
    source: Source,
    options: Options,
    budget: Budget,
    mistakes: Callable[[], Sequence[Mistake]] = tuple,
    on_round: Callable[[], None] = lambda: None,
) -> StressReport:
    """Search, shrink and diagnose. Ctrl-C after a failure gives the smallest one so far."""
    report = StressReport(judge.problem.id, source.path, budget.seed)
    try:
        with judge.pool.worker() as worker:
            runner = StressRunner(judge, judge.case_runner(worker, source, options))
    except CompileError as error:
        message = explain_build_failure(source, str(error))
        return replace(report, verdict=Verdict.CE, message=message)
    except MachineFault as error:
        return replace(report, verdict=Verdict.JE, message=str(error))
    done = search(runner, budget, on_round)
    report = replace(
        report, rounds=done.rounds, distinct_inputs=done.distinct, seconds=done.seconds
    )
    if done.fault:
        return replace(report, verdict=Verdict.JE, message=done.fault)
    if not (done.found and done.call):
        return replace(report, message=runner.notice)

    shrinker = Shrinker(runner, done.found, done.call, budget.shrink_seconds)
    try:
        shrinker.run()
        best = _confirmed(runner, shrinker.best, done.found)
        report = replace(report, mistake=_diagnosis(judge, runner, best, mistakes()))
    except KeyboardInterrupt:
        best, report = shrinker.best, replace(report, was_interrupted=True)
    report = replace(report, found=best, original_bytes=len(done.found.input))
    return replace(report, verdict=best.result.verdict, message=best.result.message)


def _confirmed(
    runner: StressRunner, shrunk: Counterexample, first: Counterexample
) -> Counterexample:
    """Give the shrunk input the cold run that confirms a failure, which shrinking skips."""
    if shrunk.result.verdict not in (Verdict.WA, Verdict.RE):
        return shrunk
    try:
        [again] = runner.pool.map(runner.attempt, [shrunk.input])
    except ProblemFault:
        return first
    if again is None and shrunk is first:
        return replace(first, result=flaky(first.result, Verdict.AC))
    return again or first


def _diagnosis(
    judge: ProblemJudge, runner: StressRunner, found: Counterexample, mistakes: Sequence[Mistake]
) -> Diagnosis | None:
    """Name the known mistake that matches on the counterexample and on every case."""
    if not (mistakes and judge.cases):
        return None
    [failing] = judge.pool.map(runner.prepare, [found.input])
    if not (suspects := matching(judge, mistakes, [(failing, found.result)])):
        return None
    prepared = judge.prepared_cases()
    cases = judge.pool.map(runner.case_runner.run, prepared, Options().stops_at)
    if len(cases) < len(prepared):
        return None
    return diagnose(judge, suspects, evidence_of([failing, *prepared], [found.result, *cases]))
