"""Reads a LeetCode problem: copied from the site, saved as HTML, or as Markdown."""

import re

from judge.importers.drafting import Unusable
from judge.importers.texts.convert.document import (
    Document,
    label,
    narrowed,
    read_document,
    words_at,
)
from judge.importers.texts.page.sections import SiteHeadings, read_page
from judge.importers.texts.page.site_problem import Sample, check_sample_count
from judge.importers.texts.sites.leetcode.examples import read_example, with_explained_prefixes
from judge.importers.texts.sites.leetcode.rules import refuse_unjudgeable, set_leetcode_rules
from judge.importers.texts.sites.leetcode.signature import function_spec
from judge.inputs.values import dump_value, dump_values
from judge.model.problem import ASSUMED_LIMITS, UNKNOWN_TIME
from judge.workspace.drafts import Draft

_HEADINGS = SiteHeadings(
    site="LeetCode",
    sections={
        "example": r"Example ?\d{0,4} ?",
        "constraints": "Constraints?|Notes?",
        "follow-up": "Follow[- ]?[Uu]p",
    },
    end=r"Solutions?|Seen this question in a real.*|Accepted[\d,./ KM]*|Topics|Similar Questions"
    r"|class Solution\b.*|var \w+ = function.*",  # The editor's code may be copied too.
)
_TITLE = re.compile(r"(?P<number>\d{1,5})\. (?P<title>.+)")
_CONTROLS = re.compile(
    r"(premium lock icon)?(Description|Solved|Attempted|Easy|Medium|Hard|Topics|Companies|Hint|"
    r"Premium|中文文档\].*|)"
)
_ADDRESS = re.compile(r"https://leetcode\.(?:com|cn)/problems/[\w-]+")
_LEETHUB = re.compile(r"\s*<h2>.{1,500}?</h[23]><hr>")
_NOTES = re.compile(r"^#{1,6} \w|<h[1-6][ >]", re.M)
_EXAMPLE = re.compile(r"^[#* ]{0,9}Example ?1? ?:[*\s`]{0,20}(?:.*\n){0,12}?[* ]{0,4}Input\b", re.M)


def draft(document: Document) -> Draft | None:
    address = _ADDRESS.search(document.source)
    is_named = address and not re.search(
        "acmicpc|programmers.co|atcoder|codeforces", document.source
    )
    if not (_EXAMPLE.search("\n".join(document.lines)) or is_named):
        return None
    document = _without_notes(document)
    page = read_page(narrowed(document, "[data-track-load=description_content]"), _HEADINGS)
    problem, above = page.problem, page.above
    title_lines = [
        *(label(line.partition("](")[0]) for line in above),
        words_at(document, ".text-title-large"),
    ]
    for at, heading in enumerate(title_lines):
        # A numbered list in the story looks like a title, but follows some prose.
        is_late = at < len(above) and any(
            len(line) > 150 for line in above[:at] if ": " not in line
        )
        if (named := _TITLE.fullmatch(heading)) and not is_late:
            problem.number, problem.title = named["number"], named["title"].strip(" 🔒")
            above = above[at + 1 :] if at < len(above) else above
            break
    else:
        problem.title = words_at(document, "title").removesuffix(" - LeetCode")
    story = "\n".join(x for x in above if not x.strip() or not _CONTROLS.fullmatch(label(x) or x))
    problem.source = address[0] if address else "https://leetcode.com"
    problem.statement = re.sub(r"\n{3,}", "\n\n", f"{story.strip()}\n\n{problem.statement}")

    parts = page.parts("example")
    check_sample_count(len(parts))
    prose = story + "".join("\n".join(s.lines) for s in page.sections if s.role != "example")
    refuse_unjudgeable(prose, "\n".join(line for part in parts for line in part.lines))
    examples = [example for part in parts if (example := read_example(part))]
    if not examples:
        raise Unusable(
            "has no `Example 1:` with an Input and an Output; copy all of the description"
        )
    examples = with_explained_prefixes(examples)
    problem.rules["limits"] = {"time": UNKNOWN_TIME}
    problem.notes.append(f"the site states no time limit, so that is {ASSUMED_LIMITS.time_label}")
    problem.rules["function"] = function_spec(examples, prose, "\n".join(document.lines))
    problem.samples = [
        Sample(dump_values(each.arguments).decode(), dump_value(each.result)) for each in examples
    ]
    set_leetcode_rules(problem, prose, examples)
    return problem.draft()


def _without_notes(document: Document) -> Document:
    """Cut a LeetHub README at a heading below its examples, which begins its owner's notes."""
    text = document.source
    examples = text.rfind("Output:</") if _LEETHUB.match(text) else -1
    notes = _NOTES.search(text, examples) if examples >= 0 else None
    return read_document(text[: notes.start()]) if notes else document
