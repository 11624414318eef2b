"""Write the site's usual starter file. `judge run` skips it until it is edited."""

import argparse
from pathlib import Path

from judge.cli.output import emit
from judge.languages.registry import Language
from judge.languages.starters import starter
from judge.model.problem import Problem
from judge.practice.context import Context
from judge.practice.history import Event
from judge.practice.study.learner import Learner
from judge.practice.study.starter_file import (
    language_in_use,
    own_file,
    own_files,
    remembered_language,
    start_again,
)
from judge.report.course import moved_line
from judge.report.parts.spelling import command
from judge.report.parts.terminal import visible
from judge.workspace.files.names import shown
from judge.workspace.files.writing import create_file


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("problem", metavar="PROBLEM", help="its id or alias")
    add("--lang", help="default: the one that `next` remembers, else python")
    add("--again", action="store_true", help="move the old file into earlier/, and begin anew")
    add("-o", "--output", metavar="FILE", help="default: solutions/PROBLEM/mine.EXT")


def execute(arguments: argparse.Namespace, context: Context) -> int:
    problem, learner = context.workspace.spec(context.resolve(arguments.problem)), Learner(context)
    language = _language(arguments, context, learner, problem)
    text = starter(language, problem.function)
    path = Path(arguments.output) if arguments.output else own_file(context, problem, language)
    lines = []
    if arguments.again:
        moved = start_again(path, text, [] if arguments.output else own_files(context, problem))
        lines = [moved_line(shown(each)) for each in moved]
    else:
        create_file(path, text.encode())
    if (problem.lesson.track or arguments.again) and problem.id not in context.exam_problems:
        learner.record(problem.id, Event.AGAIN if arguments.again else Event.START, path)
    lang = context.registry.for_file(path.name) != language and language.id
    step = command("run", shown(path), p=arguments.output and problem.id, lang=lang, watch=True)
    emit(visible("\n".join([*lines, f"Wrote {shown(path)}.", f"Next: {step}\n"])))
    return 0


def _language(
    arguments: argparse.Namespace, context: Context, learner: Learner, problem: Problem
) -> Language:
    """Return the language asked for, else that of the file begun again, else the remembered one."""
    if arguments.lang:
        return context.registry.named(arguments.lang)
    if arguments.again and not arguments.output:
        return language_in_use(context, learner, problem)
    named = context.registry.for_file(arguments.output) if arguments.again else None
    return named or remembered_language(context, learner)
