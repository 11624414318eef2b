"""Reads a program together with the local files that it includes or imports."""

import contextlib
import os
import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from judge.model import bounds
from judge.model.errors import BadFile
from judge.model.problem import Blob, Source
from judge.workspace.files.names import entries, shown
from judge.workspace.files.text import decode, encoding_note, read_bytes, read_text
from judge.workspace.outline import starts_a_program

# Files that may lie beside programs without being one.
NOT_PROGRAMS = frozenset(
    ("", ".md", ".txt", ".h", ".hpp", ".hh", ".json", ".yaml", ".yml", ".o", ".class", ".exe",
     ".out", ".in", ".ans", ".log", ".pdf", ".png", ".html", ".tex")
)  # fmt: skip

# Where a workspace keeps the copy that its problems share, as a testcase.ac checkout does.
SHARED_TESTLIB = "third_party/testlib/testlib.h"

# A bare <stack> is left out, since a file of that name is a program that the user compiled.
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*(?:"([^"\n]+)"|<([^>\n]*[./][^>\n]*)>)', re.M)
_REQUIRE = re.compile(r"""(?:require\(|from )\s*['"](\.\.?/[^'"\n]+)['"]""")
_RUST_MODULE = re.compile(r"^[ \t]*(?:pub )?mod (\w+);", re.M)
_PYTHON_IMPORT = re.compile(
    r"\bfrom[ \t]+([\w.]+)[ \t]+import\b|\bimport[ \t]+([\w., \t]+)"
    r"""|(?:import_module|__import__)\(\s*['"]([\w.]+)"""
)


class UnclearMainFile(BadFile):
    """A folder holds several files that could start its program."""


def python_imports(text: str) -> set[str]:
    """Return the modules that Python source may import, with dots as written."""
    clauses = ",".join(filter(None, (c for found in _PYTHON_IMPORT.findall(text) for c in found)))
    return {clause.split()[0].lstrip(".") for clause in clauses.split(",") if clause.strip()} - {""}


def read_source(
    path: Path,
    language: str | None = None,
    within: Path | None = None,
    private: Collection[Path] = (),
) -> Source:
    """Read a program from a file or a folder, with the local files that it uses.

    With `within`, nothing outside it is read. Nothing in `private` is included or imported.
    """
    members = files_below(path) if path.is_dir() else [path]
    members = [member for member in members if is_inside(member, within)]
    if not members:
        raise BadFile(shown(path), "holds no program, or links to one outside its folder")

    def may_read(file: Path) -> bool:
        is_visible = os.path.isfile(file) and is_inside(file, within)
        return is_visible and not any(is_inside(file, each) for each in private)

    include_root = Path(os.path.abspath(path if path.is_dir() else path.parent))
    texts: dict[str, str] = {}
    notes: dict[str, str] = {}
    pending = [(os.path.abspath(member), member) for member in members]
    while pending:
        place, file = pending.pop()
        if place in texts:
            continue
        if len(texts) >= bounds.COMPANION_FILES:
            limit = f"the limit of {bounds.COMPANION_FILES} local files"
            raise BadFile(shown(path), f"uses more than {limit}")
        saved = read_bytes(shown(file), bounds.SOURCE_BYTES, "a source file")
        texts[place], notes[place] = decode(saved), encoding_note(Blob(place, saved))
        for wanted in _companions(Path(place), texts[place], include_root):
            found = wanted if may_read(wanted) else None
            if not found and wanted.name == "testlib.h":
                shared = (folder / SHARED_TESTLIB for folder in include_root.parents)
                found = next(filter(may_read, shared), None) or configured_testlib()
            if found:
                pending.append((os.path.normpath(wanted), found))

    main = os.path.abspath(_main_of(path, members, texts) if path.is_dir() else path)
    root = os.path.commonpath([os.path.dirname(place) for place in texts])
    files = {os.path.relpath(place, root): text.encode() for place, text in texts.items()}
    is_java_file = path.suffix.lower() == ".java" and not path.is_dir()
    neighbours = _java_neighbours(path, texts[main], may_read) if is_java_file else {}
    return Source(
        shown(path), os.path.relpath(main, root), files, language, neighbours, notes[main]
    )


def _java_neighbours(path: Path, text: str, may_read: Callable[[Path], bool]) -> dict[str, bytes]:
    """Return the Java files beside `path` whose names it mentions, and those that they mention."""
    beside = {file.stem: file for file in entries(path.parent) if file.suffix == ".java"}
    beside.pop(path.stem, None)
    neighbours: dict[str, bytes] = {}
    pending = [text]
    while pending and beside and len(neighbours) < bounds.COMPANION_FILES:
        for name in sorted(beside.keys() & set(re.findall(r"[\w$]+", pending.pop()))):
            if may_read(file := beside.pop(name)):
                with contextlib.suppress(BadFile):  # It is probably not needed.
                    pending.append(read_text(file, bounds.SOURCE_BYTES, "a source file"))
                    neighbours[file.name] = pending[-1].encode()
    return neighbours


def paths_of(source: Source) -> list[Path]:
    """Return the paths that a source's files were read from."""
    if os.path.isdir(source.path):
        return [Path(source.path)]
    folder, main_folder = os.path.dirname(source.path), os.path.dirname(source.main) or "."
    names = (*source.files, *source.neighbours)
    return [Path(folder, os.path.relpath(name, main_folder)) for name in names]


def is_inside(path: Path, folder: Path | None) -> bool:
    return folder is None or Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def files_below(folder: Path) -> list[Path]:
    files = []
    for entry in entries(folder):
        if entry.is_file():
            files.append(entry)
        elif not entry.is_symlink():
            files += files_below(entry)
    return files


def _main_of(folder: Path, members: list[Path], texts: dict[str, str]) -> Path:
    programs = [member for member in members if member.suffix.lower() not in NOT_PROGRAMS]
    named = [member for member in programs if member.stem.lower() in ("main", "__main__")]
    for candidates in (programs, named):
        if len(candidates) == 1:
            return candidates[0]
    starting = [p for p in programs if starts_a_program(p.name, texts[os.path.abspath(p)])]
    if len(starting) == 1:
        return starting[0]
    cause = "it is unclear which file starts the program; name it main"
    raise UnclearMainFile(shown(folder), cause)


def _companions(file: Path, text: str, include_root: Path) -> Iterator[Path]:
    """Yield the paths at which the files that `text` includes or imports may be."""
    folder = file.parent
    for name in map("".join, _INCLUDE.findall(text)):
        if not os.path.isabs(name):
            yield from {folder / name, include_root / name}
    for name in _REQUIRE.findall(text):
        yield from (folder / name, folder / f"{name}.js")
    for name in _RUST_MODULE.findall(text):
        yield folder / f"{name}.rs"
    if file.suffix.lower() == ".py":
        for name in {module.split(".")[0] for module in python_imports(text)}:
            yield folder / f"{name}.py"
            if os.path.isdir(folder / name):
                yield from (p for p in files_below(folder / name) if p.suffix == ".py")


def configured_testlib() -> Path | None:
    """Return the testlib.h that JUDGE_TESTLIB names, if it exists."""
    setting = os.environ.get("JUDGE_TESTLIB")
    places = [Path(setting), Path(setting, "testlib.h")] if setting else []
    return next((place for place in places if place.is_file()), None)
