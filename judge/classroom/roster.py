"""Finds who handed in which file for which problem."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path

from msgspec import Struct

from judge.model import bounds
from judge.model.errors import BadFile
from judge.model.result import Expectation
from judge.model.scoreboard import SkippedFile
from judge.workspace.files.names import entries, is_hidden, readable, shown
from judge.workspace.files.text import unreadable
from judge.workspace.layout import OTHER_CODE, expectation_of, holds_problem
from judge.workspace.matching import PathMatcher
from judge.workspace.provided import is_provided, lists_provided
from judge.workspace.sources import is_inside

_ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".egg", ".alz")
_ENVIRONMENT_PARTS = ("bin", "scripts", "lib", "lib64", "include", "share")


class Entry(Struct, frozen=True):
    """One file that a person handed in for one problem."""

    person: str
    folder: Path  # the person's
    file: Path
    name: str  # the file's path, as shown
    problem: str


class Roster:
    """The people in a class's folder, their files to judge, and the files that were skipped."""

    def __init__(self, folder: Path, matcher: PathMatcher, extensions: Collection[str]) -> None:
        if not folder.is_dir():
            raise BadFile(folder, "there is no such folder")
        self.people: list[str] = []
        self.entries: list[Entry] = []
        self.skipped: list[SkippedFile] = []
        self._matcher, self._code = matcher, (*extensions, *OTHER_CODE)
        for path in entries(folder, unless=is_hidden):
            if os.path.isdir(path):
                self._add_person(path)
            elif path.suffix.lower() in (*self._code, *_ARCHIVES):
                self._skip("", path, "it is in nobody's folder")
        if not self.people:
            raise BadFile(folder, "holds no folders; each person needs one of their own")

    def _add_person(self, folder: Path) -> None:
        person = readable(folder.name)
        while person in self.people:  # two spellings of one name
            person += "′"
        self.people.append(person)
        handed_in, documents = set(), []
        for file in self._files(person, folder):
            problems = self._matcher.candidates(Path(_readable(file.relative_to(folder))))
            if file.suffix.lower() in _ARCHIVES:
                self._skip(person, file, "it is an archive; unpack it")
            elif file.suffix.lower() not in self._code:
                documents.append((file, problems))
            elif reason := _reason_to_skip(file, folder):
                self._skip(person, file, reason)
            elif len(problems) == 1:
                handed_in.update(problems)
                name = _readable(shown(file))
                self.entries.append(Entry(person, folder, file, name, problems[0]))
            elif problems:
                self._skip(person, file, f"its path names {' and '.join(problems)}", problems)
            else:
                self._skip(person, file, "its path names no problem")
        for file, problems in documents:  # `marbles.txt` may be why a cell is blank.
            if problems and handed_in.isdisjoint(problems):
                self._skip(person, file, "no language has its extension")

    def _files(self, person: str, folder: Path, depth: int = 0) -> Iterator[Path]:
        """Yield the files below a folder, without following links to folders."""
        try:
            if depth > bounds.NESTING:
                raise BadFile(folder, bounds.TOO_DEEP)
            found = _own_entries(folder)
        except (OSError, BadFile) as error:
            fault = unreadable(folder, error) if isinstance(error, OSError) else error
            self._skip(person, folder, fault.cause)
            return
        for path in found:
            if not os.path.isdir(path):
                yield path
            elif os.path.islink(path):
                self._skip(person, path, "it is a link to a folder")
            else:
                yield from self._files(person, path, depth + 1)

    def _skip(self, person: str, path: Path, reason: str, problems: Collection[str] = ()) -> None:
        self.skipped.append(SkippedFile(person, _readable(shown(path)), reason, tuple(problems)))


def _own_entries(folder: Path) -> list[Path]:
    """List a folder, leaving out a workspace problem's programs and a Python environment's."""
    if folder.parent.name == "problems" and holds_problem(folder):
        return []
    installed = _ENVIRONMENT_PARTS if (folder / "pyvenv.cfg").exists() else ()
    return [path for path in entries(folder) if path.name.lower() not in installed]


def _reason_to_skip(file: Path, folder: Path) -> str:
    """Return why a source file is not to be judged, or ""."""
    if not is_inside(file, folder):
        return "it is a link out of its person's folder"
    if not (os.path.isfile(file) and os.access(file, os.R_OK)):
        return "it cannot be read"
    return "it came with its problem, or is meant to fail" if _is_provided(file) else ""


def _is_provided(file: Path) -> bool:
    """Say whether a file in a handed-in solutions/ came with its problem or is meant to fail."""
    try:
        return any(
            (lists_provided(own) or holds_problem(own.parent.with_name("problems") / own.name))
            and (is_provided(own, file) or expectation_of(file) is not Expectation.AC)
            for own in file.parents
            if own.parent.name == "solutions"
        )
    except (OSError, BadFile):
        return False


def _readable(path: Path | str) -> str:
    return os.sep.join(map(readable, str(path).split(os.sep)))
