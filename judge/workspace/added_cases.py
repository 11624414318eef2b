"""Writes a case into testcases/."""

import contextlib
import os
from pathlib import Path

from judge.model.errors import BadFile
from judge.workspace.cases import case_files
from judge.workspace.files.writing import locked, signals_held, staged, writing_to


def check_free(folder: Path, name: str) -> None:
    if taken := _files_of(folder, name):
        raise BadFile(
            taken[0][1], f"the name {name!r} is taken; choose another, or use `add --force`"
        )


def write_case(
    folder: Path, name: str, given: bytes, answer: bytes, hint: str, replace: bool
) -> Path:
    """Write a case's files and return the input's path.

    Two files cannot be renamed in one step, so the input is renamed first. If the judge is killed
    in between, an input alone is still a valid case, which gets the reference's answer.
    """
    contents = {".in": given, ".out": answer} | ({".hint": f"{hint}\n".encode()} if hint else {})
    with contextlib.ExitStack() as stack:
        moves = [
            (stack.enter_context(staged(path, [data])), path)
            for path, data in ((folder / (name + end), data) for end, data in contents.items())
        ]
        with writing_to(folder), locked(folder), signals_held():
            if not replace:
                check_free(folder, name)
            old = [(role, Path(path)) for role, path in _files_of(folder, name)]
            for role, path in sorted(old, key=lambda file: file[0] == "input"):
                if role != "input" or path.name != moves[0][1].name:
                    path.unlink()
            for temporary, path in moves:
                os.replace(temporary, path)
    return moves[0][1]


def _files_of(folder: Path, name: str) -> list[tuple[str, str]]:
    wanted = name.casefold()
    return [(role, path) for case, role, path in case_files(folder) if case.casefold() == wanted]
