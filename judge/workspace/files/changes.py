"""Tells whether files have changed, and waits until they do, by polling their stamps."""

import os
import time
from collections.abc import Iterable
from pathlib import Path

from judge.workspace.files.names import is_clutter

Stamps = dict[str, str]  # by file
_POLL_SECONDS = 0.2
_SETTLING_SECONDS = 0.05


class Changes:
    """Remembers the stamps of a set of files, to tell when one changes."""

    def __init__(self, ignored: str | None = None) -> None:
        self._ignored = ignored and os.path.abspath(ignored)
        self._known: dict[str, Stamps] = {}

    def include(self, paths: Iterable[Path]) -> None:
        """Start watching these files or whole folders, which need not exist yet."""
        for path in map(os.path.abspath, paths):
            if path not in self._known:
                self._known[path] = self._stamps(path)

    def wait(self) -> None:
        """Block until a file has changed since it was included, or since the last wait."""
        while (current := self._snapshot()) == self._known:
            time.sleep(_POLL_SECONDS)
        while current != self._known:  # A save can take several steps.
            time.sleep(_SETTLING_SECONDS)
            self._known, current = current, self._snapshot()

    def _snapshot(self) -> dict[str, Stamps]:
        return {path: self._stamps(path) for path in self._known}

    def _stamps(self, path: str) -> Stamps:
        files = [] if os.path.isdir(path) else [path]
        for folder, folders, names in os.walk(path):
            folders[:] = [name for name in folders if not is_clutter(name)]
            files += [os.path.join(folder, name) for name in names if not is_clutter(name)]
        stamps = {file: stamp_of(file) for file in files if file != self._ignored}
        return {file: stamp for file, stamp in stamps.items() if stamp}


def stamp_of(path: str) -> str:
    """Return a file's inode, size and times, or "" if it is missing. Any save changes the ctime."""
    try:
        status = os.stat(path)
    except OSError:
        return ""
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
