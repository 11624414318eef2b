"""Decides which columns of an examples table are the parameters, and which is the result."""

import re

from judge.importers.drafting import Unusable
from judge.importers.texts.page.site_problem import short_repr
from judge.importers.texts.sites.programmers.cells import looks_like_value

Rows = list[list[str]]
RESULT_NAMES = frozenset(
    ("result", "results", "return", "answer", "output", "결과", "출력", "정답", "반환값", "리턴")
)
TRANSPOSED_CORNERS = ("매개변수", "parameter")
_INDEX_NAMES = ("", "no", "no.", "#", "번호", "예", "예제", "예시", "입출력 예", "case", "example")
_COMMENTARY_NAMES = ("설명", "비고", "해설", "explanation", "note", "comment")
_INDEX = re.compile(r"(?:입출력 예|예[제시]?|ex)? ?#?([0-9]{1,4})[.)번]?")


def arrange_columns(rows: Rows, notes: list[str]) -> tuple[list[str], Rows]:
    """Return the names, then the cells by column. The result is last in both."""
    if rows[0][0].lower() in TRANSPOSED_CORNERS:
        rows = _transposed(rows)
    header = [cell.strip("*` ") for cell in rows[0]]
    if any(map(looks_like_value, header)):
        raise Unusable("the table has no header row; copy it too, as it names the parameters")
    body = [row for row in rows[1:] if row != rows[0]]
    if not body:
        raise Unusable(
            f"the table {short_repr(' | '.join(header))} has no examples below its header"
        )
    columns = [(name, list(cells)) for name, *cells in zip(header, *body, strict=True)]
    unused = []
    while len(columns) > 2 and columns[-1][0].lower() in _COMMENTARY_NAMES:
        unused.append(columns.pop()[0])
    if len(columns) > 2 and _is_index(*columns[0]):
        unused.append(columns.pop(0)[0])
    if unused:
        notes.append(f"left out as numbering or commentary: {', '.join(map(short_repr, unused))}")
    titles = [name for name, _ in columns]
    if titles[-1].lower() not in RESULT_NAMES and not RESULT_NAMES.isdisjoint(titles):
        raise Unusable(f"the column {short_repr(titles[-1])} follows the result; remove it")
    names = [_identifier(title, position) for position, title in enumerate(titles, 1)]
    return names, [cells for _, cells in columns]


def _transposed(rows: Rows) -> Rows:
    """Transpose a table that has a row per parameter, and a column or table per example."""
    tables: list[Rows] = []
    for row in rows:
        if row[0] == rows[0][0]:
            tables.append([])
        else:
            tables[-1].append(row)
    names = [row[0] for row in tables[0]]
    if len(names) < 2 or any([row[0] for row in table] != names for table in tables):
        raise Unusable("each 매개변수 table needs the same rows: the parameters, then the result")
    return [names, *(list(row) for table in tables for row in list(zip(*table, strict=True))[1:])]


def _is_index(name: str, cells: list[str]) -> bool:
    numbers = [match and int(match[1]) for match in map(_INDEX.fullmatch, cells)]
    return name.lower() in _INDEX_NAMES and numbers == list(range(1, len(cells) + 1))


def _identifier(title: str, position: int) -> str:
    """Make a parameter's name from a header. `캐시크기(cacheSize)` gives it in brackets."""
    inner = re.search(r"\((\w+)\)", title[:100])
    choices = (inner[1] if inner else "", "_".join(title[:100].split()))
    return next((name for name in choices if name.isidentifier()), f"column{position}")
