"""Pairs the files of a folder into cases."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from judge.model import bounds
from judge.model.errors import BadFile
from judge.model.problem import Blob, Case
from judge.workspace.files.names import composed, is_clutter, natural_key, shown
from judge.workspace.files.text import clean_bytes, unreadable

_ROLES = {
    "in": "input", "input": "input", "hint": "hint",
    "out": "answer", "ans": "answer", "output": "answer", "answer": "answer", "expected": "answer",
}  # fmt: skip
_BY_EXTENSION = re.compile(rf"(?P<name>.+)\.(?P<role>{'|'.join(_ROLES)})(\.txt)?", re.I | re.S)
_BY_PREFIX = re.compile(
    r"(?P<role>input|output|answer|expected|in|out|ans)(?:[-_ .]?(?P<name>\d+)|[-_](?P<word>.+))?"
    r"\.txt",
    re.I,
)
_BY_SUFFIX = re.compile(r"(?P<name>.+?)[-_](?P<role>input|output|in|out|ans)\.txt", re.I)
_ROLE_FOLDER = re.compile(r"(in|input|out|output|ans|answer|expected)s?", re.I)


def case_at(path: str) -> tuple[str, str] | None:
    """Return the name and role (input, answer or hint) of the case file at a relative path."""
    *folders, file = path.split("/")
    found = _named_by(file)
    if folders and _ROLE_FOLDER.fullmatch(folders[-1]):  # input/1.txt with output/1.txt
        role, (stem, extension) = folders.pop().lower().removesuffix("s"), os.path.splitext(file)
        if not found and extension.lower() in ("", ".txt"):
            found = _named_by(f"{stem}.{role}")
    return ("/".join([*folders, found[0]]), found[1]) if found else None


def _named_by(file_name: str) -> tuple[str, str] | None:
    for pattern in (_BY_EXTENSION, _BY_PREFIX, _BY_SUFFIX):
        if match := pattern.fullmatch(file_name):
            name = match["name"] or match.groupdict().get("word") or "input"
            return composed(name), _ROLES[match["role"].lower()]
    return None


def case_files(folder: Path) -> Iterator[tuple[str, str, str]]:
    """Yield the case name, role and path of each case file in or below a folder."""
    pending = [(shown(folder), "")] if folder.is_dir() else []
    while pending:
        path, prefix = pending.pop()
        if prefix.count("/") > bounds.NESTING:
            raise BadFile(path, f"folders nest deeper than the limit of {bounds.NESTING}")
        try:
            with os.scandir(path) as listing:
                for entry in listing:
                    if is_clutter(entry.name):
                        continue
                    if entry.is_dir():
                        pending.append((entry.path, f"{prefix}{composed(entry.name)}/"))
                    elif found := case_at(prefix + entry.name):
                        _check_file(entry)
                        yield *found, entry.path
        except OSError as error:
            raise unreadable(error.filename or path, error) from None


def read_cases(folder: Path, prefix: str = "") -> list[Case]:
    """List a folder's cases, samples first and then in natural order."""
    cases = pair_cases(case_files(folder), shown(folder), prefix)
    return without_working_copies(cases, lambda text: text)


def without_working_copies(cases: list[Case], on_disk: Callable[[Blob], Blob]) -> list[Case]:
    """Leave out each input.txt that repeats another case, as one that a solution reads does.

    Only then are any files read. `on_disk` gives the file for a case's text.
    """

    def is_same(first: Blob | None, second: Blob | None) -> bool:
        return bool(
            first and second and clean_bytes(on_disk(first)) == clean_bytes(on_disk(second))
        )

    def is_copy(case: Case) -> bool:
        others = (each for each in cases if not _is_input_txt(each))
        return _is_input_txt(case) and any(
            is_same(case.input, each.input)
            and (not case.answer or is_same(case.answer, each.answer))
            for each in others
        )

    return [case for case in cases if not is_copy(case)]


def _is_input_txt(case: Case) -> bool:
    return os.path.basename(case.input.path).lower() == "input.txt"


def pair_cases(files: Iterable[tuple[str, str, str]], folder: str, prefix: str = "") -> list[Case]:
    """Group files, each given as its case name, role and path, into sorted cases."""
    groups: dict[str, dict[str, tuple[str, str]]] = {}
    for name, role, path in files:
        group = groups.setdefault(name, {})
        if role in group:
            first, second = sorted((group[role][1], path))
            raise BadFile(first, f"this and {second} are both the {role} of one case; keep one")
        group[role] = name, path
        if len(groups) > bounds.CASES:
            raise BadFile(folder, f"holds more than the limit of {bounds.CASES:,} cases")
    _join_across_letter_case(groups)

    cases = []
    for group in groups.values():
        texts = {role: Blob(path) for role, (_, path) in group.items()}
        if "input" in group:
            name = prefix + group["input"][0]
            cases.append(Case(name, texts["input"], texts.get("answer"), texts.get("hint")))
        elif "answer" in group and not _is_compiler_output(*group["answer"]):
            name, path = group["answer"]
            raise BadFile(path, f"this answer has no input; add {name}.in or remove it")
    return sorted(cases, key=lambda case: (not case.is_sample, natural_key(case.name)))


def _check_file(entry: os.DirEntry[str]) -> None:
    bounds.check_size(entry.path, entry.stat().st_size, bounds.CASE_BYTES, "a case")
    if not entry.is_file():
        raise BadFile(entry.path, "is not a regular file")


def _join_across_letter_case(groups: dict[str, dict[str, tuple[str, str]]]) -> None:
    """Pair `big.out` with `Big.in`, unless `big.in` exists too."""
    with_input = {name.casefold(): group for name, group in groups.items() if "input" in group}
    for name, group in groups.items():
        owner = with_input.get(name.casefold())
        if "input" not in group and owner and not owner.keys() & group.keys():
            owner.update(group)
            group.clear()


def _is_compiler_output(name: str, path: str) -> bool:
    """Whether this is gcc's executable `a.out`, and so no answer."""
    return name == "a" and os.access(path, os.X_OK)
