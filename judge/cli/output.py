"""Where a command's words go: results to stdout or a file, the rest to stderr."""

import argparse
import os
import sys
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from judge.model.errors import BadFile
from judge.report.terminal import Palette, visible
from judge.workspace.writing import replace_file, writing_to

_PROGRESS_DELAY_SECONDS = 1.0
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
    implied = _FORMAT_BY_EXTENSION.get(os.path.splitext(arguments.output or "")[1].lower())
    return str(arguments.format or (implied if implied in arguments.formats else "table"))


def palette(output: str | None = None) -> Palette:
    is_plain = output or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return Palette(sys.stdout.isatty() and not is_plain)


def emit(text: str, output: str | None = None) -> None:
    emit_all([text], output)


def emit_all(pieces: Iterable[str], output: str | None = None) -> None:
    if output in (None, "-"):
        try:
            sys.stdout.writelines(pieces)
            sys.stdout.flush()
        except BrokenPipeError:
            # The reader has seen enough, as with `| head`. The exit status still tells the verdict.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except OSError as error:
            raise BadFile(
                "stdout", f"cannot be written: {(error.strerror or '').lower()}"
            ) from None
        return
    path, chunks = Path(output), (piece.encode(errors="backslashreplace") for piece in pieces)
    if path.exists() and not path.is_file():  # such as /dev/null, which a rename would replace
        with writing_to(path), open(path, "wb") as file:
            file.writelines(chunks)
    else:
        replace_file(path.resolve(), chunks)


def notify(message: str) -> None:
    print(f"judge: {visible(message)}", file=sys.stderr, flush=True)


class Progress:
    """A bar on a terminal, once the work has turned out to be long."""

    def __init__(self, total: int | None, unit: str) -> None:
        self._total, self._unit = total, unit
        self._done = 0
        self._bar: Any = None
        self._lock = threading.Lock()
        self._timer = threading.Timer(_PROGRESS_DELAY_SECONDS, self._show)
        self._timer.daemon = True

    def __enter__(self) -> "Progress":
        if sys.stderr.isatty():
            self._timer.start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._timer.cancel()
            if self._bar is not None:
                self._bar.close()

    def advance(self, *_: object) -> None:
        with self._lock:
            self._done += 1
            if self._bar is not None:
                self._bar.update()

    def _show(self) -> None:
        from tqdm import tqdm

        tqdm.set_lock(threading.RLock())  # Its own lock would start a helper process.
        with self._lock:
            if not self._timer.finished.is_set():
                self._bar = tqdm(
                    total=self._total, initial=self._done, unit=self._unit, leave=False
                )
