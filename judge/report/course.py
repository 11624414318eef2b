"""Formats what a learner is told: the next problem, a hint and an editorial."""

from collections.abc import Mapping, Sequence
from datetime import date

from judge.model.problem import Problem
from judge.model.reports import Assignment
from judge.report.formats.json_report import document
from judge.report.parts.spelling import command
from judge.report.parts.terminal import Palette, counted
from judge.report.parts.wrapping import prose
from judge.report.statement import markdown_view, tag_lines


def assignment_page(
    assignment: Assignment,
    statement: str,
    file: str,
    judging: str,
    moved: Sequence[str],
    paint: Palette,
) -> str:
    """Return the page that `judge next` shows. `judging` is the command that judges `file`."""
    problem, lesson, place = assignment.problem, assignment.problem.lesson, assignment.place
    parts = (
        problem.title,
        place and f"{lesson.track} {place[0]} of {place[1]}",
        lesson.difficulty,
        lesson.minutes and f"about {counted(lesson.minutes, 'minute')}",
    )
    heading = paint(prose(" · ".join(map(str, filter(None, parts)))), "bold")
    if assignment.reason == "new":
        closing = [f"Write your solution in {file}, then: {judging}"]
    elif assignment.reason == "review":
        closing = [
            "This is a review: solve it again, from a blank file.",
            *map(moved_line, moved),
            f"Write your solution in {file}, then: {judging}",
        ]
    else:
        closing = [
            f"You have begun this one. Finish it in {file}, then: {judging}",
            f"If you are stuck: {command('show', problem.id, hint=True)}",
            f"To turn to another problem: {command('start', 'ID')}",
        ]
    return f"{heading}\n\n{statement}\n{prose(*closing)}\n"


def moved_line(path: str) -> str:
    return f"Moved your old file to {path}."


def assignment_json(assignment: Assignment | None, file: str | None) -> str:
    problem, reason = (assignment.problem.id, assignment.reason) if assignment else (None, None)
    return document(problem=problem, reason=reason, file=file)


def nothing_left(tracks: Mapping[str, list[Problem]], review: date | None) -> str:
    solved = f"every problem of {', '.join(tracks)}" if tracks else "all that is due"
    lines = [f"Nothing is left: you have solved {solved}."]
    if review:
        lines.append(f"The next review is due on {review}.")
    lines.append(f"To solve one from a blank file: {command('start', 'ID', again=True)}")
    return prose(*lines) + "\n"


def hints_view(problem_id: str, hints: Sequence[str], seen: int, has_editorial: bool) -> str:
    """Return the hint after the first `seen`, or all of them again if none is left."""
    numbers = [seen + 1] if seen < len(hints) else range(1, len(hints) + 1)
    blocks = [prose(f"Hint {n} of {len(hints)}: {hints[n - 1]}") for n in numbers]
    if seen + 1 >= len(hints) and has_editorial:
        editorial = command("show", problem_id, editorial=True)
        blocks.append(prose(f"That was the last. For the whole solution: {editorial}"))
    return "\n\n".join(blocks) + "\n"


def editorial_page(problem: Problem, editorial: str, paint: Palette) -> str:
    facts = tag_lines(problem)
    if problem.reference:
        facts.append(f"Model solution: {problem.reference.path}")
    return "\n\n".join(filter(None, (markdown_view(editorial, paint), prose(*facts)))) + "\n"
