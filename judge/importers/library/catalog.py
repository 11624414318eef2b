"""The problems of all the libraries together, each with the folders that hold it."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from judge.importers.drafting import id_for
from judge.importers.library.checkout import Checkout
from judge.importers.library.entry_points import EntryPoint
from judge.importers.library.layouts import Entry
from judge.model.problem import Problem
from judge.workspace.files.names import folded, readable

_NOT_LETTERS = re.compile(r"[\W_]+")


class Holding(Struct, frozen=True):
    """One author's folder for a problem."""

    checkout: Checkout
    entry: Entry
    library: str  # the checkout's name, which no other library here has

    @property
    def folder(self) -> Path:
        return self.checkout.root / self.entry.folder

    @property
    def author(self) -> str:
        """A name that is fit for a file."""
        return id_for(f"{self.entry.member} {self.library}", "")


class Listing(Struct, eq=False):
    """A problem that the libraries have."""

    site: str
    number: str  # empty if none of them tells
    title: str
    holdings: list[Holding]

    @property
    def name(self) -> str:
        return f"{self.site}-{self.number or id_for(self.title, '')}"

    @property
    def entry_point(self) -> EntryPoint:
        found = (each.entry.entry_point for each in self.holdings)
        return next((each for each in found if each.name), EntryPoint())


class Catalog:
    """The listings of one site."""

    def __init__(self, site: str, checkouts: Sequence[Checkout]) -> None:
        self._site = site
        self.listings: list[Listing] = []
        self._by_number: dict[str, Listing] = {}
        self._by_title: dict[str, list[Listing]] = {}
        holdings = [
            Holding(checkout, entry, name)
            for checkout, name in zip(checkouts, _distinct_names(checkouts), strict=True)
            for entry in checkout.entries
            if entry.site == site
        ]
        holdings.sort(key=lambda each: (not each.entry.is_number_sure, not each.entry.number))
        for holding in holdings:
            self._listing_for(holding.entry).holdings.append(holding)

    def numbered(self, number: str) -> Listing | None:
        return self._by_number.get(number.lstrip("0"))

    def titled(self, title: str) -> list[Listing]:
        """Return those with this title, whatever its letter case, spaces and punctuation."""
        return self._by_title.get(_squashed(title), [])

    def listing_of(self, problem: Problem) -> Listing | None:
        """Return the listing of a workspace's problem of this site: by number, else by title."""
        in_link = re.findall(r"/(?:problem|lessons)/([0-9]+)", problem.source)
        names = (*in_link, *problem.aliases, problem.id.removeprefix(f"{self._site}-"))
        number, titled = next(filter(str.isdigit, names), None), self.titled(problem.title)
        only = titled[0] if len(titled) == 1 and self._site != "baekjoon" else None
        if only and self._site == "leetcode":  # Its titles are unique, and surer than LeetHub.
            return only
        return self.numbered(number) if number else only

    def _listing_for(self, entry: Entry) -> Listing:
        """Return the listing that an entry belongs to, which may be a new one."""
        listing, number = self.numbered(entry.number), entry.number
        if not entry.is_number_sure:
            if titled := self.titled(entry.title):
                return titled[0]
            # A problem keeps its method when its title is changed.
            if listing and listing.entry_point.name != entry.entry_point.name:
                listing, number = None, ""
        if not listing:
            self.listings.append(listing := Listing(entry.site, number, entry.title, []))
            if number:
                self._by_number[number] = listing
        if (title := _squashed(entry.title)) and listing not in self._by_title.get(title, ()):
            self._by_title.setdefault(title, []).append(listing)
        return listing


def _squashed(title: str) -> str:
    return _NOT_LETTERS.sub("", folded(title))


def _distinct_names(checkouts: Sequence[Checkout]) -> list[str]:
    """Return each one's name. Of two folders with one name, the parents tell which is which."""
    counts = Counter(folded(each.name) for each in checkouts)
    return [
        f"{readable(each.root.parent.name)}/{each.name}"
        if counts[folded(each.name)] > 1 and not each.url
        else each.name
        for each in checkouts
    ]
