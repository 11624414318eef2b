"""Options that several commands share, and the readers of their values."""

import argparse
import sys
from collections.abc import Callable
from typing import TypeVar

from judge.cli.output import notify
from judge.model import bounds
from judge.model.errors import BadFile
from judge.model.problem import Blob
from judge.workspace import spec
from judge.workspace.files.text import odd_space_note, read_bytes, with_plain_spaces

Value = TypeVar("Value")
_MOST_JOBS = 256


def checked(convert: Callable[[str], Value]) -> Callable[[str], Value]:
    def read(text: str) -> Value:
        try:
            return convert(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(f"{text!r} is not {error}") from None

    return read


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 30 and least <= int(text) <= most):
            raise ValueError(f"a whole number from {least} to {most:,}")
        return int(text)

    return checked(read)


def add_jobs(parser: argparse.ArgumentParser) -> None:
    meaning = "programs to run at once (default: one per core)"
    parser.add_argument("-j", "--jobs", type=whole_number(1, _MOST_JOBS), metavar="N", help=meaning)


def add_running_options(parser: argparse.ArgumentParser) -> None:
    add_jobs(parser)
    add = parser.add_argument
    add("--time-limit", type=checked(spec.seconds), metavar="SECONDS", help="CPU time per case")
    add("--memory-limit", type=checked(spec.whole_megabytes), metavar="MB", help="memory per case")
    add("--cold", action="store_true", help="start a new Python for every run")


def add_solution_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-p", "--problem", help="its id or alias (default: the file's path names it)"
    )
    parser.add_argument("--lang", help="the language (default: by the file's extension)")
    parser.add_argument("--sandbox", action="store_true", help="confine it with bubblewrap")


def given_bytes(path: str, limit: int, kind: str) -> bytes:
    """Read a file, or stdin for `-`."""
    if path != "-":
        return read_bytes(path, limit, kind)
    if sys.stdin is None:
        raise BadFile("stdin", "is closed; give a file instead")
    if sys.stdin.isatty():
        notify("type or paste the text, then press Ctrl-D on a line of its own")
    data = sys.stdin.buffer.read(limit + 1)
    bounds.check_size("stdin", len(data), limit, kind)
    return data


def given_text(path: str, keeps_odd_spaces: bool = False) -> Blob:
    """Return a case's text from a file, or from stdin for `-`."""
    text = Blob("" if path == "-" else path, given_bytes(path, bounds.CASE_BYTES, "a case"))
    return text if keeps_odd_spaces else without_odd_spaces(text)


def without_odd_spaces(text: Blob) -> Blob:
    if not (place := odd_space_note(text)):
        return text
    notify(f"{place}, so such characters were cleaned")
    return with_plain_spaces(text)
