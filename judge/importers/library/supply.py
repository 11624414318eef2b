"""Supplies a workspace with problems and solutions from its libraries."""

import functools
import os
import re
from pathlib import Path

from judge.importers.library.catalog import Catalog, Listing
from judge.importers.library.checkout import SITE_NAMES, Checkout, checkout_at
from judge.importers.library.layouts import CALLABLE, TESTCASE_AC_LAYOUT
from judge.importers.library.matching import FileMatcher
from judge.importers.library.registry import registered
from judge.importers.library.solutions import solutions_draft
from judge.model.errors import BadFile, JudgeError
from judge.model.problem import Problem, Source
from judge.model.reports import Check
from judge.practice.context import Context
from judge.practice.libraries import LIBRARY_SITES, collection_to_add, library_site
from judge.workspace.contributed import has_testcase_ac, read_credits
from judge.workspace.drafts import Draft, extend
from judge.workspace.files.names import folded, shown
from judge.workspace.sources import is_inside
from judge.workspace.statement import text_files

_NAME = re.compile(rf"(?:(?P<site>{'|'.join(LIBRARY_SITES)})-)?(?P<key>.+)")


class Supply:
    """A workspace's libraries. `practice/libraries.py` says what each public method does.

    The readers of pages are slow to load, so they are imported only when there is work for them.
    """

    def __init__(self, context: Context) -> None:
        self._context, self._workspace = context, context.workspace
        self._catalog_of = functools.cache(self._read_catalog)
        self._completed: set[str] = set()

    def import_named(self, name: str) -> str | None:
        match = _NAME.fullmatch(folded(name))
        if not (match and (match["site"] or match["key"].isdigit())):
            return None
        site, key = match["site"] or "baekjoon", match["key"]
        if not match["site"] and self._is_taken(key):  # Several problems here have that number.
            return None
        catalog = self._catalog_of(site)
        listing = catalog.numbered(key) if key.isdigit() else next(iter(catalog.titled(key)), None)
        here = self._id_here(listing) if listing else None
        if listing and (problem_id := here or self._import(listing)):
            self.complete(problem_id, is_new=not here)
            return problem_id
        causes = [self._why_missing(name, site, key, listing), *self._moved_libraries()]
        raise JudgeError("\n".join(causes))

    def complete(self, problem_id: str, is_new: bool = False) -> None:
        if problem_id in self._completed:
            return
        self._completed.add(problem_id)
        spec = self._workspace.spec(problem_id)
        if spec.lesson.track:  # A course's problem is whole, and exams are scored on its cases.
            return
        try:
            if listing := self._catalog_of(library_site(spec)).listing_of(spec):
                self._add_programs(listing, problem_id)
                if (added := self._add_solutions(listing, problem_id)) and not is_new:
                    self._announce("added solutions to", added)
                self._add_statement(listing, problem_id)
        except JudgeError as error:  # The problem is of use without them.
            self._context.notify(f"{problem_id} got nothing from the library: {error}")

    def candidates(self, path: Path, source: Source) -> dict[str, str]:
        matcher = FileMatcher(path, source, self._context.registry, self._catalog_of)
        found = matcher.candidates(self._workspace.readable_specs())
        for remark in matcher.remarks if found else self._moved_libraries():
            self._context.notify(remark)
        return {
            each.id if isinstance(each, Problem) else self._id_here(each) or each.name: each.title
            for each in found
        }

    def has(self, url: str) -> bool:
        checkouts = filter(None, self._checkouts.values())
        return any(url.lower() in (c.url.lower(), c.layout.home.lower()) for c in checkouts)

    def checks(self) -> list[Check]:
        try:
            checkouts = list(filter(None, self._checkouts.values()))
        except BadFile as error:
            return [Check("library", False, str(error))]
        return [
            *(Check("library", True, f"{shown(c.root)} has {c.contents}", True) for c in checkouts),
            *(Check("library", False, said, True) for said in self._moved_libraries()),
        ]

    @functools.cached_property
    def _checkouts(self) -> dict[Path, Checkout | None]:
        return {place: checkout_at(place) for place in registered(self._workspace.root)}

    def _moved_libraries(self) -> list[str]:
        advice = "run `judge import` with its new place, or take it out of judge-library.yaml"
        gone = (place for place, checkout in self._checkouts.items() if not checkout)
        return [f"the library is no longer at {shown(place)}; {advice}" for place in gone]

    def _read_catalog(self, site: str) -> Catalog:
        return Catalog(site, list(filter(None, self._checkouts.values())))

    def _is_taken(self, number: str) -> bool:
        return any(number in (each.id, *each.aliases) for each in self._workspace.readable_specs())

    def _id_here(self, listing: Listing) -> str | None:
        """Return the id of the workspace's problem that is this one, if it has come already."""
        catalog = self._catalog_of(listing.site)
        specs = (s for s in self._workspace.readable_specs() if library_site(s) == listing.site)
        ids = [each.id for each in specs if catalog.listing_of(each) is listing]
        return listing.name if listing.name in ids else next(iter(ids), None)

    def _why_missing(self, name: str, site: str, key: str, listing: Listing | None) -> str:
        missing, url = f"there is no problem {name!r}", collection_to_add(self, site)
        if listing:
            paste = f"paste its page from {SITE_NAMES[site]} into `judge import -`"
            advice = f"{paste}, or try: judge import {url}" if url else paste
            return f"{missing}, as the libraries have only solutions to it; {advice}"
        alike = (self._catalog_of(each).numbered(key) for each in LIBRARY_SITES if name == key)
        if others := [repr(each.name) for each in alike if each]:
            return f"{missing}; did you mean {' or '.join(others)}?"
        return f"{missing}, here or in a library" + (f"; try: judge import {url}" if url else "")

    def _import(self, listing: Listing) -> str | None:
        """Make the problem, and return its id, or None if no library has more than solutions."""
        from judge.importers.adding import add_problem
        from judge.importers.formats import draft_from_folder
        from judge.importers.library.statements import statement_draft

        workspace, is_baekjoon = self._workspace, listing.site == "baekjoon"
        has_number = is_baekjoon and not self._is_taken(listing.number)
        problem_id = listing.number if has_number else listing.name

        def add(draft: Draft) -> None:
            if not has_number:  # A bare number means Baekjoon's, or whichever had it first.
                draft.spec.pop("aliases", None)
            self._announce("imported", add_problem(workspace, draft, problem_id)[0])

        try:
            if folder := _testcase_ac_folder(listing):
                with draft_from_folder(folder, self._context.registry) as draft:
                    add(draft)
            elif page := statement_draft(listing, ""):
                add(page)
            else:
                return None
        except BadFile:
            if not read_credits(workspace.folder("problems", problem_id)):
                raise  # Otherwise another judge was quicker.
        return problem_id

    def _add_programs(self, listing: Listing, problem_id: str) -> None:
        folder = _testcase_ac_folder(listing)
        if folder and not has_testcase_ac(self._workspace.folder("problems", problem_id)):
            from judge.importers.formats import draft_from_folder
            from judge.importers.merging import add_programs

            with draft_from_folder(folder, self._context.registry) as draft:
                added = add_programs(self._workspace, draft, problem_id)
            self._announce("added the programs of", added)

    def _add_statement(self, listing: Listing, problem_id: str) -> None:
        """Add a Baekjoon statement to a problem from testcase.ac, which has none."""
        folder = self._workspace.folder("problems", problem_id)
        has_page = any(each.entry.statement for each in listing.holdings)
        if has_page and has_testcase_ac(folder) and not text_files(folder, "statement"):
            from judge.importers.library.statements import statement_draft
            from judge.importers.merging import add_page

            if page := statement_draft(listing, read_credits(folder)):
                add_page(self._workspace, page, problem_id)

    def _add_solutions(self, listing: Listing, problem_id: str) -> Draft | None:
        problem = self._workspace.problem(problem_id)
        own = None if problem.has_library_answers else problem.reference
        if own and not own.is_from_reply:  # They would never be asked.
            return None
        extensions = CALLABLE if problem.function else tuple(self._context.registry.extensions)
        folder = self._workspace.folder("problems", problem_id)
        if draft := solutions_draft(listing, problem, folder, extensions):
            extend(self._workspace, draft)
        return draft

    def _announce(self, verb: str, draft: Draft) -> None:
        title = self._workspace.spec(draft.id).title
        self._context.notify(f"{verb} {draft.id} ({title}) from the library")
        for note in draft.notes:
            if note.startswith("left out"):
                self._context.notify(note)


def _testcase_ac_folder(listing: Listing) -> Path | None:
    """Return the problem's folder in a testcase.ac checkout, if it holds any program or case."""
    for each in (h for h in listing.holdings if h.checkout.layout is TESTCASE_AC_LAYOUT):
        is_there = each.folder.is_dir() and is_inside(each.folder, each.checkout.root)
        if is_there and any(name.lower() != "metadata.yaml" for name in os.listdir(each.folder)):
            return each.folder
    return None
