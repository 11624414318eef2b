"""Prints a command's output: results to stdout or a file, everything else to stderr."""

import argparse
import os
import sys
import threading
import time
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from judge.report.parts.terminal import Palette, visible
from judge.workspace.files.writing import replace_file, writing_to

if TYPE_CHECKING:
    from tqdm import tqdm

_BAR_DELAY_SECONDS = 1.0
# tqdm's own layout switches from case/s to s/case when the work is slow.
_BAR_LAYOUT = "{l_bar}{bar}| {n_fmt}/{total_fmt} [{elapsed}<{remaining}, {rate_noinv_fmt}]"
_FORMAT_BY_EXTENSION = {
    ".json": "json", ".md": "markdown", ".xml": "junit", ".html": "html", ".csv": "csv",
}  # fmt: skip


def add_output_options(parser: argparse.ArgumentParser, *other_formats: str) -> None:
    formats = ("table", "json", *other_formats)
    meaning = "default: by the extension of -o, else table"
    parser.add_argument("--format", choices=formats, help=meaning)
    parser.add_argument("-o", "--output", metavar="FILE", help="write the results to FILE")
    parser.set_defaults(formats=formats)


def format_of(arguments: argparse.Namespace) -> str:
    """Return the format that --format names, else the one that the extension of -o implies."""
    implied = _FORMAT_BY_EXTENSION.get(os.path.splitext(arguments.output or "")[1].lower())
    return str(arguments.format or (implied if implied in arguments.formats else "table"))


def palette(output: str | None = None) -> Palette:
    is_plain = output or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return Palette(sys.stdout.isatty() and not is_plain)


def emit(text: str, output: str | None = None) -> None:
    emit_all([text], output)


def emit_all(pieces: Iterable[str], output: str | None = None) -> None:
    """Write the pieces to stdout, or atomically to the file `output`."""
    if output in (None, "-"):
        with writing_to("stdout"):
            try:
                sys.stdout.writelines(pieces)
                sys.stdout.flush()
            except BrokenPipeError:
                # The reader has left, as `| head` does. The exit status still gives the verdict.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return
    path, chunks = Path(output), (piece.encode(errors="backslashreplace") for piece in pieces)
    if path.exists() and not path.is_file():  # such as /dev/null, which a rename would replace
        with writing_to(path), open(path, "wb") as file:
            file.writelines(chunks)
    else:
        replace_file(path.resolve(), chunks)


def notify(message: str) -> None:
    """Print a message to stderr."""
    print(f"judge: {visible(message)}", file=sys.stderr, flush=True)


class Progress:
    """Shows a progress bar on a terminal, once the work has lasted a second."""

    def __init__(self, total: int | None, unit: str) -> None:
        self._total, self._unit, self._done = total, unit, 0
        self._is_shown, self._started = sys.stderr.isatty(), time.monotonic()
        self._bar: tqdm[NoReturn] | None = None
        self._lock = threading.Lock()

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._is_shown = False
            if self._bar is not None:
                self._bar.close()

    def advance(self, *_: object) -> None:
        with self._lock:
            self._done += 1
            if self._bar is not None:
                self._bar.update()
            elif self._is_shown and time.monotonic() - self._started >= _BAR_DELAY_SECONDS:
                self._bar = self._open_bar()

    def _open_bar(self) -> "tqdm[NoReturn]":
        from tqdm import tqdm  # It is slow to load, and a short run shows no bar.

        tqdm.set_lock(threading.RLock())  # Its own lock would start a helper process.
        layout = _BAR_LAYOUT if self._total else None
        return tqdm(
            total=self._total, initial=self._done, unit=self._unit, leave=False, bar_format=layout
        )
