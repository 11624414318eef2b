"""Writes the file that a learner's solution goes in, for `judge start` and `judge next`."""

import itertools
import os
from pathlib import Path

from judge.languages.registry import Language
from judge.languages.starters import starter
from judge.model.errors import BadFile, JudgeError
from judge.model.findings import Assignment
from judge.model.problem import Problem
from judge.practice.context import Context
from judge.practice.history import Event
from judge.practice.learner import Learner
from judge.workspace.names import entries, shown
from judge.workspace.writing import create_file, locked, signals_held, writing_to

_EARLIER = "earlier"  # a folder that `judge run` does not look into


def own_file(context: Context, problem: Problem, language: Language) -> Path:
    """Return solutions/<id>/mine.<extension>."""
    context.workspace.require_writable()
    name = "mine" + "".join(language.extensions[:1])
    return context.workspace.folder("solutions", problem.id) / name


def remembered_language(context: Context, learner: Learner) -> Language:
    try:
        return context.registry.named(learner.language)
    except JudgeError:  # languages.yaml has lost it.
        return context.registry.named("python")


def language_in_use(context: Context, learner: Learner, problem: Problem) -> Language:
    """Return the remembered language, unless the problem has a `mine.*` only in another."""
    remembered = remembered_language(context, learner)
    files = entries(context.workspace.folder("solutions", problem.id))
    if own_file(context, problem, remembered) in files:
        return remembered
    others = (context.registry.for_file(path.name) for path in files if path.stem == "mine")
    return next(filter(None, others), remembered)


def start_again(path: Path, text: str) -> Path | None:
    """Write a starter over a file, after moving that into earlier/. Returns where it went."""
    if not os.path.lexists(path):
        create_file(path, text.encode())
        return None
    if not path.is_file():
        raise BadFile(shown(path), "is not a file, and was left as it is")
    folder = path.with_name(_EARLIER)
    with signals_held():
        with writing_to(folder):
            folder.mkdir(exist_ok=True)
            with locked(folder):
                names = (folder / f"{path.stem}-{n}{path.suffix}" for n in itertools.count(1))
                aside = path.rename(next(name for name in names if not os.path.lexists(name)))
        create_file(path, text.encode())
    return aside


def take_up(
    context: Context, learner: Learner, assignment: Assignment, chosen: Language | None
) -> tuple[Path, Language]:
    """Put an assignment in hand. Returns its file, which is written unless it exists."""
    problem = assignment.problem
    language = chosen or language_in_use(context, learner, problem)
    try:
        text = starter(language, problem.function)
    except JudgeError as error:  # Half of the course is call-style, which must not stop anyone.
        context.notify(f"{error}. This one begins in Python")
        language = context.registry.named("python")
        text = starter(language, problem.function)
    path = own_file(context, problem, language)
    if not os.path.lexists(path):
        create_file(path, text.encode())
    if not learner.standing(problem.id).started:
        learner.record(problem.id, Event.START if assignment.place else Event.DRAW, path)
    return path, language
