"""Waits for files to change, by polling them."""

import contextlib
import os
import time
from collections.abc import Iterable
from pathlib import Path

from judge.workspace.files.names import is_clutter

Stamps = dict[str, tuple[int, int, int, int]]
_POLL_SECONDS = 0.2
_SETTLING_SECONDS = 0.05


class Changes:
    """Remembers the stamps (inode, size and times) of a set of files, to tell when one changes."""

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
        stamps = {}
        for file in files:
            with contextlib.suppress(OSError):
                status = os.stat(file)
                stamps[file] = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        stamps.pop(self._ignored or "", None)
        return stamps
