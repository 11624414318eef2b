"""Samples of problem pages with accepted solutions, from checkouts of public collections."""

import random
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

# For each option, the repository that it names a checkout of.
CHECKOUTS = {
    "baekjoon": "magenta1223/boj-archive",
    "validators": "testcase-ac/testcase-ac",
    "programmers": "toutelajourn6e/BOJ-Programmers",
    "leetcode": "doocs/leetcode",
    "walkccc": "walkccc/LeetCode",
    "kamyu": "kamyu104/LeetCode-Solutions",
    "seonmin": "seonminKim1122/BaekjoonHub",
    "olnuyh": "olnuyh/BaekjoonHub",
    "limsb": "LimSB-dev/BaekjoonHub",
}
_PAGES = {
    "Baekjoon": "problems/*/*.md",
    "Programmers": "*/*/*/README.md",
    "LeetCode": "solution/*/*/README_EN.md",
}
# Besides the multiples of 4, the rules were tuned on these pages.
_ALSO_TUNED_ON = {
    "Baekjoon": {
        1074, 1806, 1826, 1890, 2310, 2606, 2738, 2750, 3190, 5670, 10158, 10830, 11286, 11726,
        13458, 14502, 14890, 15686, 16234, 17070, 17142, 19238, 20058,
    },
    "LeetCode": {
        774, 786, 1342, 1502, 1766, 2374, 2382, 2718, 2862, 3046, 3450, 3574, 3866, 3874,
    },
    "Programmers": {
        17678, 17682, 17686, 42586, 64062, 68646, 72410, 76502, 77486, 81302, 92334, 92342,
        118666, 120810, 120814, 120826, 120830, 120838, 120862, 120886, 120890, 150370, 181906,
    },
}  # fmt: skip
_SOLUTIONS = ("*.py", "*.cpp", "*.java", "*.js")


@dataclass(frozen=True)
class Page:
    site: str
    number: int
    statement: Path
    solution: Path
    validator: Path | None  # Baekjoon's only

    @property
    def was_tuned_on(self) -> bool:
        return self.number % 4 == 0 or self.number in _ALSO_TUNED_ON[self.site]


@dataclass(frozen=True)
class Corpora:
    checkouts: dict[str, Path]
    count: int
    is_tuning: bool
    replies: Path | None = None  # the folder of `describe-pages`

    def samples(self) -> dict[str, list[Page]]:
        """Return a seeded sample of each site that has a checkout.

        Rules are tuned on multiples of 4, and measured on the other even numbers. A site with too
        few of the kind asked for is filled up with the other kind.
        """
        samples = {}
        for site in (each for each in _PAGES if each.lower() in self.checkouts):
            pages = self._pages(site)
            random.Random(1).shuffle(pages)
            pages.sort(key=lambda page: (page.number % 4 == 0) != self.is_tuning)
            samples[site] = pages[: self.count]
        return samples

    def every_page(self) -> list[Page]:
        return [
            page for site in _PAGES if site.lower() in self.checkouts for page in self._pages(site)
        ]

    def _pages(self, site: str) -> list[Page]:
        root = self.checkouts[site.lower()]
        found = (self._page(site, path) for path in sorted(root.glob(_PAGES[site])))
        if not (pages := list({page.number: page for page in found if page}.values())):
            raise SystemExit(f"{root} is not a checkout of {CHECKOUTS[site.lower()]}")
        return pages

    def _page(self, site: str, statement: Path) -> Page | None:
        match = re.match(r"\d+", statement.parent.name)
        if not match or (number := int(match[0])) % 2:
            return None
        if site == "Programmers" and "school.programmers" not in statement.read_text("utf-8"):
            return None
        validator = None
        if site == "Baekjoon":
            validator = self.checkouts["validators"] / f"testcase/boj/{number}/validator.cpp"
            if not validator.is_file():
                return None
        solutions = (path for kind in _SOLUTIONS for path in sorted(statement.parent.glob(kind)))
        solution = next(solutions, None)
        return Page(site, number, statement, solution, validator) if solution else None


def counted(pages: Iterable[Page]) -> str:
    """Return how many pages there are, and their numbers: `2: 1002, 1010`."""
    numbers = sorted(page.number for page in pages)
    return f"{len(numbers)}: {', '.join(map(str, numbers))}" if numbers else "0"
