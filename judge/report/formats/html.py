"""Formats results as one self-contained HTML page. The templates escape every value."""

import math
import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from msgspec import Struct, to_builtins

from judge.model.reports import Replay
from judge.model.result import CaseResult, Result, Verdict
from judge.report.findings import finding_sentence
from judge.report.parts import labels as words
from judge.report.parts import previews, terminal

_DETAILED_CASES = 20  # for each solution
_DIFF_LINES = 200
_TOKEN = re.compile(r"[^\s,\[\]]+|.")

Spans = list[tuple[str, bool]]  # pieces of a line, and whether each differs


class _Section(Struct):
    """One problem's part of the page."""

    problem: str
    results: list[Result]
    case_names: list[str]
    decades: int  # on the time axis, which begins at 1 ms
    replays: Mapping[str, Replay]

    def place(self, milliseconds: float) -> float:
        """Return the position of a time on the logarithmic axis, in percent."""
        return round(min(100, 100 * math.log10(max(milliseconds, 1)) / self.decades), 1)


def page(template: str, **values: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        # Control characters and stray bytes are spelled out, as on the terminal.
        finalize=lambda value: terminal.visible(value) if type(value) is str else value,
    )
    environment.globals.update(words=words, terminal=terminal, previews=previews)
    return environment.get_template(template).render(values)


def results_page(results: Sequence[Result], replays: Mapping[str, Mapping[str, Replay]]) -> str:
    sections = []
    for problem in dict.fromkeys(result.problem for result in results):
        own = [result for result in results if result.problem == problem]
        names = [case.name for case in max((result.cases for result in own), key=len)]
        decades = max(1, math.ceil(math.log10(1000 * max(r.limits.time for r in own))))
        sections.append(_Section(problem, own, names, decades, replays.get(problem, {})))
    return page(
        "results.html",
        results=results,
        sections=sections,
        detailed=_detailed,
        diff=_diff,
        finding_sentence=finding_sentence,
        to_builtins=to_builtins,
    )


def _detailed(result: Result) -> dict[str, CaseResult]:
    """Return the cases whose input and output are shown, by name, the smallest failure first."""
    shown = sorted(
        (case for case in result.cases if case.previews),
        key=lambda c: (c is not result.smallest_failure, c.verdict is Verdict.AC, c.input_bytes),
    )
    return {case.name: case for case in shown[:_DETAILED_CASES]}


def _diff(text: str, other: str, is_marked: bool) -> list[Spans]:
    """Split the lines of `text` into spans, marking each token that differs from `other`."""
    lines, others = text.removesuffix("\n").split("\n"), other.split("\n")
    marked = []
    for line, twin in zip(lines[:_DIFF_LINES], others + [""] * _DIFF_LINES, strict=False):
        is_alike = not is_marked or line.rstrip() == twin.rstrip()
        pairs = zip_longest(_TOKEN.findall(line), _TOKEN.findall(twin), fillvalue="")
        marked.append([(line, False)] if is_alike else [(a, a != b) for a, b in pairs if a])
    return [*marked, [("…", False)]] if len(lines) > _DIFF_LINES else marked
