"""Formats results as Markdown, for a pull request."""

import re
from collections.abc import Sequence
from itertools import groupby
from textwrap import dedent

from judge.model.result import Result, Verdict
from judge.report.findings import findings_of
from judge.report.parts.labels import SOLUTION_HEADERS, notices_of, solution_cells, summary
from judge.report.parts.terminal import Palette, one_line
from judge.report.results import ResultsView

# GitHub also makes mentions, references, emoji and mathematics from @, #, : and $.
_MARKUP = re.compile(r"[\\`*\[\]|~!$#]|(?<![^\W_])_|_(?![^\W_])|(?<=\w):(?=\S)|(?<=www)\.")
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "&#64;"}


def escaped(text: str) -> str:
    marked = _MARKUP.sub(lambda match: "\\" + match[0], one_line(text))
    return "".join(_ENTITIES.get(letter, letter) for letter in marked)


def markdown_table(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(map(escaped, cells)) + " |"

    return "\n".join([line(headers), "|---" * len(headers) + "|", *map(line, rows)])


def bullets(lines: Sequence[str]) -> str:
    return "\n".join(f"- {escaped(line)}" for line in lines)


def results_markdown(results: Sequence[Result]) -> str:
    view = ResultsView(Palette(False), {})
    blocks = [f"**{summary(results)}**"]
    for problem, group in groupby(results, key=lambda result: result.problem):
        own = list(group)
        rows = [solution_cells(result) for result in own]
        blocks += [f"## {escaped(problem)}", markdown_table(SOLUTION_HEADERS, rows)]
        blocks.append(bullets(notices_of(own)))
        for result in own:
            if result.findings or not (result.ok or result.verdict is Verdict.SKIP):
                head, *details = filter(None, (*view.conclusion(result), findings_of(result)))
                head = re.sub(r"\n +", " ", head)
                blocks += [f"### {escaped(result.solution)}", escaped(head)]
                blocks += [_fenced(dedent("\n\n".join(details)))] if details else []
    return "\n\n".join(filter(None, blocks)) + "\n"


def _fenced(text: str) -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}text\n{text}\n{fence}"
