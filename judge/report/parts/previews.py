"""Lays out a run's input, expected answer and output."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from judge.model.result import CaseResult, Diagnosis, Difference, Excerpt, Previews
from judge.report.parts.terminal import (
    WIDTH,
    elided,
    ending,
    indented,
    shortened,
    side_by_side,
    visible,
    width_of,
)
from judge.report.parts.wrapping import wrapped

_ROOM = WIDTH - 2  # Every view here is indented.
_LINES = 12
_DEBUG_LINES = 12
_SHORT_LINE = 24  # A difference in a line this short needs no pointer.


def case_view(case: CaseResult, advice: Sequence[str] = (), whole: bool = False) -> str:
    lines = [f"{case.verdict.value}: {case.message}"] if case.message else []
    lines += passes_alone_lines(case)
    lines += [f"Hint: {case.hint}"] if case.hint and case.verdict.blames_solution else []
    words = wrapped(visible("\n".join([*lines, *advice])), _ROOM, hang=2)
    previews = case.previews or Previews()
    if case.test and case.test.previews.input and not whole:
        alone = replace(case.test.previews, debug=previews.debug)
        # Excerpts take more room, and are needed only if the test's answer is cut short.
        is_cut = any(_is_cut(text) for text in (alone.expected, alone.got))
        heading = f"input of #{case.test.number}"
        shown = streams(alone, difference=case.difference if is_cut else None, heading=heading)
    else:
        shown = streams(previews, whole, case.difference)
    return indented("\n\n".join(filter(None, (shown, words))))


def passes_alone_lines(case: CaseResult) -> list[str]:
    if not (case.test and case.test.passes_alone):
        return []
    advice = "so check what happens between tests: resetting, numbering and line ends"
    return [f"#{case.test.number} passes as the only test, {advice}."]


def _is_cut(text: str) -> bool:
    return _lines(text, False, _ROOM) != _lines(text, True, _ROOM)


def diagnosis_lines(mistake: Diagnosis | None) -> list[str]:
    return [f"Your answers match a known mistake: {mistake.id}.", mistake.advice] if mistake else []


def streams(
    previews: Previews,
    whole: bool = False,
    difference: Difference | None = None,
    room: int = _ROOM,
    heading: str = "input",
) -> str:
    """Lay out the input, expected, got and debug output, side by side as far as they fit."""
    given = [heading, *_lines(as_grid(previews.input), whole, room)]
    if difference and not whole and is_hard_to_see(difference):
        expected, got = excerpts(difference, room - 2)
        answers = [["expected", *expected], ["got", *got]]
    else:
        answers = [
            [title, *_lines(text, whole, room)]
            for title, text in (("expected", previews.expected), ("got", previews.got))
            if text or previews.expected
        ]
    debug = _debug_column(previews.debug, whole, room)
    for groups in ([[given, *answers, *debug]], [[given, *answers], debug]):
        if _fit(groups[0], room):
            break
    else:
        groups = [[given], answers, debug]
    return "\n\n".join(_laid_out(group, room) for group in groups if group)


def _fit(columns: list[list[str]], room: int) -> bool:
    return sum(max(map(width_of, column)) + 3 for column in columns) - 3 <= room


def _laid_out(columns: list[list[str]], room: int) -> str:
    if len(columns) > 1 and _fit(columns, room):
        return "\n".join(side_by_side(columns))
    return "\n".join(f"{title}:\n" + indented("\n".join(lines)) for title, *lines in columns)


def is_hard_to_see(difference: Difference) -> bool:
    """Whether either text is longer than one short line, so that the difference needs a mark."""
    sides = difference.expected, difference.got
    return any(each.above or each.below or _is_long(each) for each in sides)


def _is_long(excerpt: Excerpt) -> bool:
    return len(excerpt.before + excerpt.after) > _SHORT_LINE


def excerpts(difference: Difference, width: int = _ROOM) -> tuple[list[str], list[str]]:
    """Return the numbered lines of the answer and of the output, marked where they differ."""
    sides = difference.expected, difference.got
    digits = len(str(max(each.line + len(each.below) for each in sides)))
    room, has_pointer = width - digits - 4, any(map(_is_long, sides))

    def numbered(excerpt: Excerpt) -> list[str]:
        before, after = visible(excerpt.before), visible(excerpt.after)
        if width_of(before + after) > room:
            before = ending(before, room // 2)
        own = "(ended)" if excerpt.has_ended else before + after
        texts = [*map(visible, excerpt.above), own, *map(visible, excerpt.below)]
        lines = []
        for number, text in enumerate(texts, excerpt.line - len(excerpt.above)):
            mark = ">" if number == excerpt.line else " "
            lines.append(f"{mark} {number:{digits}}| {shortened(text, room)}".rstrip())
            if number == excerpt.line and has_pointer:
                lines.append(" " * (digits + 4 + width_of(before)) + "^")
        return [*lines, "  …"] if excerpt.goes_on else lines

    return numbered(difference.expected), numbered(difference.got)


def _debug_column(text: str, whole: bool, room: int) -> list[list[str]]:
    lines = visible(text.expandtabs(4)).rstrip("\n").split("\n")
    if lines == [""]:
        return []
    if not whole:
        if len(lines) > _DEBUG_LINES:
            lines[_DEBUG_LINES // 2 : -_DEBUG_LINES // 2] = ["…"]
        lines = [elided(line, room - 2) for line in lines]
    return [["Debug output", *lines]]


def as_grid(text: str) -> str:
    """Put each row of a JSON matrix on its own line."""
    return re.sub(r"(?m)^\[\[[-\d\[\], ]*$", lambda line: line[0].replace("], [", "],\n ["), text)


def _lines(text: str, whole: bool, room: int) -> list[str]:
    lines = visible(text).removesuffix("\n").split("\n") if text else ["(nothing)"]
    if whole:
        return lines
    if len(lines) > _LINES:
        lines = [*lines[: _LINES - 1], "…"]
    return [shortened(line, room - 2) for line in lines]
