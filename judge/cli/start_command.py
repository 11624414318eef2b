"""Write the site's usual starter file. `judge run` skips it until it is edited."""

import argparse
from pathlib import Path

from judge.cli.output import emit
from judge.languages.starters import starter
from judge.practice.context import Context
from judge.practice.history import Event
from judge.practice.learner import Learner
from judge.practice.starting import language_in_use, own_file, remembered_language, start_again
from judge.report.spelling import command
from judge.report.terminal import visible
from judge.workspace.names import shown
from judge.workspace.writing import create_file


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("problem", metavar="PROBLEM", help="its id or alias")
    add("--lang", help="default: the one that `next` remembers, else python")
    add("--again", action="store_true", help="move the old file into earlier/, and begin anew")
    add("-o", "--output", metavar="FILE", help="default: solutions/PROBLEM/mine.EXT")


def execute(arguments: argparse.Namespace, context: Context) -> int:
    problem, learner = context.workspace.spec(context.resolve(arguments.problem)), Learner(context)
    if arguments.lang:
        language = context.registry.named(arguments.lang)
    elif not arguments.again:
        language = remembered_language(context, learner)
    elif arguments.output:
        language = context.registry.for_file(arguments.output) or remembered_language(
            context, learner
        )
    else:
        language = language_in_use(context, learner, problem)
    text = starter(language, problem.function)
    path = Path(arguments.output) if arguments.output else own_file(context, problem, language)
    lines = []
    if not arguments.again:
        create_file(path, text.encode())
    elif aside := start_again(path, text):
        lines.append(f"Moved your old file to {shown(aside)}.")
    if problem.lesson.track or arguments.again:
        learner.record(problem.id, Event.AGAIN if arguments.again else Event.START, path)
    lang = context.registry.for_file(path.name) != language and language.id
    step = command("run", shown(path), p=arguments.output and problem.id, lang=lang, watch=True)
    emit(visible("\n".join([*lines, f"Wrote {shown(path)}.", f"Next: {step}\n"])))
    return 0
