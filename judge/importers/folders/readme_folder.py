"""Imports a folder with a README, as BaekjoonHub writes one, or with cases and any statement."""

import contextlib
import posixpath
import re
from collections.abc import Callable

from msgspec.structs import replace

from judge.importers.baekjoon_hub import HUB_HEADING
from judge.importers.drafting import TEXT_BYTES
from judge.importers.folders.file_tree import FileTree
from judge.importers.folders.plain_cases import with_statement
from judge.importers.texts.page.judging_rules import set_tolerance
from judge.importers.texts.page.site_problem import SiteProblem
from judge.model.errors import BadFile
from judge.workspace.cases import case_at
from judge.workspace.drafts import UNKNOWN_LIMITS, Draft
from judge.workspace.files.names import listed

_TEXT = re.compile(r"\.(md|txt|html?)$", re.I)
_NO_STATEMENT = re.compile(r"input|output|licen[cs]e|requirements|cmakelists", re.I)
_STATEMENT = re.compile(r"statement|problem|description|문제", re.I)
Reader = Callable[[str, str], Draft]  # takes a text and its file's name


def with_readme(
    tree: FileTree, cases: Draft | None, read_page: Reader, read_statement: Reader
) -> Draft | None:
    """Add what the folder's text says to its cases. With no cases, import the README itself."""
    names = [name for name in tree.names if posixpath.basename(name).lower() == "readme.md"]
    if len(names) != 1:
        return cases and _with_text(tree, cases, read_statement)
    text, place = "", tree.place(names[0])
    with contextlib.suppress(BadFile):
        text = tree.text(names[0], TEXT_BYTES, "a README")
    heading = HUB_HEADING.match(text)
    if cases and heading and "acmicpc.net/problem/" in text:
        return _as_baekjoon_samples(cases, heading["title"], heading["number"], text)
    if cases:
        return _with_text(tree, cases, read_statement)
    try:
        return read_page(text, place)
    except BadFile:
        if heading:
            raise
        return None


def _with_text(tree: FileTree, cases: Draft, read_statement: Reader) -> Draft:
    """Take the folder's one text as the statement, or of several, the one that is named so."""
    files = {name: posixpath.basename(name) for name in tree.names if not case_at(name)}
    texts = {name: file for name, file in files.items() if _TEXT.search(file)}
    names = [name for name, file in texts.items() if _STATEMENT.search(file)]
    names = names or [name for name, file in texts.items() if not _NO_STATEMENT.search(file)]
    if len(names) > 1:
        note = f"no statement was taken from {listed(names)}; import one of them with --cases"
        return replace(cases, notes=(*cases.notes, note))
    for name in names:
        try:
            page = read_statement(tree.text(name, TEXT_BYTES, "a statement"), name)
        except BadFile as error:
            return replace(cases, notes=(*cases.notes, f"left out {name}, which {error.cause}"))
        return with_statement(cases, replace(page, origin=name))
    return cases


def _as_baekjoon_samples(cases: Draft, title: str, number: str, readme: str) -> Draft:
    """Make a Baekjoon problem from a README and the samples that were saved beside it."""
    spec = {
        "title": title,
        "aliases": [number],
        "source": f"https://www.acmicpc.net/problem/{number}",
        **UNKNOWN_LIMITS,
    }
    files = {
        re.sub(r"^cases/(?:input|(\d+))\.", lambda m: f"cases/sample-{m[1] or 1}.", name): file
        for name, file in cases.problem_files.items()
    }
    if len(files) < len(cases.problem_files):  # input.txt beside input1.txt
        files = cases.problem_files
    stated = SiteProblem("a BaekjoonHub folder")
    set_tolerance(stated, re.sub(r"</?(?:sup|code|p|strong)>", "", readme))
    return replace(
        cases,
        id=number,
        origin=stated.origin,
        spec=spec | stated.rules,
        problem_files=files | {"statement.md": readme.encode()},
        notes=(*cases.notes, *stated.notes),
    )
