"""Reads a Document into the parts that every site's page has: limits, sections and samples.

A site's reader is a function `draft(document) -> Draft | None`, listed in `formats.SITES`. It
1. returns None for another site's page, and raises `Unusable` to name what its own page lacks;
2. calls `refuse_interactive`, then `read_page` with the site's `SiteHeadings`;
3. sets what is particular to the site on `page.problem`, such as the title from `page.above`;
4. calls `set_limits` and `set_judging_rules`, and returns `page.problem.draft()`.

Only headed sections reach the statement, and a sample's heading must differ from every section's.
sites/codeforces.py shows how to edit the lines first for both. A site whose examples are not pairs
of headed blocks gives no `sample`, and reads them from `page.parts("example")`.
"""

import re
from collections.abc import Callable, Iterator

from msgspec import Struct

from judge.importers.drafting import Unusable
from judge.importers.texts.convert.document import Document, label
from judge.importers.texts.convert.fences import fence_after
from judge.importers.texts.page.samples import Cut, before_commentary, read_samples
from judge.importers.texts.page.site_problem import SiteProblem, short_repr
from judge.model.problem import ASSUMED_LIMITS, UNKNOWN_TIME, Limits
from judge.workspace import spec

_TIME = re.compile(r"(\d{1,9}(?:\.\d{1,9})?) ?(?:초|(m?)sec)")
_MEMORY = re.compile(r"(\d[\d,]{0,9}(?:\.\d{1,9})?) ?([KMGm])(?:i?B|egabytes)")


class SiteHeadings(Struct, frozen=True):
    """A site's headings. Each is a pattern for a whole line, less its Markdown marks and colon."""

    site: str
    sections: dict[str, str]  # by role, such as story, input, output, constraints or example
    end: str  # the first line below the statement
    sample: str = ""  # with the groups `role`, the site's word for input or output, and `number`
    limits: str = ""  # groups `time` (in sec, msec or 초) and `memory`; sections begin below it
    commentary: Cut | None = before_commentary  # ends a copied answer, if text may follow one


class Section(Struct):
    role: str
    heading: str
    lines: list[str] = []


class SitePage(Struct):
    """A page in parts. `problem` has its statement and samples, but no title or rules yet."""

    problem: SiteProblem
    above: list[str]  # the lines before the first section
    sections: list[Section]
    time: str = ""  # the limits as the page writes them, such as `2 초`
    memory: str = ""

    def parts(self, role: str) -> list[Section]:
        return [section for section in self.sections if section.role == role]


def read_page(
    document: Document, headings: SiteHeadings, first_sample: str = "sample input"
) -> SitePage:
    """Split the page. If the site has sample headings, refuse a page with no `first_sample`."""
    text = "\n".join(document.lines)
    limits = re.search(headings.limits, text) if headings.limits else None
    top = text.count("\n", 0, limits.end()) + 1 if limits else 0  # A menu may read like headings.
    above, *sections = _sections(document.lines[top:], headings)
    problem = SiteProblem(
        f"a {document.form} {headings.site} page", statement=join_sections(sections)
    )
    page = SitePage(problem, document.lines[:top] + above.lines, sections)
    if limits:
        page.time, page.memory = limits["time"], limits["memory"]
    if headings.sample:
        ends = re.compile("|".join([headings.end, *headings.sections.values()]))
        lines = document.lines[len(page.above) :]
        read_samples(problem, lines, re.compile(headings.sample), ends, headings.commentary)
        if not problem.samples:
            raise Unusable(
                f"this {headings.site} page has no {first_sample}; copy it down to the last sample"
            )
    return page


def set_limits(page: SitePage) -> None:
    """Set the limits from the page's words. A default stands in for a missing one, with a note."""
    time, memory = _TIME.search(page.time[:100]), _MEMORY.search(page.memory[:100])
    seconds: float | str = UNKNOWN_TIME
    megabytes = Limits().memory
    try:
        if time:
            seconds = spec.seconds(f"{time[1]}{time[2] or ''}s")
        if memory:
            megabytes = spec.whole_megabytes(f"{memory[1]} {memory[2].upper()}B")
    except ValueError as error:
        raise Unusable(
            f"the limits {short_repr(f'{page.time} {page.memory}')} need {error}"
        ) from None
    if not (time and memory):
        defaults = (time, ASSUMED_LIMITS.time_label), (memory, f"{megabytes} MB")
        assumed = [default for stated, default in defaults if not stated]
        page.problem.notes.append(
            f"the limits were not found, so {' and '.join(assumed)} stands in; see problem.yaml"
        )
    page.problem.rules["limits"] = {"time": seconds, "memory": megabytes}


def join_sections(sections: list[Section], fix_formulas: Callable[[str], str] = str) -> str:
    """Write the sections as Markdown, without the samples and the empty ones."""
    texts = ((each, fix_formulas("\n".join(each.lines)).strip("\n")) for each in sections)
    return "\n\n".join(
        f"## {section.heading}\n\n{text}"
        for section, text in texts
        if section.role != "sample" and text.strip()
    )


def _sections(lines: list[str], headings: SiteHeadings) -> Iterator[Section]:
    roles = ({"sample": headings.sample} if headings.sample else {}) | headings.sections
    patterns = {role: re.compile(pattern) for role, pattern in roles.items()}
    section, fence = Section("", ""), ""
    for line in lines:
        words = "" if fence else label(line)
        fence = fence_after(line, fence)
        role = next((role for role in roles if words and patterns[role].fullmatch(words)), None)
        if role:
            yield section
            section = Section(role, words)
        elif section.role and words and re.fullmatch(headings.end, words):
            break
        else:
            section.lines.append(line)
    yield section
