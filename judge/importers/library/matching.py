"""Finds the problem that a file is for: by number, by title, or by a LeetCode method's name."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from judge.importers.library.catalog import Catalog, Listing
from judge.importers.library.entry_points import entry_point, without_comments
from judge.model.problem import Problem, Source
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
_READS_STDIN = re.compile(
    r"\b(?:input ?\(|open\(0|os\.read|stdin\b|cin ?(?:>>|,|\.get)|System\.in\b|"
    r"(?:scanf|getchar|readFileSync|read[lL]ine|readln)\b)"
)
_PRINTS = re.compile(r"\b(?:print|cout\b|console\.|puts\b)")
_DEFINES_SOLUTION = re.compile(r"\bsolution ?(?:\(\s*[^\s)]|= ?(?:function|lambda|\(|\w+ ?=>))")
# Under such a name, only the folder can tell the problem.
_PLAIN_STEM = re.compile(r"(main|solution|sol|solve|mine|answer|code)[ _-]?[0-9]?")


class FileMatcher:
    """Matches one file against the workspace's problems and the libraries'."""

    def __init__(self, path: Path, source: Source, catalog_of: Callable[[str], Catalog]) -> None:
        self._path, self._catalog_of = path, catalog_of
        parts = (_DATE.sub("", folded(part)) for part in (path.stem, path.parent.name))
        self._stem, self._folder = (re.sub(_ANY_SITE, "", part) for part in parts)
        code = without_comments(source.text)
        self._words = set(re.findall(r"\w+", code))
        self._called = entry_point(source.text, path.suffix)
        caller = self._calling_site(code)
        self._is_call, self._sites = bool(caller), [caller] if caller else self._script_sites(code)

    def candidates(self, here: Sequence[Problem]) -> Sequence[Problem | Listing]:
        """Return what the file may be for. `here` is the workspace's problems."""
        named = [each for site in self._sites for each in self._named_in_path(site)]
        # A library tells `house-robber-ii` from `house-robber`, which a part of the path cannot.
        own = [each for each in here if not self._gives_way(each, named)]
        taken = {name for each in here for name in (each.id, *each.aliases)}
        new = {each.number: each for each in named if each.site == "baekjoon"}
        numbers = [Problem(number, "") for number in new.keys() - taken]
        found = _matched([*own, *numbers], self._path)
        if fitting := [new[p.id] if p in numbers else p for p in found if self._fits(p)]:
            return fitting
        return named or self._with_this_method() or _matched(here, self._path)

    def _calling_site(self, code: str) -> str:
        """Return the site that would call this code, or "" if it is a program that reads stdin."""
        called, is_script = self._called, bool(_READS_STDIN.search(code))
        if _DEFINES_SOLUTION.search(code):
            return "" if is_script else "programmers"
        if not called.name or (is_script and not called.parameters):
            return ""
        # Beside code that tries it out, it may be a program's own helper.
        is_plain = not is_script and ("Solution" in self._words or not _PRINTS.search(code))
        if is_plain or any(e.entry_point == called for e in self._catalog_of("leetcode").listings):
            return "leetcode"
        return ""

    def _script_sites(self, code: str) -> list[str]:
        """Return the site that the path names, or else those that a script may be for."""
        parts = [folded(part) for part in reversed(self._path.parts)]
        in_path = (site for part in parts for site, w in _SITE_WORDS.items() if re.search(w, part))
        if named := next(in_path, ""):
            return [] if named == "other" else [named]
        if re.search("[0-9]{6}", self._stem):  # Baekjoon has no such number.
            return ["programmers"]
        return ["baekjoon", "programmers"] if _DEFINES_SOLUTION.search(code) else ["baekjoon"]

    def _gives_way(self, problem: Problem, named: list[Listing]) -> bool:
        """Whether the libraries know a problem here, and so can say better if it is meant."""
        if problem.site not in ("leetcode", "programmers"):
            return False
        is_imported = problem.id.startswith(f"{problem.site}-")
        return bool((named or is_imported) and self._catalog_of(problem.site).listing_of(problem))

    def _fits(self, problem: Problem) -> bool:
        """Whether the file may have the form that a problem calls for."""
        return problem.site != "baekjoon" or not self._is_call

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
        leading = (_LEADING_NUMBER.match(part) for part in (self._stem, self._folder))
        numbers = [match[1].lstrip("0") for match in leading if match]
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
