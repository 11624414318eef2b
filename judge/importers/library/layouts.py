"""The kinds of collection: where each keeps a problem, and how the problem is known."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec import Struct

from judge.importers.baekjoon_hub import HUB_HEADING
from judge.importers.library.entry_points import EntryPoint, entry_point
from judge.model import bounds
from judge.model.errors import BadFile
from judge.practice.libraries import DOOCS, TESTCASE_AC, WALKCCC
from judge.workspace.contributed import start_rank
from judge.workspace.files.names import composed, folded, is_clutter, shown
from judge.workspace.files.text import decode

CALLABLE = (".py", ".js", ".cpp", ".cc", ".java")
_READ_BYTES = 100_000
_DEEPEST = 6
_NUMBERED = re.compile(r"0*(?P<number>[1-9][0-9]{0,5})\.\s?(?P<title>.+)")
_METADATA_TITLE = re.compile(r"""^title: *(["']?)(.*)\1 *$""", re.M)
_BAEKJOON_HUB = re.compile(
    HUB_HEADING.pattern + r"\s+\[[^\]\n]*\]\(https?://(?:\w+\.)?(?P<host>acmicpc|programmers)\."
)
_PARTIAL_SCORE = re.compile(r"합계: (?!100)[0-9.]+ / 100")
_LEETHUB = re.compile(
    r"""\s*<h2>(?P<link><a href="https://leetcode\.[^>]*>)?\s*"""
    r"(?:(?P<number>[0-9]{1,5})\. )?(?P<title>[^<]+)</"
)
# Folders that one person sorts solutions into. Any other is taken for a member of a group.
_SORTING_FOLDER = re.compile(
    r"leetcode|easy|medium|hard|solutions?|problems|members|src|old|new|again|retry|review|복습|"
    r"(week|day|v)?[-_ .0-9]+(주차)?|(array|string|tree|graph|stack|queue|heap|linked.?list)s?|"
    r"dp|dynamic.?programming|greedy|math|bfs|dfs|sorting|binary.?search|two.?pointers|"
    r"(python|pypy|java|javascript|node\.js|c|c\+\+|cpp|kotlin|go|rust)[ 0-9]*(\(.*\))?"
)


class Entry(Struct, frozen=True):
    """One problem's folder in a library."""

    site: str
    number: str  # empty if the folder does not tell
    title: str
    folder: str  # relative to the library
    statement: str = ""  # the file in it that holds one
    entry_point: EntryPoint = EntryPoint()  # of a LeetCode problem
    member: str = ""  # whose it is, in a group's tree
    is_number_sure: bool = True  # LeetHub often gives LeetCode's internal number instead.
    is_solved: bool = True


class Layout(NamedTuple):
    name: str
    home: str  # the URL of the public collection that is laid out so, if there is one
    top: str  # the folder below the root that holds the problems
    folders: Callable[[Path], Iterator[str]]  # takes `top`, and is quick
    read: Callable[[Path, str], Entry | None]  # takes the root, and a folder below it


def solutions_in(folder: Path, extensions: tuple[str, ...]) -> list[Path]:
    """List a folder's solutions: the fastest to start first, then a first version before others."""
    names = (name for name in _names(folder) if name.lower().endswith(extensions))
    return [folder / name for name in sorted(names, key=lambda n: (start_rank(n), len(n)))]


def _names(folder: Path) -> list[str]:
    try:
        return sorted(name for name in os.listdir(folder) if not name.startswith("."))
    except OSError:
        return []


def _start_of(path: Path | str) -> str:
    """Return the start of a file that is no link, or "" if there is none."""
    try:
        with open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
            return decode(file.read(_READ_BYTES) or b"")
    except OSError:
        return ""


def _entry_point_in(folder: Path) -> EntryPoint:
    found = (entry_point(_start_of(path), path.suffix) for path in solutions_in(folder, CALLABLE))
    return next((each for each in found if each.name), EntryPoint())


def _read_testcase_ac(root: Path, folder: str) -> Entry:
    title = _METADATA_TITLE.search(_start_of(f"{root}/{folder}/metadata.yaml"))
    return Entry("baekjoon", folder.rpartition("/")[2], title[2] if title else "", folder)


def _doocs_folders(top: Path) -> Iterator[str]:
    for group in (name for name in _names(top) if re.fullmatch(r"[0-9]{4}-[0-9]{4}", name)):
        yield from (f"{group}/{name}" for name in filter(_NUMBERED.fullmatch, _names(top / group)))


def _walkccc_folders(top: Path) -> Iterator[str]:
    names = [name for name in _names(top) if _NUMBERED.fullmatch(name)]
    # Anyone may number the folders in solutions/, but here the files have the number alone.
    for name in names[:20]:
        if any(file.partition(".")[0] == name.partition(".")[0] for file in _names(top / name)):
            yield from names
            return


def _read_numbered(root: Path, folder: str) -> Entry:
    named = _NUMBERED.fullmatch(folder.rpartition("/")[2])
    assert named
    statement = "README_EN.md" if os.path.exists(f"{root}/{folder}/README_EN.md") else ""
    called = _entry_point_in(root / folder)
    return Entry("leetcode", named["number"], named["title"], folder, statement, called)


def _hub_folders(top: Path) -> Iterator[str]:
    """Yield each folder below the top that has a README."""
    seen = 0
    for place, folders, files in os.walk(top):
        if (seen := seen + len(folders) + len(files)) > bounds.IMPORT_ENTRIES:
            raise BadFile(shown(top), bounds.TOO_MANY_ENTRIES)
        folder = place[len(str(top)) :].lstrip("/")
        is_deepest = folder.count("/") + 1 >= _DEEPEST
        folders[:] = [] if is_deepest else sorted(name for name in folders if not is_clutter(name))
        if folder and "README.md" in files:
            yield folder


def _read_hub(root: Path, folder: str) -> Entry | None:
    """Read a folder that BaekjoonHub or LeetHub wrote."""
    text = _start_of(f"{root}/{folder}/README.md")
    above = PurePosixPath(composed(folder)).parent.parts
    if said := _BAEKJOON_HUB.match(text):
        site = "baekjoon" if said["host"] == "acmicpc" else "programmers"
        member = _member(above[-3::-1])  # The last two are the site and the level.
        is_solved = not _PARTIAL_SCORE.search(text)
        number, title = said["number"], " ".join(composed(said["title"]).split())
        return Entry(site, number, title, folder, "README.md", member=member, is_solved=is_solved)
    if (said := _LEETHUB.match(text)) and (said["link"] or "Example" in text):
        number, title = said["number"] or "", said["title"].strip()
        called = _entry_point_in(root / folder)
        return Entry("leetcode", number, title, folder, "README.md", called, _member(above), False)
    return None


def _member(folders: tuple[str, ...]) -> str:
    return next((name for name in folders if not _SORTING_FOLDER.fullmatch(folded(name))), "")


TESTCASE_AC_LAYOUT = Layout(
    "testcase.ac",
    TESTCASE_AC,
    "testcase/boj",
    lambda top: filter(str.isdigit, _names(top)),
    _read_testcase_ac,
)
# A checkout has the first layout that finds a problem in it.
LAYOUTS = (
    TESTCASE_AC_LAYOUT,
    Layout("doocs/leetcode", DOOCS, "solution", _doocs_folders, _read_numbered),
    Layout("walkccc/LeetCode", WALKCCC, "solutions", _walkccc_folders, _read_numbered),
    Layout("BaekjoonHub or LeetHub", "", "", _hub_folders, _read_hub),
)
