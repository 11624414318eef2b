"""Makes a problem from the statement that a library has, without the editorial around it."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from judge.importers.drafting import TEXT_BYTES, Unusable
from judge.importers.formats import draft_from_text
from judge.importers.library.catalog import Holding, Listing
from judge.importers.library.declarations import with_declarations
from judge.importers.library.layouts import CALLABLE
from judge.importers.library.solutions import credit_for, solutions_of
from judge.importers.texts.convert.document import read_document
from judge.importers.texts.sites import baekjoon
from judge.model.errors import BadFile
from judge.model.problem import Source
from judge.workspace.bare_code import without_comments
from judge.workspace.contributed import CREDITS_FILE
from judge.workspace.drafts import Draft
from judge.workspace.files.names import shown
from judge.workspace.files.text import read_text
from judge.workspace.sources import is_inside

_DOOCS_END = "<!-- description:end -->"


def statement_draft(listing: Listing, credits: str) -> Draft | None:
    """Return the problem from the first statement that can be read, or None if there is none.

    `credits` is what the problem's CREDITS.md says so far. Raises BadFile if none is usable.
    """
    faults = []
    for holding in (each for each in listing.holdings if each.entry.statement):
        try:
            draft = _read_statement(listing, holding)
        except BadFile as error:
            faults.append(error)
            continue
        credit = credit_for("The statement", holding, holding.entry.statement, credits)
        return replace(draft, problem_files=draft.problem_files | {CREDITS_FILE: credit.encode()})
    if faults:
        raise faults[0]
    return None


def _read_statement(listing: Listing, holding: Holding) -> Draft:
    path = holding.folder / holding.entry.statement
    if not is_inside(path, holding.checkout.root):
        raise BadFile(shown(path), "links to a file outside the library")
    text = read_text(path, TEXT_BYTES, "a statement")
    if listing.site == "baekjoon":
        try:
            return baekjoon.draft_without_samples(read_document(text))
        except Unusable as error:
            raise BadFile(shown(path), str(error)) from None
    solutions = [source for each in listing.holdings for source in solutions_of(each, CALLABLE)]
    if listing.site == "programmers":  # Its reader corrects a table by the code that follows it.
        text += f"\nsolution.txt\n{_signature_in(solutions)}"
    draft = draft_from_text(text.partition(_DOOCS_END)[0], shown(path))
    spec: dict[str, Any] = {"title": listing.title} | draft.spec
    if function := spec.get("function"):
        if function.get("style") == "method" and listing.entry_point.parameters:
            function = {"name": listing.entry_point.name} | function
        spec["function"] = with_declarations(function, solutions)
    return replace(draft, id=listing.name, spec=spec)


def _signature_in(solutions: Sequence[Source]) -> str:
    """Return a line that declares `solution`, with types if there is one."""
    pattern = re.compile(r"^.{0,80}\w\]* solution ?\([^()]*\)", re.M)
    lines = [m[0] for each in solutions if (m := pattern.search(without_comments(each.text)))]
    return min(lines, key=lambda line: line.startswith(("def", "function")), default="")
