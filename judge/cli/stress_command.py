"""Find an input on which a solution fails, and shrink it."""

import argparse
import os
import shlex
from pathlib import Path

from msgspec.structs import replace

from judge.cli.context import Context
from judge.cli.options import add_running_options, add_solution_options, checked, whole_number
from judge.cli.output import Progress, add_output_options, emit, format_of, palette
from judge.cli.targets import TargetFinder, confined
from judge.judging.problem_judge import ProblemJudge
from judge.judging.solution import Options
from judge.model.findings import StressReport
from judge.model.problem import Blob, Problem
from judge.model.result import Verdict
from judge.practice.add import add_case, free_case_name
from judge.practice.stress.search import Budget
from judge.practice.stress.session import stress
from judge.practice.submissions import problem_for
from judge.report.stress import stress_json, stress_view
from judge.workspace import spec
from judge.workspace.sources import read_source


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="the solution")
    add_solution_options(parser)
    add("--seconds", type=checked(spec.seconds), help="how long to search (default: 10)")
    add("--rounds", type=whole_number(1, 10**9), help="how many inputs to try")
    add("--seed", type=whole_number(0, 2**64), help="repeat an earlier run")
    add("--save", metavar="NAME", help="add the failing input as a case")
    add(
        "--shrink-seconds", type=checked(spec.number), default=10.0, metavar="S", help="default: 10"
    )
    add("--max-size", type=whole_number(1, 100), default=100, metavar="N", help="the largest SIZE")
    add("--reference", metavar="FILE", help="instead of the problem's")
    add("--generator", metavar="FILE", help="instead of the problem's; with both, none is needed")
    add(
        "--validator",
        metavar="FILE",
        help="instead of the problem's; it lets inputs shrink further",
    )
    add_running_options(parser)
    add_output_options(parser)


def execute(arguments: argparse.Namespace, context: Context) -> int:
    workspace = context.workspace
    stands_alone = bool(arguments.reference and arguments.generator) and not arguments.save
    finder = TargetFinder(context, arguments.problem, arguments.lang)
    target = finder.named_file(arguments.file, needs_problem=not stands_alone)
    # A file that brings its own reference and generator is not tied to a problem by its name.
    problem_id = None if stands_alone and not arguments.problem else target.problem_id
    reference = read_source(Path(arguments.reference)) if arguments.reference else None
    if problem_id:
        problem = workspace.problem(problem_id)
    else:
        sources = filter(None, (target.submission.source, reference))
        problem = problem_for(context.registry, "stress", sources)
    problem = _equipped(replace(problem, reference=reference or problem.reference), arguments)
    if arguments.save:
        free_case_name(workspace, problem.id, arguments.save)

    options = Options(arguments.time_limit, arguments.memory_limit, arguments.cold)
    saved = None
    if arguments.sandbox:
        target = confined(target, workspace, [Path(arguments.reference or os.devnull)])
    with context.runtime(arguments.jobs, [] if arguments.sandbox else None) as runtime:
        problem_judge = ProblemJudge(
            runtime, problem, workspace.cases(problem_id) if problem_id else []
        )
        with Progress(arguments.rounds, "round") as progress:
            report = stress(
                problem_judge,
                target.submission.source,
                options,
                _budget(arguments),
                lambda: context.mistakes(problem) if problem_id and not arguments.reference else [],
                progress.advance,
            )
        try:
            if arguments.save and report.found:
                given = Blob(data=report.found.input)
                saved = add_case(workspace, problem_judge.programs, arguments.save, given).name
        finally:  # A case that cannot be saved must still be shown.
            steps = _next_steps(report, problem if problem_id else None, saved)
            view = stress_view(report, steps, palette(arguments.output))
            emit(
                stress_json(report, saved) if format_of(arguments) == "json" else view,
                arguments.output,
            )
    if report.was_interrupted:
        raise KeyboardInterrupt
    return 2 if report.verdict is Verdict.JE else int(report.verdict is not None)


def _equipped(problem: Problem, arguments: argparse.Namespace) -> Problem:
    if arguments.generator:
        problem = replace(problem, generators=(read_source(Path(arguments.generator)),))
    if arguments.validator:
        problem = replace(problem, validators=(read_source(Path(arguments.validator)),))
    return problem


def _budget(arguments: argparse.Namespace) -> Budget:
    return Budget(
        seed=int.from_bytes(os.urandom(3), "big") if arguments.seed is None else arguments.seed,
        seconds=arguments.seconds or (None if arguments.rounds else 10.0),
        rounds=arguments.rounds,
        largest_size=arguments.max_size,
        shrink_seconds=arguments.shrink_seconds,
    )


def _next_steps(report: StressReport, problem: Problem | None, saved: str | None) -> list[str]:
    if problem is None:
        return []
    if saved is None:
        return [f"To keep it as a case, run again with --seed {report.seed} --save NAME."]
    replay = shlex.join(["judge", "explain", problem.id, saved])
    return [f"Saved as the case {saved}.", *([f"Next: {replay}"] if problem.explainer else [])]
