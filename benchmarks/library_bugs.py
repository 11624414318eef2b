"""How often `judge stress FILE` finds a seeded bug, given nothing else but libraries."""

from pathlib import Path
from typing import Any

from benchmarks.bug_pages import outcomes_of, print_table, with_bug
from benchmarks.corpora import Corpora, Page
from benchmarks.trial import LibraryTrial, Trial

_LIBRARIES = "validators", "leetcode", "walkccc", "programmers", "seonmin", "olnuyh", "limsb"


def report(scratch: Path, corpora: Corpora) -> None:
    libraries = [corpora.checkouts[name] for name in _LIBRARIES if name in corpora.checkouts]

    def outcomes(page: Page, bug: dict[str, Any]) -> list[str]:
        name = f"{page.number}{page.solution.suffix}"
        found = LibraryTrial(libraries, name, with_bug(page, bug), scratch).stress()
        return outcomes_of(found, Trial(page, scratch))

    print_table(corpora, outcomes)
