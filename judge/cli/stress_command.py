"""Find an input on which a solution fails, and shrink it."""

import argparse
import os

from msgspec.structs import replace

from judge.cli.next_steps import steps_after_stress
from judge.cli.options import add_running_options, add_solution_options, checked, whole_number
from judge.cli.output import add_output_options, emit, format_of, palette
from judge.judging.options import Options
from judge.model.errors import JudgeError
from judge.model.result import Verdict
from judge.practice.context import Context
from judge.practice.stress.job import StressRequest, open_job
from judge.practice.stress.schedule import Budget
from judge.practice.targets import TargetFinder
from judge.report.stress import stress_closing, stress_json, stress_view
from judge.workspace import spec


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="the solution")
    add("other", metavar="OTHER", nargs="?", help="a second solution, to show where they disagree")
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
    add("--generator", metavar="FILE", help="instead of the problem's; then no problem is needed")
    add(
        "--validator",
        metavar="FILE",
        help="instead of the problem's; it lets inputs shrink further",
    )
    add("--quick", action="store_true", help="give the verdict, and seek no findings")
    add_running_options(parser)
    add_output_options(parser)


def execute(arguments: argparse.Namespace, context: Context) -> int:
    stands_alone = bool(arguments.generator) and not arguments.save
    finder = TargetFinder(context, arguments.problem, arguments.lang)
    target = finder.named_file(arguments.file, needs_problem=not stands_alone)
    if stands_alone and arguments.reference and not arguments.problem:
        target = replace(target, problem_id=None)  # Its name does not tie it to a problem then.
    is_json, paint = format_of(arguments) == "json", palette(arguments.output)
    is_live = not is_json and arguments.output in (None, "-")
    with open_job(context, target, _request(arguments)) as job:
        report = job.find_verdict()
        if is_live:
            emit(stress_view(report, paint))
        report = job.explain(report)
    steps = steps_after_stress(report, arguments, context, target)
    table = ("" if is_live else stress_view(report, paint)) + stress_closing(report, steps)
    emit(stress_json(report) if is_json else table, arguments.output)
    if report.save_error:
        raise JudgeError(report.save_error)
    if report.was_interrupted:
        raise KeyboardInterrupt
    return 2 if report.verdict in (Verdict.JE, Verdict.SKIP) else int(report.verdict is not None)


def _request(arguments: argparse.Namespace) -> StressRequest:
    budget = Budget(
        seed=int.from_bytes(os.urandom(3), "big") if arguments.seed is None else arguments.seed,
        seconds=arguments.seconds or (None if arguments.rounds else 10.0),
        rounds=arguments.rounds,
        largest_size=arguments.max_size,
        shrink_seconds=arguments.shrink_seconds,
    )
    return StressRequest(
        options=Options(arguments.time_limit, arguments.memory_limit, arguments.cold),
        budget=budget,
        jobs=arguments.jobs,
        is_sandboxed=arguments.sandbox,
        reference=arguments.reference,
        generator=arguments.generator,
        validator=arguments.validator,
        other=arguments.other,
        save_as=arguments.save,
        is_quick=arguments.quick,
    )
