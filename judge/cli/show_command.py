"""Show a problem's statement with its limits and samples."""

import argparse

from judge.cli.output import emit, palette
from judge.practice.context import Context
from judge.report.problems import statement_page
from judge.workspace.statement import read_statement


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help="its id or alias")


def execute(arguments: argparse.Namespace, context: Context) -> int:
    workspace, problem = context.workspace, context.problem(arguments.problem)
    statement = read_statement(workspace.folder("problems", problem.id))
    samples = [case for case in workspace.cases(problem.id) if case.is_sample]
    emit(statement_page(problem, statement, samples, palette()))
    return 0
