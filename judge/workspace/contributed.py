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
from judge.workspace.files.names import entries
from judge.workspace.files.text import read_text
from judge.workspace.provided import provided_names
from judge.workspace.sources import NOT_PROGRAMS, read_source

CREDITS_FILE = "CREDITS.md"
LIBRARY_FOLDER = "library"
TESTCASE_AC_CREDIT = "contributors to testcase.ac"
_CONTRIBUTOR = re.compile(r"^- (correct.*)\.\w+: (.+)$", re.M | re.I)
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


def testcase_ac_authors(problem_folder: Path, solutions_folder: Path) -> dict[Path, str]:
    """Return the author of each solution from testcase.ac. An unnamed one counts as another."""
    credits = read_credits(problem_folder)
    if TESTCASE_AC_CREDIT not in credits:
        return {}
    named = dict(_CONTRIBUTOR.findall(credits))
    # A program of several files is its folder.
    parts = (Path(name).parts for name in provided_names(solutions_folder))
    names = dict.fromkeys(Path(*each[: 1 if each[0] == "reference" else 2]) for each in parts)
    authors = {name: named.pop(name.stem, "") for name in names}
    for name in (name for name in names if name.stem in ("reference", "library")):
        authors[name] = next(iter(named.values()), "")  # Its first name is the one that is left.
    return {solutions_folder / name: author or str(name) for name, author in authors.items()}


def with_contributed(problem: Problem, problem_folder: Path, solutions_folder: Path) -> Problem:
    """Return the problem with a library's programs marked, and its solutions as `contributed`.

    They give the answers unless the problem has a reference that its user or its author wrote.
    """
    if not (problem_folder / CREDITS_FILE).exists():
        return problem
    if problem.protocol == "testlib" and has_testcase_ac(problem_folder):
        problem = replace(
            problem,
            checker=problem.checker and _as_helper(problem.checker),
            validators=tuple(map(_as_helper, problem.validators)),
            generators=tuple(map(_as_helper, problem.generators)),
        )
    authors = testcase_ac_authors(problem_folder, solutions_folder)
    first = [path for path in authors if path.stem == "reference"]
    paths = [*first, *(path for path in authors if path.parent.name == "accepted")]
    solutions = [replace(read_source(p), author=authors[p]) for p in paths if p.exists()]
    solutions += [
        replace(read_source(path, within=path), author=path.stem)
        for path in library_files(problem_folder)
    ]
    own = problem.reference
    if own and own.is_from_reply and solutions:
        solutions.append(replace(own, author="a chat assistant"))
    elif not solutions or (own and own.path != solutions[0].path):
        return problem
    return replace(problem, reference=solutions[0], contributed=tuple(solutions))


def _as_helper(source: Source) -> Source:
    return replace(source, author="testcase.ac")
