"""Waits for files to change.

File stamps decide what changed, and `watchfiles.watch` only cuts the wait short. By itself (tried
with 1.3) it misses a save made before the wait begins, refuses a path that does not exist yet, and
raises an error when a file whose name is not UTF-8 is saved in a watched folder.
"""

import contextlib
import os
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from judge.workspace.files.names import is_clutter

Stamps = dict[str, tuple[int, int, int, int]]
_POLL_MILLISECONDS = 500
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
        for _ in self._wake_ups():
            if (current := self._snapshot()) != self._known:
                break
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

    def _wake_ups(self) -> Iterator[object]:
        """Yield at once, then at each file event and at least twice a second."""
        from watchfiles import watch

        yield None
        files = (file for stamps in self._known.values() for file in stamps)
        folders = set(filter(os.path.isdir, map(os.path.dirname, files)))
        with contextlib.suppress(OSError, RuntimeError, ValueError):  # Polling takes over below.
            yield from watch(
                *folders,
                watch_filter=None,
                debounce=50,
                step=20,
                rust_timeout=_POLL_MILLISECONDS,
                yield_on_timeout=True,
                recursive=False,
            )
        while True:
            time.sleep(_POLL_MILLISECONDS / 1000)
            yield None
