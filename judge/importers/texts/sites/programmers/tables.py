"""Splits a pasted table into cells, whatever separates them."""

import html
import re
from collections.abc import Callable, Iterator, Sequence

from judge.importers.drafting import Unusable
from judge.importers.texts.convert.document import label
from judge.importers.texts.page.samples import has_korean
from judge.importers.texts.page.site_problem import check_sample_count, short_repr
from judge.importers.texts.sites.programmers.cells import STRING, looks_like_value
from judge.importers.texts.sites.programmers.columns import RESULT_NAMES, TRANSPOSED_CORNERS, Rows

_MOST_COLUMNS = 30
_LONGEST_HEADER = 1000
_RULE = re.compile(r"[\s|:+=-]*")
_PIECE = re.compile(STRING + r"|\\\||[\[\]|]| +")
_MARKDOWN_ESCAPE = re.compile(r"\\([\[\]*_|#~<>])")
_NAME = re.compile(r"[A-Za-z_]\w*")
_Splitter = Callable[[str], list[str]]


def table_starts(lines: Sequence[str], needs_result: bool) -> Iterator[int]:
    """Yield the indexes of the lines that read as a header row."""
    resume = 0
    for index, line in enumerate(lines):
        if index < resume or len(line) > _LONGEST_HEADER or _RULE.fullmatch(line):
            continue
        if names := _stacked_header(lines, index):
            resume = names[-1] + 1
            yield index
            continue
        split = _splitter(line)
        cells = [label(cell).lower() for cell in split(line)]
        is_known = not RESULT_NAMES.isdisjoint(cells[1:]) or cells[0] in TRANSPOSED_CORNERS
        if split is _at_spaces:  # Any sentence splits at spaces, so more evidence is needed.
            is_known = is_known and not line.rstrip().endswith((".", ":"))
            if is_known and len(cells) > 1 and (cells[-1] in RESULT_NAMES or "  " in line.strip()):
                yield index
        elif len(cells) > 1 and (is_known or not needs_result):
            yield index


def table_at(lines: Sequence[str], start: int) -> Rows:
    """Return the rows of the table that starts at this line, the header first."""
    if names := _stacked_header(lines, start):
        return _stacked_table([lines[index].strip() for index in names], lines[names[-1] + 1 :])
    split = _splitter(lines[start])
    rows = [split(lines[start])]
    width = len(rows[0])
    if width > _MOST_COLUMNS:
        raise Unusable(f"the table has more than the limit of {_MOST_COLUMNS} columns")
    for line in _unwrapped(lines[start + 1 :]):
        cells = split(line)
        if split is _at_spaces and len(cells) != width:
            cells = _split_outside_values(line.strip(), lambda piece: piece.startswith(" "))
        is_row = any(map(looks_like_value, cells)) and not _is_prose(cells[0], line, split)
        # With single spaces, only its shape tells a row that lacks quotes from the text below.
        is_bare = line.lstrip().startswith(('"', "[")) or (line.isascii() and line == line.lower())
        is_shaped = is_bare and not line.rstrip().endswith((".", ":"))
        has_separators = split is not _at_spaces or "  " in line.strip()
        if len(cells) == width and (is_row or is_shaped or has_separators):
            rows.append(cells)
            check_sample_count(len(rows) - 1)
        elif is_row or (len(cells) > 1 and split is not _at_spaces and not has_korean(line)):
            raise Unusable(
                f"the row {short_repr(line.strip())} does not have the header's {width} cells; "
                "put one tab or | between cells"
            )
        else:
            break
    return rows


def _is_prose(first_cell: str, line: str, split: _Splitter) -> bool:
    is_labelled = re.fullmatch(r"(예제?|ex) ?#?\d+", first_cell) is not None
    is_split = split is not _at_spaces and ("\t" in line or "|" in line)
    return not is_split and not is_labelled and has_korean(re.sub(STRING, "", line))


def _splitter(header: str) -> _Splitter:
    return _at_pipes if "|" in header else _at_tabs if "\t" in header.strip() else _at_spaces


def _at_tabs(line: str) -> list[str]:
    return [cell.strip() for cell in re.split(r"\t+", line.strip())]


def _at_spaces(line: str) -> list[str]:
    line = line.strip().replace("\t", "  ")
    gap = "  " if "  " in re.sub(STRING, "", line) else " "
    return _split_outside_values(line, lambda piece: piece.startswith(gap))


def _at_pipes(line: str) -> list[str]:
    inner = line.strip().lstrip("> ").removeprefix("|").removesuffix("|")
    cells = _split_outside_values(inner, lambda piece: piece == "|")
    return [_without_markdown(cell) for cell in cells]


def _without_markdown(cell: str) -> str:
    if len(cell) > 2 and cell[0] == cell[-1] == "`":
        return cell.strip("`").strip().replace("\\|", "|")
    if not cell.startswith('"'):
        cell = re.sub(r"<br ?/?>", " ", cell)
    if cell.lstrip("\\[").startswith("&quot;"):
        cell = html.unescape(cell)
    return _MARKDOWN_ESCAPE.sub(r"\1", cell)


def _split_outside_values(line: str, is_gap: Callable[[str], bool]) -> list[str]:
    cells = []
    start = depth = 0
    for piece in _PIECE.finditer(line):
        depth += (piece[0] == "[") - (piece[0] == "]")
        if depth <= 0 and is_gap(piece[0]):
            cells.append(line[start : piece.start()].strip())
            start = piece.end()
            if len(cells) > _MOST_COLUMNS:
                break
    return [*cells, line[start:].strip()]


def _unwrapped(lines: Sequence[str]) -> Iterator[str]:
    """Yield the lines without blanks and rules, joining an array that spans lines."""
    held: list[str] = []
    depth = 0
    for line in lines:
        if not _RULE.fullmatch(line) and not line.startswith("```"):
            bare = re.sub(STRING, "", line)
            depth += bare.count("[") - bare.count("]")
            held.append(line.strip(" ") if held else line)
            if depth <= 0:
                yield " ".join(held)
                held, depth = [], 0
    if held:
        yield " ".join(held)


def _stacked_header(lines: Sequence[str], start: int) -> list[int]:
    """Return the indexes of the header's lines, if each cell is on a line of its own."""
    names = []
    for index in range(start, min(start + 2 * _MOST_COLUMNS, len(lines))):
        if name := lines[index].strip():
            if len(name) > 100 or not _NAME.fullmatch(name):
                break
            names.append(index)
    while names and lines[names[-1]].strip().lower() not in RESULT_NAMES:
        names.pop()
    return names if len(names) > 1 else []


def _stacked_table(names: list[str], lines: Sequence[str]) -> Rows:
    cells = []
    for line in _unwrapped(lines):
        if has_korean(re.sub(STRING, "", line)):
            break
        cells.append(line.strip())
    width = len(names)
    if len(cells) % width:
        raise Unusable(
            f"{len(cells)} cells do not fill rows of {width}; put each row on one line, "
            "with a tab or | between cells"
        )
    check_sample_count(len(cells) // width)
    return [names, *(cells[index : index + width] for index in range(0, len(cells), width))]
