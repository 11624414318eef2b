"""Reads a Document into the parts that every site's page has: limits, sections and samples.

To add a site, write a module with a `Layout`, its table of headings, and a function
`draft(document) -> Draft | None`, and list that in `formats.SITES`. The function returns None for
another site's page. Otherwise it calls `read_page`, sets what is particular to the site on
`page.problem`, such as the title from `page.above`, calls `stated_rules.carry_rules` and returns
`page.problem.draft()`. It raises `Unusable` to name what the page lacks. A site whose examples are
not pairs of headed blocks gives no `sample`, and reads them from `page.parts("example")`.
"""

import re
from collections.abc import Iterator

from msgspec import Struct

from judge.importers.texts.document import Document, label
from judge.importers.texts.samples import fence_after, read_samples
from judge.importers.texts.site_problem import SiteProblem


class Layout(Struct, frozen=True):
    """A site's headings. Each is a regular expression for a whole line, less its Markdown marks."""

    site: str
    sections: dict[str, str]  # by role, such as story, input, output, constraints or example
    end: str  # the first line below the statement
    sample: str = ""  # with the groups `role`, the site's word for input or output, and `number`
    limits: str = ""  # searched for above the first section, with the groups `time` and `memory`


class Section(Struct):
    role: str
    heading: str
    lines: list[str] = []


class Page(Struct):
    """A page in parts. `problem` has its statement and samples, but no title or rules yet."""

    problem: SiteProblem
    above: list[str]  # the lines before the first section
    sections: list[Section]
    time: str = ""  # these two in the page's words
    memory: str = ""

    def parts(self, role: str) -> list[Section]:
        return [section for section in self.sections if section.role == role]


def read_page(document: Document, layout: Layout) -> Page:
    above, *sections = _sections(document.lines, layout)
    problem = SiteProblem(f"a {document.form} {layout.site} page")
    page = Page(problem, above.lines, sections)
    if layout.limits and (limits := re.search(layout.limits, "\n".join(above.lines))):
        page.time, page.memory = limits["time"], limits["memory"]
    problem.statement = statement_of(sections)
    if layout.sample:
        ends = re.compile("|".join([layout.end, *layout.sections.values()]))
        read_samples(problem, document.lines[len(above.lines) :], re.compile(layout.sample), ends)
    return page


def statement_of(sections: list[Section]) -> str:
    """Write the sections as Markdown, without the samples and the empty ones."""
    texts = ((each, "\n".join(each.lines).strip("\n")) for each in sections)
    return "\n\n".join(
        f"## {section.heading}\n\n{text}"
        for section, text in texts
        if section.role != "sample" and text.strip()
    )


def _sections(lines: list[str], layout: Layout) -> Iterator[Section]:
    roles = ({"sample": layout.sample} if layout.sample else {}) | layout.sections
    patterns = {role: re.compile(pattern) for role, pattern in roles.items()}
    section, fence = Section("", ""), ""
    for line in lines:
        words = "" if fence else label(line)
        fence = fence_after(line, fence)
        role = next((role for role in roles if words and patterns[role].fullmatch(words)), None)
        if role:
            yield section
            section = Section(role, words)
        elif section.role and words and re.fullmatch(layout.end, words):
            break
        else:
            section.lines.append(line)
    yield section
