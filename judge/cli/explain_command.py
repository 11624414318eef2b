"""Replay the best play or the simulation, for a case or any input, step by step."""

import argparse
import shutil

from judge.cli.options import given_text
from judge.cli.output import add_output_options, emit, format_of, palette
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import JudgeError
from judge.practice.context import Context
from judge.practice.explain import case_named, explain
from judge.report.replay import replay_json, replay_view


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("problem", metavar="PROBLEM", help="its id or alias")
    add("case", metavar="CASE", nargs="?", help="a case's name (default: the first)")
    add("--input", metavar="FILE", help="any input instead; - is stdin")
    add("--all", action="store_true", help="every step of a long play")
    add_output_options(parser)


def execute(arguments: argparse.Namespace, context: Context) -> int:
    problem = context.problem(arguments.problem)
    context.refuse_in_exam(problem.id, "`explain`")
    if arguments.input and arguments.case:
        raise JudgeError("give a case or --input, not both")
    given = given_text(arguments.input) if arguments.input else None
    with context.runtime(1) as runtime:
        given = given or case_named(arguments.case, context.cases(runtime, problem.id)).input
        judge = ProblemJudge(runtime, problem, context.workspace.cases(problem.id))
        judge.checks.check_description()
        replay = explain(judge.programs, given)
    if format_of(arguments) == "json":
        emit(replay_json(replay), arguments.output)
    else:
        width = shutil.get_terminal_size((100, 24)).columns
        emit(replay_view(replay, palette(arguments.output), width, arguments.all), arguments.output)
    return 0
