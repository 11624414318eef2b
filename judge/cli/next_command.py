"""Show the problem to solve now, and write its starter. No file is overwritten.

That is the problem in hand, else a review that is due, else a new one.
"""

import argparse

from judge.cli.output import add_output_options, emit, format_of, palette
from judge.cli.show_command import statement_of
from judge.model.errors import JudgeError
from judge.practice.context import Context
from judge.practice.history import Event
from judge.practice.study.course import assign, in_scope, tracks_of
from judge.practice.study.learner import Learner
from judge.practice.study.starter_file import starter_for, take_up
from judge.report.course import assignment_json, assignment_page, nothing_left
from judge.report.parts.spelling import command
from judge.workspace.files.names import shown


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--track", help="keep to one track")
    add("--lang", help="the starter's language, which is remembered (at first: python)")
    add("--random", action="store_true", help="draw an unsolved problem, and hide its track")
    add_output_options(parser)


def execute(arguments: argparse.Namespace, context: Context) -> int:
    workspace, registry, learner = context.workspace, context.registry, Learner(context)
    workspace.require_writable()
    chosen = registry.named(arguments.lang) if arguments.lang else None
    if context.exam_problems:
        raise JudgeError(
            "an exam is open. To see it: judge exam status\nTo end it: judge exam finish"
        )
    problems = in_scope(workspace.readable_specs(context.notify), arguments.track)
    assignment, tracks = assign(problems, learner, arguments.random), tracks_of(problems)
    review = None if assignment else learner.next_review(problem.id for problem in problems)
    if not (tracks or assignment or review):
        raise JudgeError("no problem here has a `track`; to add the course, use: judge init")
    if chosen and chosen.id != learner.language:
        learner.record("", Event.LANGUAGE, chosen.id)
    is_json = format_of(arguments) == "json"
    if assignment is None:
        closing = nothing_left(tracks, review)
        emit(assignment_json(None, None) if is_json else closing, arguments.output)
        return 0
    blank = starter_for(context, learner, assignment.problem, chosen)
    moved, file = take_up(context, learner, assignment, blank), shown(blank.path)
    if is_json:
        for path in moved:
            context.notify(f"moved your old file to {shown(path)}")
        emit(assignment_json(assignment, file), arguments.output)
        return 0
    problem_id, paint = assignment.problem.id, palette(arguments.output)
    lang = registry.for_file(blank.path.name) != blank.language and blank.language.id
    if workspace.solutions(problem_id, registry.extensions) == [blank.path]:
        judging = command("run", p=problem_id, lang=lang)
    else:
        judging = command("run", file, lang=lang)
    statement = statement_of(context, context.problem(problem_id), paint)
    page = assignment_page(assignment, statement, file, judging, [*map(shown, moved)], paint)
    emit(page, arguments.output)
    return 0
