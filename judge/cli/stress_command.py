"""Find an input on which a solution fails, and shrink it."""

import argparse
import os
import shlex

from msgspec.structs import replace

from judge.cli.next_steps import command, explain_command
from judge.cli.options import add_running_options, add_solution_options, checked, whole_number
from judge.cli.output import add_output_options, emit, format_of, palette
from judge.judging.options import Options
from judge.languages.registry import Language
from judge.model.errors import JudgeError
from judge.model.findings import StressReport
from judge.model.result import Verdict
from judge.practice.context import Context
from judge.practice.stress.job import StressRequest, stress_target
from judge.practice.stress.search import Budget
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
    options = Options(arguments.time_limit, arguments.memory_limit, arguments.cold)
    programs = arguments.reference, arguments.generator, arguments.validator, arguments.other
    request = StressRequest(
        options,
        _budget(arguments),
        arguments.jobs,
        arguments.sandbox,
        *programs,
        arguments.save,
        arguments.quick,
    )
    is_json = format_of(arguments) == "json"
    is_live = not is_json and arguments.output in (None, "-")

    def view(report: StressReport) -> str:
        return stress_view(report, palette(arguments.output))

    report = stress_target(context, target, request, lambda r: emit(view(r)) if is_live else None)
    steps = _next_steps(report) if target.problem_id else []
    if target.problem_id and report.found:
        language = context.registry.language_of(target.submission.source)
        steps += _hint_steps(report, arguments, language)
    table = ("" if is_live else view(report)) + stress_closing(report, steps)
    emit(stress_json(report) if is_json else table, arguments.output)
    if report.save_error:
        raise JudgeError(report.save_error)
    if report.was_interrupted:
        raise KeyboardInterrupt
    return 2 if report.verdict is Verdict.JE else int(report.verdict is not None)


def _budget(arguments: argparse.Namespace) -> Budget:
    return Budget(
        seed=int.from_bytes(os.urandom(3), "big") if arguments.seed is None else arguments.seed,
        seconds=arguments.seconds or (None if arguments.rounds else 10.0),
        rounds=arguments.rounds,
        largest_size=arguments.max_size,
        shrink_seconds=arguments.shrink_seconds,
    )


def _next_steps(report: StressReport) -> list[str]:
    if report.saved is None:
        if not report.input_file:
            return [f"To keep it as a case, run again with --seed {report.seed} --save NAME."]
        words = ["add", report.problem, "found", "--input", report.input_file]
        variables = {"PROBLEM": report.problem, "NAME": "found", "INPUT": report.input_file}
        if report.answer_file or not report.answers_checked:
            answer = (
                ["--answer-file", report.answer_file]
                if report.answer_file
                else ["--answer", "TEXT"]
            )
            words, variables["ARGS"] = words + answer, shlex.join(answer)
        return ["To add it as a case:", f"  {command(words, 'add-case', **variables)}"]
    replay = explain_command(report.problem, report.saved)
    return [f"Saved as the case {report.saved}.", *[f"Next: {replay}"] * report.has_replay]


def _hint_steps(
    report: StressReport, arguments: argparse.Namespace, language: Language
) -> list[str]:
    """Suggest `hint` for an unexplained wrong answer, if it can meet the same failure again."""
    is_checked = report.verdict is Verdict.WA and report.answers_checked and report.is_certain
    has_own_inputs = arguments.generator or arguments.validator or arguments.sandbox
    if not is_checked or has_own_inputs or report.findings or report.mistake:
        return []
    from judge.diagnosis.syntax import grammar_of

    if not grammar_of(language):
        return []
    more = ["--reference", arguments.reference] if arguments.reference else []
    variables = {"FILE": report.solution, "PROBLEM": report.problem}
    variables |= {"ARGS": shlex.join(more)} if more else {}
    words = ["hint", report.solution, "-p", report.problem, *more]
    return ["To find the wrong line:", f"  {command(words, 'hint', **variables)}"]
