"""A class's scoreboard, in each format."""

import csv
import io
import json
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby

from judge.model.result import Verdict
from judge.model.scoreboard import LOCAL, GradedSubmission, Row, Scoreboard, SkippedFile
from judge.report.json_report import document, result_fields
from judge.report.results import painted, solution_label
from judge.report.terminal import Palette, counted, one_line, table
from judge.workspace.names import listed

_LISTED_A_PERSON = 10


def cell(mark: GradedSubmission | None) -> str:
    if mark is None:
        return ""
    is_partial = mark.brief.verdict.blames_solution and mark.total
    return solution_label(mark.brief) + (f" {mark.passed}/{mark.total}" if is_partial else "")


def summary(board: Scoreboard) -> str:
    marks, people = board.marks, len(board.rows)
    reused = sum(mark.is_reused for mark in marks)
    who = f"{people:,} {'person' if people == 1 else 'people'}"
    head = f"{who}, {counted(len(board.problems), 'problem')}, {counted(len(marks), 'file')}"
    return head + (f"; {reused:,} unchanged, and so not judged again." if reused else ".")


def notes(board: Scoreboard) -> list[str]:
    """What keeps a cell from being the whole truth. Files with one thing to note share a line."""
    files: dict[str, list[str]] = {}
    for mark in board.marks:
        result = mark.brief
        place = "" if mark.worker in (LOCAL, "") else f" on {mark.worker}"
        skipped = result.message if result.verdict is Verdict.SKIP else ""
        for verdict, cause in (("JE", mark.fault), ("SKIP", skipped)):
            if cause:
                cause = cause.removeprefix(f"{result.solution}: ")
                files.setdefault(f"{verdict}{place}, {cause}", []).append(result.solution)
    for mark in board.best:
        for notice in mark.brief.notices:
            files.setdefault(notice, []).append(mark.brief.solution)
    return [f"{listed(paths, 1)}: {text}" for text, paths in files.items()]


def leftover_lines(board: Scoreboard) -> list[str]:
    """A BaekjoonHub tree holds hundreds of other problems, so each person's list is cut."""
    lines = []
    ordered = sorted(board.leftovers, key=lambda each: (each.person, not each.problems))
    for person, group in groupby(ordered, key=lambda each: each.person):
        own = list(group)
        lines += [f"{each.path}: {each.reason}" for each in own[:_LISTED_A_PERSON]]
        if more := own[_LISTED_A_PERSON:]:
            lines.append(
                f"{person or 'nobody'} has {len(more):,} more; JSON and HTML list them all"
            )
    return lines


def scoreboard_table(board: Scoreboard, paint: Palette) -> str:
    def cells(row: Row) -> list[str]:
        marks = (row.best.get(problem) for problem in board.problems)
        shown = (painted(paint, cell(mark), mark.brief.verdict) if mark else "" for mark in marks)
        return [one_line(row.person), str(row.solved), *shown]

    blocks = [table(list(map(one_line, _headers(board))), list(map(cells, board.rows)), ["solved"])]
    if leftovers := leftover_lines(board):
        blocks.append("\n  ".join(["Not judged:", *map(one_line, leftovers)]))
    blocks += ["\n".join(f"Note: {one_line(note)}." for note in notes(board)), summary(board)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def scoreboard_markdown(board: Scoreboard) -> str:
    from judge.report.markdown import bullets, markdown_table

    rows = [
        [row.person, str(row.solved), *(cell(row.best.get(each)) for each in board.problems)]
        for row in board.rows
    ]
    blocks = [f"**{summary(board)}**", markdown_table(_headers(board), rows), bullets(notes(board))]
    if leftovers := leftover_lines(board):
        blocks += ["## Not judged", bullets(leftovers)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def scoreboard_page(board: Scoreboard) -> str:
    from judge.report.html import page

    values = {"board": board, "summary": summary(board), "notes": notes(board)}
    return page("scoreboard.html", cell=cell, **values)


def scoreboard_csv(board: Scoreboard) -> str:
    """Without the byte-order mark, Excel would read Korean in the machine's own encoding."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(map(_inert, _headers(board)))
    for row in board.rows:
        verdicts = (verdict or "" for verdict in _verdicts(board, row).values())
        writer.writerow([_inert(row.person), row.solved, *verdicts])
    return "\ufeff" + text.getvalue()


def scoreboard_json(board: Scoreboard) -> Iterator[str]:
    """In pieces, since the cases of a whole class do not fit in memory."""
    head = document(
        problems=board.problems,
        scoreboard=[
            {"person": row.person, "solved": row.solved, "verdicts": _verdicts(board, row)}
            for row in board.rows
        ],
        unmatched=[_leftover_fields(each) for each in board.leftovers if not each.problems],
        ambiguous=[_leftover_fields(each) for each in board.leftovers if each.problems],
    )
    yield head.removesuffix("}\n")
    for key, marks in (("results", board.best), ("other_results", board.outdone)):
        yield f', "{key}": ['
        yield from _json_items(marks)
        yield "]"
    yield "}\n"


def _json_items(marks: Iterable[GradedSubmission]) -> Iterator[str]:
    for index, mark in enumerate(marks):
        own = {"person": mark.person, "worker": mark.worker, "reused": mark.is_reused}
        yield ", " * bool(index) + json.dumps(own | result_fields(mark.result), ensure_ascii=False)


def _headers(board: Scoreboard) -> list[str]:
    return ["person", "solved", *board.problems]


def _verdicts(board: Scoreboard, row: Row) -> dict[str, str | None]:
    found = {problem: mark.brief.verdict.value for problem, mark in row.best.items()}
    return {problem: found.get(problem) for problem in board.problems}


def _leftover_fields(leftover: SkippedFile) -> dict[str, object]:
    fields = {"person": leftover.person or None, "path": leftover.path, "reason": leftover.reason}
    return {**fields, "problems": leftover.problems} if leftover.problems else {**fields}


def _inert(name: str) -> str:
    """A spreadsheet takes a cell that begins with one of these for a formula."""
    is_formula = unicodedata.normalize("NFKC", name).lstrip().startswith(tuple("=+-@"))
    return "'" * is_formula + one_line(name)
