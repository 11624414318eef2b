"""Lists the files of a folder that is being imported, and never reads outside it."""

import os
import re
from collections.abc import Collection, Iterator
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from judge.model import bounds
from judge.model.errors import BadFile
from judge.workspace.files import yaml_tree
from judge.workspace.files.names import entries, is_clutter, natural_key, readable
from judge.workspace.files.text import read_bytes, read_text, unreadable
from judge.workspace.sources import is_inside

_WANTED_THOUGH_HIDDEN = ".timelimit"
# What git leaves where it could not check out the real file.
_PLACEHOLDER = re.compile(rb"version https://git-lfs\.github\.com/.*|\.\./[\w./-]+\.(in|ans)", re.S)
_PLACEHOLDER_BYTES = 300


class _Unreadable(Enum):
    """Why a listed file must not be read. The value is the message."""

    FILE_LINK = "is a link that leads outside the source or nowhere; put a copy in its place"
    FOLDER_LINK = "is a link that leads outside the source, to a folder; put a copy in its place"
    SPECIAL = "is not a regular file"


class FileTree:
    """The files below a folder, by relative name with slashes. Look-ups ignore letter case."""

    def __init__(self, label: str, boundary: Path, files: dict[str, Path | _Unreadable]) -> None:
        self.label, self.boundary, self._files = label, boundary, files
        self.names = sorted(files, key=natural_key)
        self._by_lower_case = {name.lower(): name for name in self.names}

    def find(self, *names: str) -> str | None:
        """Return the first of these files that exists, spelled as it is on disk."""
        found = (n if n in self._files else self._by_lower_case.get(n.lower()) for n in names)
        return next(filter(None, found), None)

    def below(self, folder: str) -> list[str]:
        prefix = f"{folder}/".lower()
        return [name for name in self.names if name.lower().startswith(prefix)]

    def children(self, folder: str) -> list[str]:
        """List the files and folders directly inside a folder."""
        depth = folder.count("/") + 2
        return list(dict.fromkeys("/".join(n.split("/")[:depth]) for n in self.below(folder)))

    def subtree(self, folder: str) -> "FileTree":
        prefix = f"{folder}/" if folder else ""
        files = {n[len(prefix) :]: f for n, f in self._files.items() if n.startswith(prefix)}
        return FileTree(self.place(folder), self.boundary, files)

    def place(self, name: str) -> str:
        """Return the path to show. For an archive, that is not where it was unpacked."""
        return os.path.join(self.label, name) if name else self.label

    def error(self, name: str, cause: str) -> BadFile:
        return BadFile(self.place(name), cause)

    def path(self, name: str) -> Path:
        file = self._files[name]
        if isinstance(file, _Unreadable):
            raise self.error(name, file.value)
        return file

    def unread_folders(self) -> list[str]:
        """List the links to folders that were not followed."""
        return [name for name in self.names if self._files[name] is _Unreadable.FOLDER_LINK]

    def require_whole(self, *prefixes: str) -> None:
        """Refuse the import if an unfollowed folder link has one of the prefixes (default: any)."""
        for name in self.unread_folders():
            if name.lower().startswith(prefixes or ""):
                raise self.error(name, _Unreadable.FOLDER_LINK.value)

    def case(self, name: str) -> Path:
        """Return the path of a case file, unless it is too large or is git's placeholder."""
        path = self.path(name)
        size = path.stat().st_size
        bounds.check_size(self.place(name), size, bounds.CASE_BYTES, "a case")
        if size < _PLACEHOLDER_BYTES and _PLACEHOLDER.fullmatch(read_bytes(path, size, "a case")):
            cause = "is git's stand-in for the real file"
            raise self.error(name, f"{cause}; use `git lfs pull`, or clone with core.symlinks on")
        return path

    def text(self, name: str, limit: int = bounds.SOURCE_BYTES, kind: str = "a text") -> str:
        try:
            return read_text(self.path(name), limit, kind)
        except BadFile as error:
            raise self.error(name, error.cause) from None

    def yaml(self, name: str | None) -> yaml_tree.Node:
        """Parse a YAML file. With no name, return an empty document."""
        text = self.text(name, bounds.SPEC_BYTES, "a YAML file") if name else ""
        return yaml_tree.parse(text, self.place(name or ""))


class ProblemFolder(NamedTuple):
    """The folder of one problem, as a folder format's reader gets it."""

    tree: FileTree  # the problem's own files
    name: str  # the folder's name, for when the files give no title
    extensions: Collection[str]  # of the languages that can be built
    source: Path  # the folder or archive that the user named
    source_tree: FileTree  # all of its files
    prefix: str  # where the problem lies in `source_tree`


def settings_of(node: yaml_tree.Node) -> dict[str, yaml_tree.Node]:
    """Return the entries that have a value, by lower-case key. Unknown keys are allowed."""
    return {key.lower(): each for key, each in node.mapping().items() if each.value is not None}


def read_tree(folder: Path, label: str) -> FileTree:
    boundary = folder.resolve()
    files: dict[str, Path | _Unreadable] = {}
    for count, (name, file) in enumerate(_walk(boundary, label), 1):
        if count > bounds.IMPORT_ENTRIES:
            raise BadFile(label, bounds.TOO_MANY_ENTRIES)
        if name in files:
            raise BadFile(os.path.join(label, name), "two files have this name; keep one")
        if file:
            files[name] = file
    return FileTree(label, boundary, files)


def _walk(boundary: Path, label: str) -> Iterator[tuple[str, Path | _Unreadable | None]]:
    """Yield every entry's name with its path, or why it is unreadable, or None for a folder."""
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
                        # A broken link counts as a folder if its name has no extension.
                        is_folder = os.path.isdir(path) or not (path.suffix or os.path.exists(path))
                        yield name, _Unreadable.FOLDER_LINK if is_folder else _Unreadable.FILE_LINK
                    elif not entry.is_dir():
                        yield name, path if entry.is_file() else _Unreadable.SPECIAL
                    else:
                        yield name, None
                        if (real := os.path.realpath(path)) not in ancestors:
                            pending.append((path, f"{name}/", (*ancestors, real)))
        except OSError as error:
            raise unreadable(os.path.join(label, prefix), error) from None


def _leads_inside(link: Path, boundary: Path) -> bool:
    return is_inside(link, boundary) and os.path.exists(link)


def licence_in(folder: Path) -> str:
    """Return the text of a folder's licence file, or "" if it has none."""
    paths = (path for path in entries(folder) if path.stem.lower() in ("license", "licence"))
    path = next((each for each in paths if each.is_file() and is_inside(each, folder)), None)
    return read_text(path, bounds.SOURCE_BYTES, "a licence") if path else ""
