"""Handles provided.txt, the list of solutions that came with a problem and are not the user's."""

from collections.abc import Iterable
from pathlib import Path

from judge.model import bounds
from judge.workspace.files.names import composed
from judge.workspace.files.text import read_text

_NAME = "provided.txt"
_HEADING = "# These came with the problem, so they do not count as your progress."


def provided_file(names: Iterable[str]) -> dict[str, bytes]:
    """Return provided.txt for these solutions as {name: content}, or {} if there are none."""
    lines = [_HEADING, *sorted(names)]
    return {_NAME: "\n".join([*lines, ""]).encode(errors="replace")} if lines[1:] else {}


def lists_provided(solutions_folder: Path) -> bool:
    return (solutions_folder / _NAME).is_file()


def is_provided(solutions_folder: Path, solution: Path) -> bool:
    folder, path = solutions_folder.resolve(), solution.resolve()
    if not path.is_relative_to(folder):
        return False
    listing = folder / _NAME
    text = read_text(listing, bounds.SPEC_BYTES, "a list") if listing.is_file() else ""
    name = composed(path.relative_to(folder).as_posix())
    listed = (composed(line.strip()) for line in text.split("\n"))
    return path.stem.lower() == "reference" or any(
        f"{each}/".startswith(f"{name}/") for each in listed
    )
