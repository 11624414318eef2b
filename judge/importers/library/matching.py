"""Finds the problem that a file is for: by number, by title, or by a LeetCode method's name."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from judge.importers.library.catalog import Catalog, Listing
from judge.importers.library.entry_points import entry_point
from judge.importers.library.layouts import CALLABLE
from judge.languages.calls.plan import prints, reads_stdin
from judge.languages.registry import LanguageRegistry
from judge.model.problem import Problem, Source
from judge.practice.submissions import site_of_call
from judge.workspace.bare_code import without_comments
from judge.workspace.files.names import folded
from judge.workspace.matching import PathMatcher

_SITE_WORDS = {
    "programmers": "programmers|프로그래머스|(?<![a-z])pgs?(?![a-z])",
    "leetcode": "leetcode|(?<![a-z])lc(?![a-z])",
    "other": "codeforces|atcoder|kattis|swea|(?<![a-z])cf(?![a-z])",
    "baekjoon": "baekjoon|백준|(?<![a-z])boj(?![a-z])",
}
_ANY_SITE = "|".join(_SITE_WORDS.values())
_NUMBERS = {
    "baekjoon": r"(?<![0-9])[1-9][0-9]{3,4}(?![0-9])",
    "programmers": r"(?<![0-9])[1-9][0-9]{3,5}(?![0-9])",
    "leetcode": r"(?<![0-9])[0-9]{1,4}(?![0-9])",
}
_LEADING_NUMBER = re.compile(r"[\W_]*([0-9]+)(?![0-9a-z])")
_DATE = re.compile(r"\d{4}[-_.]\d\d[-_.]\d\d")
_SEQUEL = re.compile(r"(?<![a-z])(i{2,3}|iv|vi{0,3})$|[a-z]\W?[2-9]$")
_OTHER_OUTPUT = {"printf", "println", "cout", "main"}
# Under such a name, only the folder can tell the problem.
_PLAIN_STEM = re.compile(r"(main|solution|sol|solve|mine|answer|code)[ _-]?[0-9]?")


class FileMatcher:
    """Matches one file against the workspace's problems and the libraries'."""

    def __init__(
        self,
        path: Path,
        source: Source,
        registry: LanguageRegistry,
        catalog_of: Callable[[str], Catalog],
    ) -> None:
        self._path, self._catalog_of = path, catalog_of
        self.remarks: list[str] = []  # on a match that the user should check
        parts = (_DATE.sub("", folded(part)) for part in (path.stem, path.parent.name))
        self._stem, self._folder = (re.sub(_ANY_SITE, "", part) for part in parts)
        self._words = set(re.findall(r"\w+", without_comments(source.text)))
        self._called = entry_point(source.text, path.suffix)
        self._caller = site_of_call(registry, source) or ("leetcode" if self._is_class() else "")
        self._sites = [self._caller] if self._caller else self._script_sites()

    def candidates(self, here: Sequence[Problem]) -> Sequence[Problem | Listing]:
        """Return what the file may be for. `here` is the workspace's problems."""
        named = [each for site in self._sites for each in self._named_in_path(site)]
        # A library tells `house-robber-ii` from `house-robber`, which a part of the path cannot.
        own = [each for each in here if not self._is_left_to_library(each, named)]
        taken = {name for each in here for name in (each.id, *each.aliases)}
        new = {each.number: each for each in named if each.site == "baekjoon"}
        numbers = [Problem(number, "") for number in new.keys() - taken]
        found = _matched([*own, *numbers], self._path)
        fitting = [each for each in found if not (self._caller and each.site == "baekjoon")]
        if fitting or named:
            return [new[each.id] if each in numbers else each for each in fitting] or named
        if alike := self._with_this_method():
            return alike if alike[1:] else self._if_path_allows(alike[0])
        return _matched(here, self._path)

    def _is_class(self) -> bool:
        """Whether it is LeetCode's, though no driver says so: a design, or code with a test."""
        called, words = self._called, self._words
        if not (called.name and self._path.suffix.lower() in CALLABLE):
            return False
        if not (reads_stdin(words) or prints(words) or words & _OTHER_OUTPUT):
            return True
        if self._site_in_path() == "baekjoon":
            return False
        known = [e.number for e in self._catalog_of("leetcode").listings if e.entry_point == called]
        if numbers := re.findall(_NUMBERS["baekjoon"], f"{self._stem} {self._folder}"):
            return not set(known).isdisjoint(numbers)
        return bool(known) and ("Solution" in words or not reads_stdin(words))

    def _site_in_path(self) -> str:
        parts = [folded(part) for part in reversed(self._path.parts)]
        named = (site for part in parts for site, w in _SITE_WORDS.items() if re.search(w, part))
        return next(named, "")

    def _script_sites(self) -> list[str]:
        """Return the site that the path names, or else those that a script may be for."""
        if named := self._site_in_path():
            return [] if named == "other" else [named]
        if re.search("[0-9]{6}", self._stem):  # Baekjoon has no such number.
            return ["programmers"]
        return ["baekjoon"]

    def _if_path_allows(self, listing: Listing) -> list[Listing]:
        """Return the one problem with the file's method, unless the path names one that is absent.

        Problems share methods, and a library need not have them all.
        """
        catalog, title = self._catalog_of("leetcode"), re.findall(r"\w+", folded(listing.title))
        is_absent = not all(map(catalog.numbered, self._leading_numbers()))
        if is_absent or (_SEQUEL.search(self._stem) and all(w in self._stem for w in title)):
            return []
        if not any(each.entry.is_number_sure for each in listing.holdings):
            self.remarks.append(
                f"{self._path.name} is taken for {listing.title}, by its method; -p names another"
            )
        return [listing]

    def _leading_numbers(self) -> list[str]:
        """Return the number that begins the file's name, or its folder's if the name is plain."""
        parts = [self._stem, self._folder] if _PLAIN_STEM.fullmatch(self._stem) else [self._stem]
        return [match[1].lstrip("0") for match in map(_LEADING_NUMBER.match, parts) if match]

    def _is_left_to_library(self, problem: Problem, named: list[Listing]) -> bool:
        """Whether the libraries know a problem here, and so can say better if it is meant."""
        if problem.site not in ("leetcode", "programmers"):
            return False
        is_imported = problem.id.startswith(f"{problem.site}-")
        return bool((named or is_imported) and self._catalog_of(problem.site).listing_of(problem))

    def _named_in_path(self, site: str) -> list[Listing]:
        catalog, both_parts = self._catalog_of(site), (self._stem, self._folder)
        numbers = [number for part in both_parts for number in re.findall(_NUMBERS[site], part)]
        numbered = [listing for number in numbers if (listing := catalog.numbered(number))]
        parts = both_parts[: 2 if site == "leetcode" or _PLAIN_STEM.fullmatch(self._stem) else 1]
        titles = (title for part in parts for title in (part, re.sub(r"^[\W_]*[0-9]+", "", part)))
        titled = [listing for title in titles for listing in catalog.titled(title)]
        if site == "leetcode":
            return self._chosen_by_method(titled, numbered)
        agreed = [each for each in numbered if each in titled]
        # `1234. Title` is not another number's problem, and `sum.py` need not be the site's Sum.
        if numbers and any(map(_LEADING_NUMBER.match, both_parts)):
            titled = []
        titled = [each for each in titled if not re.fullmatch("[A-Za-z0-9]+", each.title)]
        return list(dict.fromkeys(agreed or numbered or titled))

    def _chosen_by_method(self, titled: list[Listing], numbered: list[Listing]) -> list[Listing]:
        """Return one of LeetCode's, or none: small numbers and short titles are in many paths."""
        numbers = self._leading_numbers()
        plainly_named = [*titled, *(each for each in numbered if each.number in numbers)]
        declared = [e for e in (*plainly_named, *numbered) if e.entry_point.name in self._words]
        if declared or self._with_this_method():
            return declared[:1]
        return plainly_named[:1]

    def _with_this_method(self) -> list[Listing]:
        """Return LeetCode's problems with this method. Its parameters' names may narrow them."""
        if "leetcode" not in self._sites or not self._called.name:
            return []
        listings = self._catalog_of("leetcode").listings
        alike = [each for each in listings if each.entry_point.name == self._called.name]
        return [each for each in alike if each.entry_point == self._called] or alike


def _matched(problems: Sequence[Problem], path: Path) -> list[Problem]:
    ids = PathMatcher(problems).candidates(path)
    return [problem for problem in problems if problem.id in ids]
