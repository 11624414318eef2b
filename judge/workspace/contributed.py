"""Tells which of a problem's programs came from a library, and whose each one is.

problems/<id>/library/ holds solutions, each named for its author. testcase.ac's programs lie where
a problem's own would, so they are known by CREDITS.md and provided.txt.
"""

import os
import re
from pathlib import Path

from msgspec.structs import replace

from judge.model import bounds
from judge.model.problem import Problem, Source
from judge.workspace.bare_code import bare_code
from judge.workspace.files.names import entries
from judge.workspace.files.text import read_text
from judge.workspace.provided import provided_names
from judge.workspace.sources import NOT_PROGRAMS, read_source

CREDITS_FILE = "CREDITS.md"
LIBRARY_FOLDER = "library"
TESTCASE_AC_CREDIT = "contributors to testcase.ac"
_CONTRIBUTOR = re.compile(r"^- (correct.*)\.\w+: (.+)$", re.M | re.I)
REFERENCE_CREDIT = "The reference was named"
_REFERENCE_NAME = re.compile(rf"^{REFERENCE_CREDIT} (.+)\.$", re.M)
_FASTEST_TO_START = (".py", ".js", ".cpp", ".cc", ".c", ".java")


def start_rank(name: str) -> int:
    """Return a sort key for a file's name, which puts first the programs that are ready soonest."""
    suffix = os.path.splitext(name)[1].lower()
    return (*_FASTEST_TO_START, suffix).index(suffix)


def read_credits(problem_folder: Path) -> str:
    path = problem_folder / CREDITS_FILE
    return read_text(path, bounds.SOURCE_BYTES, "a list of credits") if path.is_file() else ""


def has_testcase_ac(problem_folder: Path) -> bool:
    return TESTCASE_AC_CREDIT in read_credits(problem_folder)


def library_files(problem_folder: Path) -> list[Path]:
    paths = entries(problem_folder / LIBRARY_FOLDER)
    programs = (p for p in paths if p.is_file() and p.suffix.lower() not in NOT_PROGRAMS)
    return sorted(programs, key=lambda path: start_rank(path.name))


def read_program(path: Path, language: str | None = None) -> Source:
    """Read a program, and mark it for the sandbox if a library put it into a workspace."""
    source, place = read_source(path, language), path.resolve()
    is_contributed = place.parent.name == LIBRARY_FOLDER and bool(read_credits(place.parents[1]))
    for folder in (each for each in place.parents[:2] if each.parent.name == "solutions"):
        problem_folder = folder.parents[1] / "problems" / folder.name
        is_contributed = is_contributed or place in _testcase_ac_authors(problem_folder, folder)
    return _from_a_library(source) if is_contributed else source


def _testcase_ac_authors(problem_folder: Path, solutions_folder: Path) -> dict[Path, str]:
    """Return each solution from testcase.ac with its author: `correct_ann_2.py` is ann's.

    Its metadata may say otherwise. Earlier releases did not record the reference's own name, so
    there it is taken to be by the same author as the next.
    """
    credits = read_credits(problem_folder)
    if TESTCASE_AC_CREDIT not in credits:
        return {}
    named, recorded = dict(_CONTRIBUTOR.findall(credits)), _REFERENCE_NAME.search(credits)
    # A program of several files is its folder.
    parts = (Path(name).parts for name in provided_names(solutions_folder))
    names = [Path(*each[: 1 if each[0] == "reference" else 2]) for each in parts]
    others = [name.stem for name in names if name.parent.name == "accepted"]
    if "library" in others:  # The problem had a reference, and solutions beside it, of its own.
        names = [name for name in names if name.parent.name]
    reference = recorded[1] if recorded else next((s for s in others if s != "library"), "")

    def author(stem: str) -> str:
        label = re.split("[-_]", re.sub("(?i)^correct[-_]?", "", stem))[0]
        return f"{named.get(stem, label)} at testcase.ac".lower().removeprefix(" at ")

    stems = {
        name: reference if name.stem in ("reference", "library") else name.stem for name in names
    }
    return {solutions_folder / name: author(stem) for name, stem in stems.items()}


def with_contributed(problem: Problem, problem_folder: Path, solutions_folder: Path) -> Problem:
    """Return the problem with a library's programs marked, and its solutions as `contributed`.

    They give the answers unless the problem has a reference that its user or its author wrote.
    """
    if not (problem_folder / CREDITS_FILE).exists():
        return problem
    if problem.protocol == "testlib" and has_testcase_ac(problem_folder):
        problem = replace(
            problem,
            checker=problem.checker and _from_a_library(problem.checker),
            validators=tuple(map(_from_a_library, problem.validators)),
            generators=tuple(map(_from_a_library, problem.generators)),
        )
    authors = _testcase_ac_authors(problem_folder, solutions_folder)
    first = [path for path in authors if path.stem == "reference"]
    paths = [*first, *(path for path in authors if path.parent.name == "accepted")]
    solutions = [replace(read_source(p), author=authors[p]) for p in paths if p.exists()]
    solutions += [
        replace(read_source(path, within=path), author=path.stem)
        for path in library_files(problem_folder)
    ]
    originals: dict[str, Source] = {}
    for each in solutions:  # A copy is no second opinion.
        originals.setdefault(bare_code(each), each)
    solutions = list(originals.values())
    own = problem.reference
    if own and own.is_from_reply and solutions:
        solutions.append(replace(own, author="a chat assistant"))
    elif not solutions or (own and own.path != solutions[0].path):
        return problem
    return replace(problem, reference=solutions[0], contributed=tuple(solutions))


def _from_a_library(source: Source) -> Source:
    return replace(source, author="a library")
