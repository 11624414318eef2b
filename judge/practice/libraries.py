"""What the jobs need of the workspace's libraries. They lie above, in `importers/library/`."""

from pathlib import Path
from typing import Protocol

from msgspec.structs import replace

from judge.model.problem import Problem, Source
from judge.model.reports import Check

TESTCASE_AC = "https://github.com/testcase-ac/testcase-ac"
DOOCS, WALKCCC = "https://github.com/doocs/leetcode", "https://github.com/walkccc/LeetCode"
# By site, the public collections to suggest, the most useful first.
_COLLECTIONS = {
    "baekjoon": (TESTCASE_AC,),
    "leetcode": (DOOCS, WALKCCC),
    "programmers": (
        "https://github.com/toutelajourn6e/BOJ-Programmers",
        "https://github.com/seonminKim1122/BaekjoonHub",
    ),
}
LIBRARY_SITES = tuple(_COLLECTIONS)


class Libraries(Protocol):
    def import_named(self, name: str) -> str | None:
        """Return the id of the problem that `leetcode-53` or `1000` names, importing it if new."""

    def complete(self, problem_id: str) -> None:
        """Add to a problem what the libraries have and it lacks."""

    def candidates(self, path: Path, source: Source) -> dict[str, str]:
        """Return the problems that a file may be for, imported or not: each name and its title."""

    def has(self, url: str) -> bool:
        """Whether this collection is registered."""

    def checks(self) -> list[Check]:
        """Return a line for `judge doctor` on each library."""


def library_site(problem: Problem) -> str:
    """Return the site whose libraries may have a problem, or "" if none can."""
    if problem.site == "unknown" and problem.function and not problem.lesson.track:
        # A copied page may not have its address.
        return "" if problem.is_leetcode_style or not problem.function.inferred else "programmers"
    return problem.site if problem.site in LIBRARY_SITES else ""


def collection_to_add(libraries: Libraries | None, site: str) -> str | None:
    """Return the URL of a collection of this site's solutions that is not registered yet."""
    urls = _COLLECTIONS.get(site, ())
    return next((url for url in urls if not (libraries and libraries.has(url))), None)


def without_copies_of(solution: Source, problem: Problem) -> Problem:
    """Return the problem without the author of this very solution, who cannot check it."""
    if not problem.has_library_answers:
        return problem
    own = _lines_of_code(solution)
    same = {each.author for each in problem.contributed if _lines_of_code(each) == own}
    others = tuple(each for each in problem.contributed if each.author not in same)
    return replace(problem, reference=others[0] if others else None, contributed=others)


def _lines_of_code(source: Source) -> list[str]:
    """Return more than `bare_code` does, as the user's bug may be one indent."""
    lines = map(str.rstrip, source.text.split("\n"))
    return [line for line in lines if line and not line.lstrip().startswith(("# ", "// "))]
