"""Replay the best play for a case or any input, step by step."""

import argparse
import shutil

from judge.cli.context import Context
from judge.cli.options import given_text
from judge.cli.output import add_output_options, emit, format_of, palette
from judge.judging.problem_programs import ProblemPrograms
from judge.model.errors import JudgeError
from judge.model.problem import Case
from judge.practice.explain import explain
from judge.report.replay import replay_json, replay_view
from judge.workspace.names import folded, nearest


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("problem", metavar="PROBLEM", help="its id or alias")
    add("case", metavar="CASE", nargs="?", help="a case's name (default: the first)")
    add("--input", metavar="FILE", help="any input instead; - is stdin")
    add("--all", action="store_true", help="every step of a long play")
    add_output_options(parser)


def execute(arguments: argparse.Namespace, context: Context) -> int:
    workspace = context.workspace
    problem = workspace.problem(workspace.resolve(arguments.problem))
    if arguments.input and arguments.case:
        raise JudgeError("give a case or --input, not both")
    if arguments.input:
        given = given_text(arguments.input)
    else:
        given = _case_named(arguments.case, workspace.cases(problem.id)).input
    with context.runtime(1) as runtime:
        replay = explain(ProblemPrograms(runtime, problem), given)
    if format_of(arguments) == "json":
        emit(replay_json(replay), arguments.output)
    else:
        width = shutil.get_terminal_size((100, 24)).columns
        emit(replay_view(replay, palette(arguments.output), width, arguments.all), arguments.output)
    return 0


def _case_named(name: str | None, cases: list[Case]) -> Case:
    if not cases:
        raise JudgeError("the problem has no cases; give an input with --input")
    by_name = {folded(case.name): case for case in cases}
    wanted = folded(name or cases[0].name)
    if case := by_name.get(wanted) or by_name.get(f"added/{wanted}"):
        return case
    close = nearest(wanted, (case.name for case in cases))
    raise JudgeError(f"there is no case {name!r}; the nearest is {close!r}")
