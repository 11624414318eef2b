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
from judge.importers.folders.archives import unpacked
from judge.importers.folders.file_tree import FileTree, ProblemFolder, read_tree
from judge.importers.folders.plain_cases import draft_from_cases
from judge.importers.folders.readme_folder import with_readme
from judge.importers.texts.convert.document import read_document
from judge.importers.texts.sites import (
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
    raise BadFile(
        name,
        "is in no known format; give a page of Baekjoon, Programmers, LeetCode, AtCoder or "
        "Codeforces with its samples, a Programmers examples table with its header row (which ends "
        "in result, return or answer), or Companion's JSON",
    )


@contextlib.contextmanager
def draft_from_folder(path: Path, registry: LanguageRegistry) -> Iterator[Draft]:
    """Read a folder or a zip. The files that the draft names exist until the context ends."""
    path, label = Path(os.path.abspath(path)), shown(path)
    with contextlib.nullcontext(path) if path.is_dir() else unpacked(path, label) as folder:
        draft = _draft_from_tree(read_tree(folder, label), path, registry.extensions)
        # Links can make a small source large.
        size = sum(f.stat().st_size for f in draft.problem_files.values() if isinstance(f, Path))
        bounds.check_size(label, size, bounds.IMPORT_BYTES, "an import")
        yield with_measurable_memory(draft)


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
    own_name = readable(path.name if path.is_dir() else path.stem)
    readers = {folder: read for find, read in reversed(FOLDER_FORMATS) for folder in find(tree)}
    if len(readers) > 1 and "" not in readers:
        names = listed(sorted(readers, key=natural_key))
        raise tree.error("", f"holds {len(readers):,} problems ({names}); import each one's folder")
    if readers:
        prefix = min(readers)  # the top folder if that is a problem, else the only one
        name = posixpath.basename(prefix) or own_name
        folder = ProblemFolder(tree.subtree(prefix), name, extensions, path, tree, prefix)
        return readers[prefix](folder)
    cases = draft_from_cases(tree, [own_name, readable(path.parent.name)])
    if draft := with_readme(tree, cases, draft_from_text):
        return draft
    tree.require_whole()
    wanted = "cases (NAME.in with NAME.out), Kattis package or testcase.ac problem"
    raise tree.error("", f"holds no {wanted}")
