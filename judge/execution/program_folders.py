"""A worker's private copies of built programs."""

import os

from judge.execution.command import Bundle
from judge.execution.launcher.scratch import remove_tree


def write_files(folder: str, files: dict[str, bytes], executables: tuple[str, ...] = ()) -> None:
    for name, data in files.items():
        path = f"{folder}/{name}"
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(data)
        if name in executables:
            os.chmod(path, 0o755)


class ProgramFolders:
    """Keeps a folder for each of the programs that ran most recently."""

    def __init__(self, folder: str, capacity: int) -> None:
        self._folder, self._capacity = folder, capacity
        self._watched: dict[str, list[str]] = {}  # by key, least recently used first

    def place(self, bundle: Bundle) -> str:
        """Return the folder of a clean copy. One that an earlier run wrote to is made again."""
        folder = f"{self._folder}/{bundle.key[:16]}"
        watched = self._watched.pop(folder, None)
        if watched is None or not all(map(_is_untouched, watched)):
            remove_tree(folder)
            self._make_room()
            write_files(folder, bundle.files, bundle.executables)
            watched = list({os.path.dirname(f"{folder}/{name}") for name in bundle.files})
            for path in watched:
                os.utime(path, (0, 0))
        self._watched[folder] = watched
        return folder

    def _make_room(self) -> None:
        while len(self._watched) >= self._capacity:
            oldest = next(iter(self._watched))
            del self._watched[oldest]
            remove_tree(oldest)


def _is_untouched(folder: str) -> bool:
    try:
        return os.stat(folder).st_mtime == 0
    except OSError:
        return False
