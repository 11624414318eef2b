"""The files of a folder that is being imported. Nothing outside it is read through here."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from judge.model import bounds
from judge.model.errors import BadFile
from judge.workspace import document
from judge.workspace.names import is_clutter, natural_key, readable
from judge.workspace.text import read_bytes, read_text, unreadable

_WANTED_THOUGH_HIDDEN = ".timelimit"
_FILE_LINK = "is a link that leads outside the source or nowhere; put a copy in its place"
_FOLDER_LINK = "is a link that leads outside the source, to a folder; put a copy in its place"
# What git leaves where it could not check out the real file.
_STAND_IN = re.compile(rb"version https://git-lfs\.github\.com/.*|\.\./[\w./-]+\.(in|ans)", re.S)
_STAND_IN_BYTES = 300


class FileTree:
    """Names are relative, composed and with slashes, and are found in any letter case."""

    def __init__(self, label: str, boundary: Path, files: dict[str, Path | str]) -> None:
        """`files` holds, for a file that must not be read, the reason."""
        self.label, self.boundary, self._files = label, boundary, files
        self.names = sorted(files, key=natural_key)
        self._by_lower_case = {name.lower(): name for name in self.names}

    def find(self, *names: str) -> str | None:
        """The first of these files that exists, as it is spelled."""
        found = (n if n in self._files else self._by_lower_case.get(n.lower()) for n in names)
        return next(filter(None, found), None)

    def below(self, folder: str) -> list[str]:
        prefix = f"{folder}/".lower()
        return [name for name in self.names if name.lower().startswith(prefix)]

    def children(self, folder: str) -> list[str]:
        """The files and folders directly inside one."""
        depth = folder.count("/") + 2
        return list(dict.fromkeys("/".join(n.split("/")[:depth]) for n in self.below(folder)))

    def subtree(self, folder: str) -> "FileTree":
        prefix = f"{folder}/" if folder else ""
        files = {n[len(prefix) :]: f for n, f in self._files.items() if n.startswith(prefix)}
        return FileTree(self.place(folder), self.boundary, files)

    def place(self, name: str) -> str:
        """As the user knows it, which for an archive is not where it was unpacked."""
        return os.path.join(self.label, name) if name else self.label

    def error(self, name: str, cause: str) -> BadFile:
        return BadFile(self.place(name), cause)

    def path(self, name: str) -> Path:
        file = self._files[name]
        if isinstance(file, str):
            raise self.error(name, file)
        return file

    def unread_folders(self) -> list[str]:
        """The links to folders that were not followed."""
        return [name for name in self.names if self._files[name] == _FOLDER_LINK]

    def require_whole(self, *prefixes: str) -> None:
        """For where an unread folder could hide something that decides a verdict."""
        for name in self.unread_folders():
            if name.lower().startswith(prefixes or ""):
                raise self.error(name, _FOLDER_LINK)

    def case(self, name: str) -> Path:
        path = self.path(name)
        size = path.stat().st_size
        bounds.check_size(self.place(name), size, bounds.CASE_BYTES, "a case")
        if size < _STAND_IN_BYTES and _STAND_IN.fullmatch(read_bytes(path, size, "a case")):
            cause = "is git's stand-in for the real file"
            raise self.error(name, f"{cause}; use `git lfs pull`, or clone with core.symlinks on")
        return path

    def text(self, name: str, limit: int = bounds.SOURCE_BYTES, kind: str = "a text") -> str:
        try:
            return read_text(self.path(name), limit, kind)
        except BadFile as error:
            raise self.error(name, error.cause) from None

    def yaml(self, name: str | None) -> document.Node:
        """Empty if there is no such file."""
        text = self.text(name, bounds.SPEC_BYTES, "a YAML file") if name else ""
        return document.parse(text, self.place(name or ""))


def settings_of(node: document.Node) -> dict[str, document.Node]:
    """The keys that have a value, in lower case. Foreign files hold many that do not concern us."""
    return {key.lower(): each for key, each in node.mapping().items() if each.value is not None}


def read_tree(folder: Path, label: str) -> FileTree:
    boundary = folder.resolve()
    files: dict[str, Path | str] = {}
    for count, (name, file) in enumerate(_walk(boundary, label), 1):
        if count > bounds.IMPORT_ENTRIES:
            raise BadFile(label, bounds.TOO_MANY_ENTRIES)
        if name in files:
            raise BadFile(os.path.join(label, name), "two files have this name; keep one")
        if file:
            files[name] = file
    return FileTree(label, boundary, files)


def _walk(boundary: Path, label: str) -> Iterator[tuple[str, Path | str | None]]:
    """Every entry, with None for a folder."""
    pending: list[tuple[Path, str, tuple[str, ...]]] = [(boundary, "", (str(boundary),))]
    while pending:
        folder, prefix, ancestors = pending.pop()
        if len(ancestors) > bounds.NESTING:
            raise BadFile(label, bounds.TOO_DEEP)
        try:
            with os.scandir(folder) as listing:
                for entry in listing:
                    if is_clutter(entry.name) and entry.name.lower() != _WANTED_THOUGH_HIDDEN:
                        continue
                    name, path = prefix + readable(entry.name), folder / entry.name
                    if entry.is_symlink() and not _leads_inside(path, boundary):
                        # Of a link to nowhere, only the name hints at what it was.
                        is_folder = os.path.isdir(path) or not (path.suffix or os.path.exists(path))
                        yield name, _FOLDER_LINK if is_folder else _FILE_LINK
                    elif not entry.is_dir():
                        yield name, path if entry.is_file() else "is not a regular file"
                    else:
                        yield name, None
                        if (real := os.path.realpath(path)) not in ancestors:
                            pending.append((path, f"{name}/", (*ancestors, real)))
        except OSError as error:
            raise unreadable(os.path.join(label, prefix), error) from None


def _leads_inside(link: Path, boundary: Path) -> bool:
    return Path(os.path.realpath(link)).is_relative_to(boundary) and os.path.exists(link)
