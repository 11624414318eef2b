"""Show a problem's statement with its limits and samples, a hint, or its editorial."""

import argparse

from judge.cli.output import emit, notify, palette
from judge.model.errors import JudgeError
from judge.model.problem import Problem
from judge.practice.context import Context
from judge.practice.history import Event
from judge.practice.study.learner import Learner
from judge.report.course import editorial_page, hints_view
from judge.report.parts.terminal import Palette
from judge.report.statement import statement_page
from judge.workspace.files.names import shown
from judge.workspace.statement import hints_in, read_localized, read_statement


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help="its id or alias")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--hint", action="store_true", help="the next hint that you have not seen")
    instead("--editorial", action="store_true", help="the solution, explained")


def execute(arguments: argparse.Namespace, context: Context) -> int:
    problem, learner = context.problem(arguments.problem), Learner(context)
    if arguments.hint or arguments.editorial:
        context.refuse_in_exam(problem.id, "a hint or the editorial")
    if arguments.hint:
        _show_hint(context, learner, problem)
    elif arguments.editorial:
        _show_editorial(context, learner, problem)
    else:
        with_tags = bool(problem.lesson.track) and learner.standing(problem.id).is_finished
        emit(statement_of(context, problem, palette(), with_tags))
    return 0


def statement_of(
    context: Context, problem: Problem, paint: Palette, with_tags: bool = False
) -> str:
    statement = read_statement(context.workspace.folder("problems", problem.id))
    samples = [case for case in context.workspace.cases(problem.id) if case.is_sample]
    return statement_page(problem, statement, samples, paint, with_tags)


def _show_hint(context: Context, learner: Learner, problem: Problem) -> None:
    folder = context.workspace.folder("problems", problem.id)
    if not (hints := hints_in(read_localized(folder, "hints"))):
        raise JudgeError(
            f"{problem.id} has no hints; they are a numbered list in problems/{problem.id}/hints.md"
        )
    seen = learner.standing(problem.id).hints_seen
    emit(hints_view(problem.id, hints, seen, bool(read_localized(folder, "editorial"))))
    # Reading them again still counts against a review.
    learner.record(problem.id, Event.HINT, str(min(seen + 1, len(hints))))
    if not learner.has_history:
        where = shown(folder / "hints.md")
        notify(f"without a workspace's history, hints are not counted; they are all in {where}")


def _show_editorial(context: Context, learner: Learner, problem: Problem) -> None:
    editorial = read_localized(context.workspace.folder("problems", problem.id), "editorial")
    if not editorial.strip():
        raise JudgeError(f"{problem.id} has no editorial (problems/{problem.id}/editorial.md)")
    emit(editorial_page(problem, editorial, palette()))
    learner.record(problem.id, Event.EDITORIAL)
