"""Show the problem to solve now, and write its starter. No file is overwritten."""

import argparse

from judge.cli.output import add_output_options, emit, format_of, palette
from judge.cli.show_command import statement_of
from judge.model.errors import JudgeError
from judge.practice.context import Context
from judge.practice.history import Event
from judge.practice.study.course import assign, tracks_of
from judge.practice.study.learner import Learner
from judge.practice.study.starter_file import take_up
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
    tracks = tracks_of(workspace.readable_specs(context.notify), arguments.track)
    if not tracks:
        raise JudgeError("no problem here has a `track`; to add the course, use: judge init")
    assignment = assign(tracks, learner.standings, arguments.random)
    if chosen and chosen.id != learner.language:
        learner.record("", Event.LANGUAGE, chosen.id)
    is_json = format_of(arguments) == "json"
    if assignment is None:
        emit(assignment_json(None, None) if is_json else nothing_left(tracks), arguments.output)
        return 0
    path, language = take_up(context, learner, assignment, chosen)
    if is_json:
        emit(assignment_json(assignment, shown(path)), arguments.output)
        return 0
    problem_id, paint = assignment.problem.id, palette(arguments.output)
    lang = registry.for_file(path.name) != language and language.id
    if workspace.solutions(problem_id, registry.extensions) == [path]:
        judging = command("run", p=problem_id, lang=lang)
    else:
        judging = command("run", shown(path), lang=lang)
    statement = statement_of(context, context.problem(problem_id), paint)
    emit(assignment_page(assignment, statement, shown(path), judging, paint), arguments.output)
    return 0
