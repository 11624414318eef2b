"""Formats the output of `judge list`."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from msgspec.structs import asdict

from judge.model.problem import Problem
from judge.model.reports import Assignment, RepeatedMistake, Standing
from judge.model.result import Verdict
from judge.report.formats.json_report import document
from judge.report.parts.spelling import command
from judge.report.parts.terminal import (
    milliseconds,
    one_line,
    room_for,
    shortened,
    table,
    without_column,
)
from judge.report.parts.wrapping import prose, wrapped
from judge.report.statement import style_of
from judge.workspace.files.names import listed as some_of

_WIDEST_CELL, _NARROWEST_CELL, _NARROWEST_STATUS = 32, 12, 8
_MOST_MISTAKES = 3


class Listed(NamedTuple):
    """One row of `judge list`."""

    problem: Problem
    cases: int
    standing: Standing
    is_samples_only: bool  # It was accepted, but on nothing more than samples.
    review: date | None  # the day of the next one
    is_due: bool
    is_in_exam: bool

    @property
    def is_shown_solved(self) -> bool:
        return self.standing.is_solved and not (self.is_samples_only or self.standing.refuted)


def listing_view(
    listed: Sequence[Listed],
    tracks: Mapping[str, list[Problem]],
    upcoming: Assignment | None,
    track: str | None,
    mistakes: Sequence[RepeatedMistake],
) -> str:
    """Return a summary of each track and a table of the other problems, or one `track`'s table."""
    blocks, rows = [], listed
    if tracks and not track:
        blocks.append(_tracks_table(tracks, {each.problem.id: each for each in listed}))
        rows = [
            each for each in listed if not each.problem.lesson.track or each.standing.needs_retry
        ]
    if rows or not blocks:
        blocks.append(_problems_table(rows, with_difficulty=bool(track)))
    solved = sum(each.is_shown_solved for each in listed)
    retry = ", ".join(each.problem.id for each in listed if each.standing.needs_retry)
    closing = [f"{solved} of {len(listed)} solved." + (f" To retry: {retry}" if retry else "")]
    if due := sum(each.is_due for each in listed):
        closing.append(f"{due} due for review: {command('list', due=True, track=track)}")
    if upcoming:
        closing.append(f"Next is {upcoming.problem.id}: {command('next', track=track)}")
    for mistake in mistakes[:_MOST_MISTAKES]:
        places = some_of(mistake.problems)
        closing.append(f"Repeated mistake: {mistake.id}, {mistake.times} times, in {places}.")
    return "\n\n".join([*blocks, prose(*closing)]) + "\n"


def due_view(due: Sequence[Listed], earliest: date | None, track: str | None) -> str:
    """Return a table of the problems to review, or with none, the day of the `earliest` review."""
    if not due:
        return "No review is due." + (f" The next is on {earliest}.\n" if earliest else "\n")
    headers = ["problem", "title", "due"]
    rows = [
        [one_line(each.problem.id), shortened(one_line(each.problem.title), _WIDEST_CELL)]
        + [str(each.review)]
        for each in due
    ]
    closing = f"They come before any new problem: {command('next', track=track)}"
    return f"{table(headers, rows, spare='title', is_cut=False)}\n\n{prose(closing)}\n"


def _tracks_table(tracks: Mapping[str, list[Problem]], listed: Mapping[str, Listed]) -> str:
    headers, rows = ["track", "solved", "problems (✓ solved, ✗ to retry, > begun)"], []
    for name, problems in tracks.items():
        own = [listed[problem.id] for problem in problems]
        solved = f"{sum(each.is_shown_solved for each in own)} of {len(own)}"
        names = " ".join(_mark(each) + each.problem.id for each in own)
        rows.append([one_line(name), solved, one_line(names)])
    room = max(room_for(2, headers, rows), _WIDEST_CELL)
    return table(headers, [[*rest, wrapped(names, room)] for *rest, names in rows], is_cut=False)


def _mark(listed: Listed) -> str:
    standing = listed.standing
    if standing.needs_retry:
        return "✗"
    if standing.is_begun:
        return ">"
    return "✓" if listed.is_shown_solved else ""


def _problems_table(listed: Sequence[Listed], with_difficulty: bool) -> str:
    headers = ["problem", "title", "style", "cases", "status", "attempts", "best time"]
    rows = [
        [
            one_line(each.problem.id),
            shortened(one_line(each.problem.title), _WIDEST_CELL),
            shortened(style_of(each.problem), _WIDEST_CELL),
            str(each.cases),
            _status(each),
            str(each.standing.attempts or ""),
            "" if each.standing.best_ms is None else milliseconds(each.standing.best_ms),
        ]
        for each in listed
    ]
    if with_difficulty:
        headers[2] = "difficulty"
        for row, each in zip(rows, listed, strict=True):
            row[2] = each.problem.lesson.difficulty or ""
    elif room_for(1, headers, rows) < _NARROWEST_CELL:
        headers, *rows = without_column([headers, *rows], headers.index("style"))
    # Shorten the title first, then wrap the status. An id is never cut, since users type it.
    room = max(room_for(1, headers, rows), _NARROWEST_CELL)
    for row in rows:
        row[1] = shortened(row[1], room)
    if room_for(-3, headers, rows) < _NARROWEST_STATUS:
        headers, *rows = without_column([headers, *rows], 1)
    room = max(room_for(-3, headers, rows), _NARROWEST_STATUS)
    for row in rows:
        row[-3] = wrapped(row[-3], room)
    return table(headers, rows, ("cases", "attempts", "best time"), is_cut=False)


def _status(listed: Listed) -> str:
    if listed.is_in_exam:
        return "in your exam"
    standing, parts = listed.standing, []
    if standing.is_solved and not standing.refuted:
        parts.append("samples only" if listed.is_samples_only else "solved")
    if standing.last_verdict and standing.last_verdict is not Verdict.AC:
        causes = filter(None, (standing.last_verdict.value, standing.last_mistake))
        parts.append(f"retry ({', '.join(map(str, causes))})")
    elif standing.refuted:
        parts.append(f"retry ({standing.refuted.value} in stress)")
    elif standing.is_begun:
        parts.append("begun")
    elif listed.is_due:
        parts.append("review due")
    return one_line(", ".join(parts))


def listing_json(listed: Sequence[Listed], mistakes: Sequence[RepeatedMistake]) -> str:
    return document(
        problems=[
            {"id": p.id, "title": p.title, "aliases": p.aliases, "tags": p.tags, "cases": cases}
            | {
                "solved": standing.is_solved,
                "retry": standing.needs_retry,
                "attempts": standing.attempts,
                "best_ms": standing.best_ms,
                "last_verdict": standing.last_verdict,
                "last_mistake": standing.last_mistake,
                "samples_only": is_samples_only,
                "refuted": standing.refuted is not None,
                "track": p.lesson.track,
                "difficulty": p.lesson.difficulty,
                "due": review and review.isoformat(),
                "hints_seen": standing.hints_seen,
                "editorial_seen": standing.has_seen_editorial,
            }
            for p, cases, standing, is_samples_only, review, *_ in listed
        ],
        repeated_mistakes=list(map(asdict, mistakes)),
    )
