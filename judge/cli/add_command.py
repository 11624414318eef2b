"""Add a case to testcases/. The validator checks it, and the reference supplies the answer."""

import argparse
import os

from judge.cli.options import given_text, without_odd_spaces
from judge.cli.output import emit
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import JudgeError
from judge.model.problem import Blob
from judge.practice.add import add_case, free_case_name
from judge.practice.context import Context
from judge.report.parts.terminal import indented, visible
from judge.report.parts.wrapping import notes_view
from judge.workspace.files.names import shown


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("problem", metavar="PROBLEM", help="its id or alias")
    add("name", metavar="NAME", help="the new case's name")
    add("--input", metavar="FILE", default="-", help="default: stdin")
    answer = parser.add_mutually_exclusive_group().add_argument
    answer("--answer", metavar="TEXT", help="your answer, which the reference must confirm")
    answer("--answer-file", metavar="FILE", help="the same, from a file")
    add("--hint", metavar="TEXT", default="", help="what the case catches")
    add("--reference", metavar="FILE", help="a sure solution, instead of the problem's")
    add("--force", action="store_true", help="override a disagreement, a taken name or cleaning")


def execute(arguments: argparse.Namespace, context: Context) -> int:
    workspace, problem = context.workspace, context.problem(arguments.problem, arguments.reference)
    free_case_name(workspace, problem.id, arguments.name, arguments.force)  # before any typing
    if arguments.answer is None and not (arguments.answer_file or problem.interactor):
        context.refuse_in_exam(problem.id, "a case without your own --answer")
    given = given_text(arguments.input, arguments.force)
    if arguments.input == "-" and not given.data:
        raise JudgeError("stdin is empty; pipe the input in, or name a file with --input or INPUT=")
    answer = given_text(arguments.answer_file, arguments.force) if arguments.answer_file else None
    if arguments.answer is not None:
        answer = Blob(data=os.fsencode(arguments.answer))
        answer = answer if arguments.force else without_odd_spaces(answer)
    with context.runtime(1) as runtime:
        judge = ProblemJudge(runtime, problem, [], context.file_cases(problem.id))
        added = add_case(
            workspace, judge, arguments.name, given, answer, arguments.hint, arguments.force
        )
    lines = f"Saved {shown(added.path)} as the case {added.name}.\nAnswer ({added.origin}):\n"
    emit(visible(lines + indented(added.answer)) + "\n")
    emit(notes_view(added.notes) + "\n" if added.notes else "")
    return 0
