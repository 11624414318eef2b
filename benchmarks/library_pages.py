"""What `judge stress FILE` says of accepted solutions, given other people's as libraries."""

import dataclasses
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.corpora import Corpora, Page, counted
from benchmarks.measure import print_row
from benchmarks.trial import LibraryTrial

_LIBRARIES = {"LeetCode": ("leetcode", "walkccc"), "Programmers": ("seonmin", "olnuyh", "limsb")}
_SEEN = 600  # The first LeetCode problems are left out, as their results shaped rules.
_BUDGET = "--seconds", "5", "--shrink-seconds", "2"
_COLUMNS = "Problem found", "Answers checked"
_BLAME = "Input set aside", "Possible", "Certain"
# Python 3 would not round the last, a division. A node's class here may be only a stub.
_PYTHON_2 = re.compile(
    r"xrange|iter(items|values|keys)|\bi(zip|map|filter)|\b(cmp|reduce|unicode|long|maxint)\b"
    r"|\b(map|filter|zip|keys|values|items)\(|lambda ?\(|print |= ?range\(|class \w+Node\b"
    r"|(?<!/)/(?!/)"
)


class Accepted(NamedTuple):
    page: Page
    file: Path
    name: str  # its path in its own collection


def report(scratch: Path, corpora: Corpora) -> None:
    details = []
    print_row("Site", "Accepted solutions", *_COLUMNS, *_BLAME, is_header=True)
    for site, options in _LIBRARIES.items():
        if not {site.lower(), *options} <= corpora.checkouts.keys():
            continue
        having: dict[str, list[Page]] = defaultdict(list)
        libraries = [corpora.checkouts[option] for option in options]
        for page, file, name in accepted_solutions(corpora, site):
            found = LibraryTrial(libraries, name, file.read_bytes(), scratch).stress(*_BUDGET)
            outcomes = {
                "All": True,
                _COLUMNS[0]: "error" not in found or "imported" in found["error"],
                _COLUMNS[1]: found.get("answers_checked"),
                _BLAME[0]: "probably illegal" in "".join(found.get("notices", ())),
                _BLAME[1]: found.get("found") and not found["certain"],
                _BLAME[2]: found.get("found") and found["certain"],
            }
            for column in filter(outcomes.get, outcomes):
                having[column].append(page)
            if found.get("found"):
                cause, given = found["message"][:100], found["input"][:200]
                details.append(f"- {site} {page.number}: {cause}, on {given!r}")
            elif site == "LeetCode" and "error" in found:
                details.append(f"- {site} {page.number}: {' '.join(found['error'].split())[:200]}")
        for label, wanted in ((site, (False, True)), ("Of those, never tuned on", (False,))):
            rows = {
                k: [p for p in pages if p.was_tuned_on in wanted] for k, pages in having.items()
            }
            totals = (len(rows.get(column, ())) for column in ("All", *_COLUMNS))
            print_row(label, *totals, *(counted(rows.get(column, ())) for column in _BLAME))
    print("", *details, sep="\n")


def accepted_solutions(corpora: Corpora, site: str) -> list[Accepted]:
    """Return the sample's solutions, which come from a collection that is not registered."""
    if site == "Programmers":
        root, pages = corpora.checkouts["programmers"], corpora.samples()[site]
        return [Accepted(p, p.solution, str(p.solution.relative_to(root))) for p in pages]
    if "kamyu" not in corpora.checkouts:
        return []
    pages = dataclasses.replace(corpora, count=10 * corpora.count).samples()[site]
    wanted = (page for page in pages if page.was_tuned_on == corpora.is_tuning)
    found = (next(_kamyus(corpora.checkouts["kamyu"], page), None) for page in wanted)
    return list(filter(None, found))[0 if corpora.is_tuning else _SEEN :][: 2 * corpora.count]


def _kamyus(root: Path, page: Page) -> Iterator[Accepted]:
    """Yield the page's solution in Python unless that needs Python 2, and then the one in C++."""
    slug = re.search(r"leetcode\.com/problems/([\w-]+)", page.statement.read_text("utf-8"))
    for name in (f"Python/{slug[1]}.py", f"C++/{slug[1]}.cpp") if slug else ():
        if (file := root / name).is_file():
            code = re.sub("#.*", "", file.read_text("utf-8"))
            if file.suffix == ".cpp" or not _PYTHON_2.search(code):
                yield Accepted(page, file, name)
