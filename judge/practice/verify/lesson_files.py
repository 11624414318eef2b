"""Checks that a course's problem has the keys, texts and files that a learner relies on."""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import asdict

from judge.model.problem import Problem
from judge.workspace.files.text import size_of
from judge.workspace.layout import Workspace
from judge.workspace.recipes import LARGEST_KEPT_BYTES
from judge.workspace.statement import hints_in, read_text_file, text_files

_LANGUAGE_SUFFIXES = (".md", ".ko.md")
_HINTS, _SAMPLES = 3, (2, 3)
_EDITORIAL_LINES, _COLUMNS = 36, 80  # With the lines below it, that is a screen of 40.
_CODE = re.compile(r"```|~~~")


def file_faults(workspace: Workspace, problem: Problem) -> Iterator[str]:
    folder = workspace.folder("problems", problem.id)
    yield from _key_faults(workspace, problem)
    for kind in ("statement", "hints", "editorial"):
        for name in (kind + suffix for suffix in _LANGUAGE_SUFFIXES):
            yield from _text_faults(kind, name, text_files(folder, kind).get(name))
    yield from _case_faults(workspace, problem)
    if problem.lesson.track == "simulation" and not problem.explainer:
        yield "a simulation needs an explain program, which draws each step"


def _key_faults(workspace: Workspace, problem: Problem) -> Iterator[str]:
    lesson = problem.lesson
    stated = asdict(lesson) | {"tags": problem.tags, "input": problem.input}
    stated["limits"] = not problem.limits.is_assumed
    for key, value in stated.items():
        if not value:
            yield f"problem.yaml needs `{key}`, since it has a `track`"
    for other in workspace.readable_specs() if lesson.order else ():
        is_twin = (other.lesson.track, other.lesson.order) == (lesson.track, lesson.order)
        if is_twin and other.id != problem.id:
            yield f"{other.id} has the `order` {lesson.order} in {lesson.track} too"


def _text_faults(kind: str, name: str, path: Path | None) -> Iterator[str]:
    text = read_text_file(path).strip() if path else ""
    if not text:
        yield f"{name} is missing or empty"
    elif kind == "hints":
        if (count := len(hints_in(text))) != _HINTS:
            yield f"{name} must be a numbered list of {_HINTS} hints, but has {count}"
        if _CODE.search(text):
            yield f"{name} holds code, which a hint must not"
    elif kind == "editorial":
        from wcwidth import wcswidth

        lines = sum(max(1, -(-wcswidth(line) // _COLUMNS)) for line in text.split("\n"))
        if lines > _EDITORIAL_LINES:
            yield f"{name} takes {lines} lines, and {_EDITORIAL_LINES} fit on a screen"


def _case_faults(workspace: Workspace, problem: Problem) -> Iterator[str]:
    cases = [case for case in workspace.cases(problem.id) if not case.is_added]
    if (samples := sum(case.is_sample for case in cases)) not in _SAMPLES:
        yield f"it needs two or three samples, but has {samples}"
    advice = f"use: judge generate {problem.id} --answers"
    for case in cases:
        if any(size_of(text) > LARGEST_KEPT_BYTES for text in (case.input, case.answer) if text):
            yield f"the case {case.name} is over {LARGEST_KEPT_BYTES >> 10} KB; keep it as a recipe"
        elif not (case.answer or problem.interactor):
            yield f"the case {case.name} has no answer; {advice}"
    for recipe in workspace.recipes(problem.id):
        if not recipe.has_digests:
            yield f"{recipe.path} lacks a digest; {advice}"
