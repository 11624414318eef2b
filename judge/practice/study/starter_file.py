"""Writes the file that a learner's solution goes in, for `start`, `next` and `exam`."""

import itertools
import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from judge.languages.registry import Language
from judge.languages.starters import starter
from judge.model.errors import BadFile, JudgeError
from judge.model.problem import Problem
from judge.model.reports import Assignment
from judge.practice.context import Context
from judge.practice.history import Event
from judge.practice.study.learner import Learner
from judge.workspace.files.names import entries, shown
from judge.workspace.files.writing import create_file, locked, signals_held, writing_to
from judge.workspace.layout import EARLIER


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


def own_files(context: Context, problem: Problem) -> dict[Path, Language]:
    """Return each solutions/<id>/mine.* that exists, with its language."""
    files = entries(context.workspace.folder("solutions", problem.id))
    languages = {path: context.registry.for_file(path.name) for path in files}
    return {path: each for path, each in languages.items() if each and path.stem == "mine"}


def language_in_use(context: Context, learner: Learner, problem: Problem) -> Language:
    """Return the remembered language, unless the problem has a `mine.*` only in another."""
    remembered, files = remembered_language(context, learner), own_files(context, problem)
    if own_file(context, problem, remembered) in files:
        return remembered
    return next(iter(files.values()), remembered)


def old_files(path: Path, others: Iterable[Path]) -> list[Path]:
    """Return those of the paths that exist. Raises BadFile if one cannot be moved aside."""
    old = [each for each in dict.fromkeys([path, *others]) if os.path.lexists(each)]
    if odd := next((each for each in old if not each.is_file()), None):
        raise BadFile(shown(odd), "is not a file, and was left as it is")
    return old


def start_again(path: Path, text: str, others: Iterable[Path]) -> list[Path]:
    """Write a starter, after moving its old file and `others` into earlier/. Returns them there."""
    old = old_files(path, others)
    if old == [path] and path.read_bytes() == text.encode():
        return []
    with signals_held():
        moved = list(map(_move_aside, old))
        create_file(path, text.encode())
    return moved


def _move_aside(path: Path) -> Path:
    folder = path.with_name(EARLIER)
    with writing_to(folder):
        folder.mkdir(exist_ok=True)
        with locked(folder):
            names = (folder / f"{path.stem}-{n}{path.suffix}" for n in itertools.count(1))
            return path.rename(next(name for name in names if not os.path.lexists(name)))


class Starter(NamedTuple):
    path: Path
    language: Language
    text: str


def starter_for(
    context: Context, learner: Learner, problem: Problem, chosen: Language | None
) -> Starter:
    """Return a problem's starter, in another language if the chosen one cannot be called."""
    language = chosen or language_in_use(context, learner, problem)
    try:
        text = starter(language, problem.function)
    except JudgeError as error:  # Half of the course is call-style, which must not stop anyone.
        others = (each for each in own_files(context, problem).values() if each != language)
        language = next(others, context.registry.named("python"))
        text = starter(language, problem.function)
        context.notify(f"{error}. This one is in {language.name}")
    return Starter(own_file(context, problem, language), language, text)


def take_up(
    context: Context, learner: Learner, assignment: Assignment, blank: Starter
) -> list[Path]:
    """Record an assignment as begun, and write its starter. Returns the files moved aside."""
    problem = assignment.problem
    if assignment.reason == "review":
        moved = start_again(blank.path, blank.text, own_files(context, problem))
        learner.record(problem.id, Event.AGAIN, blank.path)
        return moved
    if not os.path.lexists(blank.path):
        create_file(blank.path, blank.text.encode())
    if not learner.standing(problem.id).started:
        learner.record(problem.id, Event.START if assignment.place else Event.DRAW, blank.path)
    return []
