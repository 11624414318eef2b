"""Point to the line of a failing solution that is probably wrong. The file is never changed."""

import argparse

from judge.cli.options import add_running_options, add_solution_options, checked, given_text
from judge.cli.output import add_output_options, emit, format_of, palette
from judge.judging.options import Options
from judge.model.result import Verdict
from judge.practice.context import Context
from judge.practice.hint import HintRequest, hint
from judge.practice.targets import TargetFinder
from judge.report.hint import hint_json, hint_view
from judge.workspace import spec


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="the solution")
    add_solution_options(parser)
    add("--cases", metavar="DIR", help="a plain folder of cases; no problem is needed")
    add("--input", metavar="FILE", help="one more input, which the reference answers")
    add("--reference", metavar="FILE", help="a sure solution, instead of the problem's")
    add("--seconds", type=checked(spec.seconds), help="to search (default: 10, or 30 if compiled)")
    add("--show-edit", action="store_true", help="also show the change that fixes it")
    add_running_options(parser)
    add_output_options(parser)


def execute(arguments: argparse.Namespace, context: Context) -> int:
    has_cases = bool(arguments.cases)
    finder = TargetFinder(context, arguments.problem, arguments.lang, has_own_cases=has_cases)
    target = finder.named_file(arguments.file, needs_problem=not has_cases)
    request = HintRequest(
        options=Options(arguments.time_limit, arguments.memory_limit, arguments.cold),
        seconds=arguments.seconds,
        cases_folder=arguments.cases,
        jobs=arguments.jobs,
        is_sandboxed=arguments.sandbox,
        reference=arguments.reference,
        input=given_text(arguments.input, keeps_odd_spaces=True) if arguments.input else None,
    )
    report = hint(context, target, request)
    if format_of(arguments) == "json":
        emit(hint_json(report, arguments.show_edit), arguments.output)
    else:
        emit(hint_view(report, arguments.show_edit, palette(arguments.output)), arguments.output)
    return 2 if report.verdict is Verdict.SKIP else int(report.verdict is not Verdict.AC)
