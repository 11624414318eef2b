"""Imports a Codeforces problem."""

import re

from msgspec.structs import replace

from judge.importers.texts.convert.copied_formulas import from_mathjax, with_powers
from judge.importers.texts.convert.document import Document, label, narrowed
from judge.importers.texts.convert.fences import fence_after
from judge.importers.texts.page.judging_rules import refuse_interactive, set_judging_rules
from judge.importers.texts.page.sections import SiteHeadings, join_sections, read_page, set_limits
from judge.workspace.drafts import Draft

_GAP = r"[\s:*#>-]{0,12}"
_HEADER = (
    rf"(?i)time limit per test{_GAP}(?P<time>[\d.]{{1,9}} ?sec)onds?{_GAP}"
    rf"memory limit per test{_GAP}(?P<memory>\d{{1,9}} ?(?:megabytes|MB))"
    rf"(?:{_GAP}input{_GAP}(?P<input>standard input|\S{{1,40}}){_GAP}"
    rf"output{_GAP}(?:standard output|\S{{1,40}}))?"
)
_HEADINGS = SiteHeadings(
    "Codeforces",
    sections={
        "story": "Statement",
        "input": "Input",
        "output": "Output",
        "other": "Notes?|Scoring",
    },
    end=r"Codeforces \(c\) Copyright.*",
    sample=r"Sample (?P<role>input|output) (?P<number>\d+)",
    limits=_HEADER,
    commentary=None,
)
_BLOCK = re.compile("(input|output) ?(copy)?", re.I)
_TITLE = re.compile(r"[A-Z]\d{0,2}\. .+")
_MARK = re.compile(r"time limit per test|^input ?Copy$", re.I | re.M)


def draft(document: Document) -> Draft | None:
    """Draft the problem, or return None if the page is not from Codeforces."""
    if not _MARK.search(document.source):
        return None
    document = narrowed(document, ".problem-statement")
    text = "\n".join(document.lines)
    refuse_interactive(text)
    # The story has no heading of its own.
    header = re.search(_HEADER, text)
    start = header.end() if header else 0
    lines = [*text[:start].split("\n"), "Statement", *_with_numbered_samples(text[start:])]
    page = read_page(replace(document, lines=lines), _HEADINGS)
    problem = page.problem
    problem.title = next(filter(_TITLE.fullmatch, map(label, reversed(page.above))), "")
    if document.form == "pasted":
        problem.statement = with_powers(join_sections(page.sections, from_mathjax), problem.notes)
    problem.statement = problem.statement.replace("$$$", "$")
    if header and header["input"] not in (None, "standard input", "stdin"):
        problem.notes.append("the site uses files, but here a solution must use stdin and stdout")
    set_limits(page)
    set_judging_rules(problem)
    return problem.draft()


def _with_numbered_samples(text: str) -> list[str]:
    """Rename the examples' headings, which are the same words as those of two sections."""
    has_buttons = re.search("^input ?copy$", text, re.I | re.M)
    lines: list[str] = []
    is_example, number, fence = False, 0, ""
    for line in text.split("\n"):
        words = "" if fence else label(line)
        fence = fence_after(line, fence)
        block = _BLOCK.fullmatch(words)
        if not number and words in ("Example", "Examples"):
            is_example = True
        elif block and (block[2] if has_buttons else is_example):
            number += block[1].lower() == "input"
            lines.append(f"Sample {block[1].lower()} {number}")
        else:
            lines.append(line)
    return lines
