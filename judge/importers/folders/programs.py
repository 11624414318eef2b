"""Reads an imported program, and names its files so that the workspace finds and builds it."""

import os
import posixpath
import sys
from collections.abc import Collection, Iterable

from msgspec import Struct
from msgspec.structs import replace

from judge.importers.drafting import Unusable
from judge.importers.folders.file_tree import FileTree
from judge.importers.folders.python_2 import is_python_2
from judge.model.errors import BadFile
from judge.workspace.drafts import Files
from judge.workspace.sources import NOT_PROGRAMS, UnclearMainFile, read_source

_USUAL_EXTENSIONS = {".py3": ".py", ".C": ".cpp"}
_SCRIPTS = (".py", ".js", ".mjs")  # For other languages, an entry point is a class.
# Quick first, then the most widely installed.
_REFERENCE_RANKS = dict.fromkeys((".cpp", ".cc", ".cxx", ".c++", ".c"), 0) | {".py": 1, ".java": 2}


class ProgramFiles(Struct, frozen=True):
    """The files of an imported solution or helper program."""

    name: str  # of its file or folder in the source
    main: str  # the key in `files` of the file that starts it
    files: dict[str, bytes]

    @property
    def extension(self) -> str:
        return posixpath.splitext(self.main)[1].lower()

    @property
    def stem(self) -> str:
        return posixpath.splitext(posixpath.basename(self.name))[0]

    def add_to(self, files: Files, stem: str) -> None:
        """Add the program to `files`, as a file or a folder, under a name that is free."""
        is_alone = len(self.files) == 1
        # Beside other Python files, a random.py would be imported instead of the real module.
        shadows = posixpath.basename(stem) in (*sys.stdlib_module_names, "numpy")
        if shadows and self.extension == ".py":
            stem += "_"
        ending = self.extension if is_alone else "/"
        while any(name.lower().startswith(f"{stem}{ending}".lower()) for name in files):
            stem += "_"
        for name, data in self.files.items():
            files[stem + ending + ("" if is_alone else name)] = data


def read_program(
    tree: FileTree, name: str, extensions: Collection[str], entry: str = ""
) -> ProgramFiles:
    """Read a file, or a folder in which `entry` may name the main file. Raises Unusable."""
    members = [name] if tree.find(name) else tree.below(name)
    if tree.find(f"{name}/build", f"{name}/run"):
        raise Unusable("build and run scripts are not supported")
    try:
        paths = [tree.path(member) for member in members]
        _check_language([_with_usual_extension(member) for member in members], extensions)
        depth = members[0].count("/") - name.count("/")
        path = paths[0].parents[depth - 1] if depth else paths[0]
        start = tree.find(f"{name}/{entry}") if entry.endswith(_SCRIPTS) else None
        source = read_source(tree.path(start) if start else path, within=tree.boundary)
    except UnclearMainFile as error:
        raise Unusable(error.cause) from None
    except BadFile as error:
        raise Unusable(f"{os.path.basename(str(error.path))} {error.cause}") from None

    if not depth and source.main.lower().endswith(".py"):
        # Its neighbours are other programs, even one that is named like a module it imports.
        source = replace(source, files={source.main: source.files[source.main]})
    files = {_with_usual_extension(file): data for file, data in source.files.items()}
    main = _with_usual_extension(source.main)
    _check_language([main], extensions)
    if main.lower().endswith(".py") and is_python_2(files[main]):
        raise Unusable("Python 2 is not supported")
    if len(files) > 1 and (start or not depth):  # In a folder, the name must tell the main file.
        renamed = posixpath.join(posixpath.dirname(main), "main" + posixpath.splitext(main)[1])
        if renamed != main and renamed in files:
            raise Unusable("it is unclear which file starts the program")
        files[renamed], main = files.pop(main), renamed
    return ProgramFiles(name, main, files)


def is_program(tree: FileTree, name: str) -> bool:
    """Whether this is a program, and not a header, a note or a disabled file."""
    extension = os.path.splitext(name)[1].lower()
    return not tree.find(name) or extension not in (*NOT_PROGRAMS, ".template", ".disabled")


def best_reference(programs: Iterable[ProgramFiles]) -> ProgramFiles | None:
    def rank(program: ProgramFiles) -> tuple[int, int]:
        return _REFERENCE_RANKS.get(program.extension, len(_REFERENCE_RANKS)), len(program.files)

    return min(programs, key=rank, default=None)


def _with_usual_extension(name: str) -> str:
    stem, extension = posixpath.splitext(name)
    return stem + _USUAL_EXTENSIONS.get(extension, extension)


def _check_language(names: list[str], extensions: Collection[str]) -> None:
    found = {posixpath.splitext(name)[1].lower() for name in names}
    if not found.isdisjoint(extensions):
        return
    if ".py2" in found:
        raise Unusable("Python 2 is not supported")
    if found & {".ctd", ".viva"}:
        raise Unusable("Checktestdata and VIVA grammars are not supported")
    raise Unusable("languages.yaml has no such language")
