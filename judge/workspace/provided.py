"""Handles provided.txt, the list of solutions that came with a problem and are not the user's."""

from collections.abc import Iterable
from pathlib import Path

from judge.model import bounds
from judge.workspace.files.names import composed
from judge.workspace.files.text import read_text

PROVIDED_FILE = "provided.txt"
_HEADING = "# These came with the problem, so they do not count as your progress."


def provided_file(names: Iterable[str]) -> dict[str, bytes]:
    """Return provided.txt for these solutions as {name: content}, or {} if there are none."""
    lines = [_HEADING, *sorted(names)]
    return {PROVIDED_FILE: "\n".join([*lines, ""]).encode(errors="replace")} if lines[1:] else {}


def lists_provided(solutions_folder: Path) -> bool:
    return (solutions_folder / PROVIDED_FILE).is_file()


def provided_names(solutions_folder: Path) -> list[str]:
    listing = solutions_folder / PROVIDED_FILE
    text = read_text(listing, bounds.SPEC_BYTES, "a list") if listing.is_file() else ""
    lines = (composed(line.strip()) for line in text.split("\n"))
    return [line for line in lines if Path(line).parts and not line.startswith("#")]


def is_provided(solutions_folder: Path, solution: Path) -> bool:
    folder, path = solutions_folder.resolve(), solution.resolve()
    if not path.is_relative_to(folder):
        return False
    name = composed(path.relative_to(folder).as_posix())
    return path.stem.lower() == "reference" or any(
        f"{each}/".startswith(f"{name}/") for each in provided_names(folder)
    )
