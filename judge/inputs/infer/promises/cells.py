"""Reads which values are a cell's row and column, and what is promised about such a cell."""

import re
from itertools import pairwise

from judge.inputs.infer.draft import Coordinates, DescriptionDraft
from judge.inputs.infer.sentence import Sentence
from judge.inputs.notation.expressions import literal

_FROM_ZERO = r"\(0, ?0\)|0행 0열|[행열좌][가-힣 ]{0,12} 0(?:번|에서)?부터|0-(?:indexed|based)"
_FROM_ONE = r"\(1, ?1\)|1행 1열|[행열좌][가-힣 ]{0,12} 1(?:번|에서)?부터|1-(?:indexed|based)"
_PLACE = r"좌표|위치|행.{0,12}열|\b(?:cell|position|coordinates|row and)"
_START = r"시작|출발|처음|\(([01]), ?\1\)|왼쪽 위|좌측 상단|start|top.left|initial"
_GOAL = (
    r"도착|목[표적]|\([NnRH](?: ?- ?1)?, ?[A-Za-z]|오른쪽 아래|우측 하단|goal|destination"
    r"|bottom.right"
)
_FREE = (
    r"(?:항상|언제나|반드시) ?(?:빈 ?[칸곳]|비어|평지|[01])[가-힣 ]*"
    r"|(?:always|guaranteed to be) (?:an? )?(?:empty|open|free|[01]\b)"
)


def grid_of(draft: DescriptionDraft) -> str:
    """Return the name of the first rectangular grid, or ""."""
    grids = (
        name
        for name, each in draft.variables.items()
        if len(each.shape) == 2 and each.mode != "ragged"
        if each.length and not each.length.args
    )
    return next(grids, "")


def read_coordinates(draft: DescriptionDraft) -> None:
    """Bound each pair of values that names a cell."""
    grid, statement = grid_of(draft), draft.statement
    board = re.search(r"\b([A-Z]) ?[x*] ?([A-Z])(?![A-Za-z])", statement.text)
    sizes = draft.variables[grid].shape if grid else board.groups() if board else ()
    if not sizes or not all(each in draft.variables or each.isdecimal() for each in sizes):
        return
    origins = [n for n, words in enumerate((_FROM_ZERO, _FROM_ONE)) if statement.says(words)]
    numbers = [n for n in draft.of_kind("int") if n not in (*draft.sizes, *sizes, grid)]
    found: list[Coordinates] = []
    for row, column in pairwise(numbers):
        a, b = draft.variables[row], draft.variables[column]
        is_named = statement.says(rf"\({row}(?:_i ?)?, ?{column}(?:_i ?)?\)")
        is_placed = a.line == b.line and re.search(_PLACE, draft.layout.clauses.get(row, ""))
        if a.shape != b.shape or not (is_named or is_placed) or row in sum(found, ()):
            continue
        is_sure = is_named and len(origins) == 1
        for first in dict.fromkeys((*origins, 1, 0)):
            form = "1 <= {} <= {}" if first else "0 <= {} < {}"
            rules = [form.format(*each) for each in zip((row, column), sizes, strict=True)]
            if all(map(draft.holds, rules)):
                for name, rule in zip((row, column), rules, strict=True):
                    if name not in draft.highs:
                        draft.add(rule, is_guess=not (is_sure and [first] == origins))
                found.append(Coordinates(row, column, first))
                break
    draft.coordinates = [each for each in found if not draft.variables[each.row].shape]


def read_free_cells(draft: DescriptionDraft, sentence: Sentence) -> None:
    """Read a promise such as "the start is always empty"."""
    grid, promise = grid_of(draft), re.search(_FREE, sentence.unread)
    if not (grid and promise):
        return
    corners = {"[0][0]": _START, "[-1][-1]": _GOAL}
    cells = [each.cell_of(grid) for each in draft.coordinates] or [
        grid + corner for corner, words in corners.items() if re.search(words, sentence.unread)
    ]
    first = int(not draft.statement.says(_FROM_ZERO))
    for row, column in re.findall(r"\((\d), ?(\d)\)", sentence.unread):
        cells.append(f"{grid}[{int(row) - first}][{int(column) - first}]")
    are_fixed = [fix_cell(draft, grid, cell, sentence) for cell in cells]
    if cells and all(are_fixed):
        sentence.mark_as_read(*promise.span())
        for place in re.finditer(r"\([^()]{3,14}\)", sentence.unread):
            sentence.mark_as_read(*place.span())


def fix_cell(draft: DescriptionDraft, grid: str, cell: str, sentence: Sentence | None) -> bool:
    """Guess that a cell always holds what it does in every sample, if that is one value."""
    add = sentence.guess if sentence else draft.add
    values = list(dict.fromkeys(draft.values[grid]))
    return len(values) <= 10 and any(add(f"{cell} == {literal(each)}") for each in values)
