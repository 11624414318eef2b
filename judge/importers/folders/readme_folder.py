"""Imports a folder that its README describes, as BaekjoonHub writes one for each problem."""

import contextlib
import posixpath
import re
from collections.abc import Callable

from msgspec.structs import replace

from judge.importers.baekjoon_hub import HUB_HEADING
from judge.importers.drafting import TEXT_BYTES
from judge.importers.folders.file_tree import FileTree
from judge.importers.texts.page.judging_rules import set_tolerance
from judge.importers.texts.page.site_problem import SiteProblem
from judge.model.errors import BadFile
from judge.workspace.drafts import UNKNOWN_LIMITS, Draft


def with_readme(
    tree: FileTree, cases: Draft | None, draft_from_text: Callable[[str, str], Draft]
) -> Draft | None:
    """Add what the README says to the folder's cases. With no cases, import the README itself."""
    names = [name for name in tree.names if posixpath.basename(name).lower() == "readme.md"]
    if len(names) != 1:
        return cases
    text, place = "", tree.place(names[0])
    with contextlib.suppress(BadFile):
        text = tree.text(names[0], TEXT_BYTES, "a README")
    heading = HUB_HEADING.match(text)
    if cases and heading and "acmicpc.net/problem/" in text:
        return _as_baekjoon_samples(cases, heading["title"], heading["number"], text)
    if cases:
        return cases
    try:
        return draft_from_text(text, place)
    except BadFile:
        if heading:
            raise
        return None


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
