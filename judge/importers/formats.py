"""Lists the formats that can be imported, and recognises which one a source is in.

To add a format, write its reader in texts/ or folders/ and list it in one of the two tables here.
"""

import contextlib
import os
import posixpath
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from judge.importers.drafting import Unusable, with_measurable_memory
from judge.importers.folders import kattis, testcase_ac
from judge.importers.folders.archives import is_archive, unpacked
from judge.importers.folders.file_tree import FileTree, ProblemFolder, read_tree
from judge.importers.folders.plain_cases import draft_from_cases, with_statement
from judge.importers.folders.readme_folder import with_readme
from judge.importers.texts.convert.document import read_document
from judge.importers.texts.sites import (
    any_page,
    atcoder,
    baekjoon,
    codeforces,
    companion,
    leetcode,
    programmers,
)
from judge.languages.registry import LanguageRegistry
from judge.model import bounds
from judge.model.errors import BadFile
from judge.workspace.drafts import Draft
from judge.workspace.files.names import listed, natural_key, readable, shown

# Each takes a Document and returns a Draft, or None for another site's page. They are tried in
# order. Keep Programmers last, as it claims most texts. texts/page/sections.py has the steps.
SITES = (
    leetcode.draft,
    baekjoon.draft,
    codeforces.draft,
    atcoder.draft,
    programmers.draft,
)

# Each pair is a function that returns the folders of a FileTree that hold a problem in the format,
# and one that turns a ProblemFolder into a Draft. The first pair to claim a folder reads it. A
# source that none claims is read as plain cases.
FOLDER_FORMATS = (
    (kattis.folders_in, kattis.draft),
    (testcase_ac.folders_in, testcase_ac.draft),
)

_MOST_LINES = 50_000


class UnknownFormat(BadFile):
    """A text is no known site's page. It may still be a statement."""


def draft_from_text(text: str, name: str) -> Draft:
    """Read a page, table or JSON. If it names no problem, the draft has no id and no title."""
    try:
        if companion.is_json(text):
            return with_measurable_memory(companion.draft(text))
        document = read_document(_checked_page(text))
        for read in SITES:
            if draft := read(document):
                return with_measurable_memory(draft)
    except Unusable as error:
        raise BadFile(name, str(error)) from None
    raise UnknownFormat(
        name,
        "is in no known format; give a page of Baekjoon, Programmers, LeetCode, AtCoder or "
        "Codeforces with its samples, a Programmers examples table with its header row (which ends "
        "in result, return or answer), or Companion's JSON. Any other text, such as SWEA's, "
        "needs its cases as files: add --cases DIR",
    )


def draft_from_statement(text: str, name: str) -> Draft:
    """Read any text as a statement alone, with the rules for judging that it gives."""
    try:
        return with_measurable_memory(any_page.draft(read_document(_checked_page(text))))
    except Unusable as error:
        raise BadFile(name, str(error)) from None


@contextlib.contextmanager
def draft_from_text_and_cases(text: str, name: str, path: Path) -> Iterator[Draft]:
    """Read any statement, and a folder or zip of plain cases.

    No site's reader is tried. One might take abridged samples, or a table for a function's.
    """
    page = draft_from_statement(text, name)
    if not (path.is_dir() or is_archive(path)):
        raise BadFile(path, "is no folder or zip; --cases takes the one that holds the cases")
    with _tree_at(path) as tree:
        if not (cases := draft_from_cases(tree, _titles(path))):
            raise tree.error("", "holds no cases, such as sample_input.txt with sample_output.txt")
        yield _checked_size(tree, with_statement(cases, page))


@contextlib.contextmanager
def draft_from_folder(path: Path, registry: LanguageRegistry) -> Iterator[Draft]:
    """Read a folder or a zip. The files that the draft names exist until the context ends."""
    with _tree_at(path) as tree:
        draft = _draft_from_tree(tree, Path(os.path.abspath(path)), registry.extensions)
        yield _checked_size(tree, with_measurable_memory(draft))


@contextlib.contextmanager
def _tree_at(path: Path) -> Iterator[FileTree]:
    path, label = Path(os.path.abspath(path)), shown(path)
    with contextlib.nullcontext(path) if path.is_dir() else unpacked(path, label) as folder:
        yield read_tree(folder, label)


def _checked_size(tree: FileTree, draft: Draft) -> Draft:
    # Links can make a small source large.
    size = sum(f.stat().st_size for f in draft.problem_files.values() if isinstance(f, Path))
    bounds.check_size(tree.label, size, bounds.IMPORT_BYTES, "an import")
    return draft


def _titles(path: Path) -> list[str]:
    """Return the name of a folder or zip, and that of the folder that holds it."""
    path = Path(os.path.abspath(path))
    return [readable(path.name if path.is_dir() else path.stem), readable(path.parent.name)]


def _checked_page(text: str) -> str:
    """Refuse a text that cannot be a page or table, and compose its Korean letters."""
    if not text.strip():
        raise Unusable("is empty")
    if "\0" in text:
        raise Unusable("is not text; save the page as HTML, or copy its text")
    if text.count("\n") > _MOST_LINES:
        raise Unusable(f"has more than the limit of {_MOST_LINES:,} lines for a page or table")
    if text.startswith(("From: <Saved by", "MIME-Version:")):
        raise Unusable('is a single-file web archive; save the page as "HTML only" instead')
    # macOS may decompose Korean. Other text is left as it is, since a sample can depend on it.
    return re.sub("[\u1100-\u11ff]+", lambda run: unicodedata.normalize("NFC", run[0]), text)


def _draft_from_tree(tree: FileTree, path: Path, extensions: set[str]) -> Draft:
    readers = {folder: read for find, read in reversed(FOLDER_FORMATS) for folder in find(tree)}
    if len(readers) > 1 and "" not in readers:
        names = listed(sorted(readers, key=natural_key))
        raise tree.error("", f"holds {len(readers):,} problems ({names}); import each one's folder")
    if readers:
        prefix = min(readers)  # the top folder if that is a problem, else the only one
        name = posixpath.basename(prefix) or _titles(path)[0]
        folder = ProblemFolder(tree.subtree(prefix), name, extensions, path, tree, prefix)
        return readers[prefix](folder)
    cases = draft_from_cases(tree, _titles(path))
    if draft := with_readme(tree, cases, draft_from_text, draft_from_statement):
        return draft
    tree.require_whole()
    wanted = "cases (NAME.in with NAME.out), Kattis package or testcase.ac problem"
    raise tree.error("", f"holds no {wanted}")
