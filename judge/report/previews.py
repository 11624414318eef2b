"""Lays out a run's input, expected answer and output."""

import re
from collections.abc import Sequence

from judge.model.result import CaseResult, Diagnosis, Previews
from judge.report.terminal import indented, shortened, side_by_side, visible, width_of

_WIDTH = 96
_LINES = 14
_DEBUG_LINES = 16


def case_view(case: CaseResult, advice: Sequence[str] = (), whole: bool = False) -> str:
    shown = case.previews or Previews()
    lines = [f"{case.verdict.value}: {case.message}"] if case.message else []
    lines += [f"Hint: {case.hint}"] if case.hint and case.verdict.blames_solution else []
    words = visible("\n".join([*lines, *advice]))
    blocks = (streams(shown, whole), words, debug_output(shown, whole))
    return indented("\n\n".join(filter(None, blocks)))


def diagnosis_lines(mistake: Diagnosis | None) -> list[str]:
    return [f"Your answers match a known mistake: {mistake.id}.", mistake.advice] if mistake else []


def streams(previews: Previews, whole: bool = False) -> str:
    """Lay out input, expected and got side by side if they fit, else one below the other."""
    columns = [
        [title, *_lines(text, whole)]
        for title, text in (
            ("input", as_grid(previews.input)),
            ("expected", previews.expected),
            ("got", previews.got),
        )
        if text or title == "input" or (title == "got" and previews.expected)
    ]
    if sum(max(map(width_of, column)) + 3 for column in columns) <= _WIDTH:
        return "\n".join(side_by_side(columns))
    return "\n".join(f"{title}:\n" + indented("\n".join(lines)) for title, *lines in columns)


def debug_output(previews: Previews, whole: bool = False) -> str:
    lines = visible(previews.debug.expandtabs(4)).rstrip("\n").split("\n")
    if lines == [""]:
        return ""
    if not whole:
        lines = [shortened(line, 2 * _WIDTH) for line in lines]
        if len(lines) > _DEBUG_LINES:
            lines[_DEBUG_LINES // 2 : -_DEBUG_LINES // 2] = ["…"]
    return "Debug output:\n" + indented("\n".join(lines))


def as_grid(text: str) -> str:
    """Put each row of a JSON matrix on its own line."""
    return re.sub(r"(?m)^\[\[[-\d\[\], ]*$", lambda line: line[0].replace("], [", "],\n ["), text)


def _lines(text: str, whole: bool) -> list[str]:
    lines = visible(text).removesuffix("\n").split("\n") if text else ["(nothing)"]
    if whole:
        return lines
    if len(lines) > _LINES:
        lines = [*lines[: _LINES - 1], "…"]
    return [shortened(line, _WIDTH - 4) for line in lines]
