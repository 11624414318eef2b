"""A class's scoreboard, in each format."""

import csv
import io
import json
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby

from judge.model.result import Verdict
from judge.model.scoreboard import LOCAL, GradedSubmission, Row, Scoreboard, SkippedFile
from judge.report.formats.json_report import document, result_fields
from judge.report.parts.labels import painted, solution_label
from judge.report.parts.terminal import Palette, counted, elided, fits, one_line, table
from judge.report.parts.wrapping import notes_view, wrapped
from judge.workspace.files.names import listed

_LISTED_PER_PERSON = 10


def cell(graded: GradedSubmission | None) -> str:
    """Return a file's verdict, with the count of cases passed if it failed."""
    if graded is None:
        return ""
    is_partial = graded.brief.verdict.blames_solution and graded.total
    return solution_label(graded.brief) + (f" {graded.passed}/{graded.total}" if is_partial else "")


def summary(board: Scoreboard) -> str:
    submissions, people = board.submissions, len(board.rows)
    reused = sum(graded.brief.is_reused for graded in submissions)
    who = f"{people:,} {'person' if people == 1 else 'people'}"
    head = f"{who}, {counted(len(board.problems), 'problem')}, {counted(len(submissions), 'file')}"
    return head + (f"; {reused:,} unchanged, and so not judged again." if reused else ".")


def notes(board: Scoreboard) -> list[str]:
    """Return a line for each judge error, missing language, finding and notice."""
    files: dict[str, list[str]] = {}
    for graded in board.submissions:
        result = graded.brief
        place = "" if graded.worker in (LOCAL, "") else f" on {graded.worker}"
        why_skipped = result.message if result.verdict is Verdict.SKIP else ""
        for verdict, cause in (("JE", graded.fault), ("SKIP", why_skipped)):
            if cause:
                cause = cause.removeprefix(f"{result.solution}: ")
                files.setdefault(f"{verdict}{place}, {cause}", []).append(result.solution)
    for graded in board.best:
        for each in graded.brief.findings:
            place = graded.brief.solution + (f":{each.line}" if each.line else "")
            files.setdefault(each.message, []).append(place)
        for notice in graded.brief.notices:
            files.setdefault(notice, []).append(graded.brief.solution)
    return [f"{listed(paths, 1)}: {text}" for text, paths in files.items()]


def skipped_lines(board: Scoreboard) -> list[str]:
    """List the skipped files, a few per person, as a BaekjoonHub tree can hold hundreds."""
    lines = []
    ordered = sorted(board.skipped, key=lambda each: (each.person, not each.problems))
    for person, group in groupby(ordered, key=lambda each: each.person):
        own = list(group)
        lines += [f"{each.path}: {each.reason}" for each in own[:_LISTED_PER_PERSON]]
        if more := own[_LISTED_PER_PERSON:]:
            lines.append(
                f"{person or 'nobody'} has {len(more):,} more; JSON and HTML list them all"
            )
    return lines


def scoreboard_table(board: Scoreboard, paint: Palette) -> str:
    def grid(problems: list[str]) -> tuple[list[str], list[list[str]]]:
        headers = ["person", "solved", *(elided(one_line(each), 40) for each in problems)]
        return headers, [cells(row, problems) for row in board.rows]

    def cells(row: Row, problems: list[str]) -> list[str]:
        best = map(row.best.get, problems)
        shown = (painted(paint, cell(each), each.brief.verdict) if each else "" for each in best)
        return [elided(one_line(row.person), 24), str(row.solved), *shown]

    pages: list[list[str]] = [[]]  # the problems of each table
    for problem in board.problems:
        if pages[-1] and not fits(*grid([*pages[-1], problem])):
            pages.append([])
        pages[-1].append(problem)
    blocks = [table(*grid(problems), ["solved"]) for problems in pages]
    paths = [each.path for each in board.skipped] + [e.brief.solution for e in board.submissions]
    if skipped := skipped_lines(board):
        text = "\n  ".join(["Not judged:", *map(one_line, skipped)])
        blocks.append(wrapped(text, hang=2, keep=paths))
    blocks += [notes_view(notes(board), paths), wrapped(summary(board))]
    return "\n\n".join(filter(None, blocks)) + "\n"


def scoreboard_markdown(board: Scoreboard) -> str:
    from judge.report.formats.markdown import bullets, markdown_table

    rows = [
        [row.person, str(row.solved), *(cell(row.best.get(each)) for each in board.problems)]
        for row in board.rows
    ]
    blocks = [f"**{summary(board)}**", markdown_table(_headers(board), rows), bullets(notes(board))]
    if skipped := skipped_lines(board):
        blocks += ["## Not judged", bullets(skipped)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def scoreboard_page(board: Scoreboard) -> str:
    from judge.report.formats.html import page

    values = {"board": board, "summary": summary(board), "notes": notes(board)}
    return page("scoreboard.html", cell=cell, **values)


def scoreboard_csv(board: Scoreboard) -> str:
    """Return the CSV, with the byte-order mark that Excel needs to read it as UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(map(_not_a_formula, _headers(board)))
    for row in board.rows:
        verdicts = (verdict or "" for verdict in _verdicts(board, row).values())
        writer.writerow([_not_a_formula(row.person), row.solved, *verdicts])
    return "\ufeff" + text.getvalue()


def scoreboard_json(board: Scoreboard) -> Iterator[str]:
    """Yield the JSON in pieces, since the cases of a whole class do not fit in memory."""
    head = document(
        problems=board.problems,
        scoreboard=[
            {"person": row.person, "solved": row.solved, "verdicts": _verdicts(board, row)}
            for row in board.rows
        ],
        unmatched=[_skipped_fields(each) for each in board.skipped if not each.problems],
        ambiguous=[_skipped_fields(each) for each in board.skipped if each.problems],
    )
    yield head.removesuffix("}\n")
    for key, submissions in (("results", board.best), ("other_results", board.others)):
        yield f', "{key}": ['
        yield from _json_items(submissions)
        yield "]"
    yield "}\n"


def _json_items(submissions: Iterable[GradedSubmission]) -> Iterator[str]:
    for index, graded in enumerate(submissions):
        own = {"person": graded.person, "worker": graded.worker}
        text = json.dumps(own | result_fields(graded.result), ensure_ascii=False)
        yield f", {text}" if index else text


def _headers(board: Scoreboard) -> list[str]:
    return ["person", "solved", *board.problems]


def _verdicts(board: Scoreboard, row: Row) -> dict[str, str | None]:
    found = {problem: graded.brief.verdict.value for problem, graded in row.best.items()}
    return {problem: found.get(problem) for problem in board.problems}


def _skipped_fields(file: SkippedFile) -> dict[str, object]:
    fields = {"person": file.person or None, "path": file.path, "reason": file.reason}
    return {**fields, "problems": file.problems} if file.problems else {**fields}


def _not_a_formula(name: str) -> str:
    """Quote a name that a spreadsheet would take for a formula."""
    is_formula = unicodedata.normalize("NFKC", name).lstrip().startswith(tuple("=+-@"))
    return f"'{one_line(name)}" if is_formula else one_line(name)
