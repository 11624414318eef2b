"""Corrects a table by the starter code, where a whole page brings it.

A few of the site's tables list the parameters in another order than the function takes them, or
show a string of digits without its quotes.
"""

import re

from judge.importers.texts.sites.programmers.columns import Rows

_LONGEST = 10_000
_SIGNATURE = re.compile(r"\bsolution ?\(([^()]{1,500})\)")
_RETURNS_STRING = re.compile(
    r"\b[Ss]tring solution ?\(|\bsolution ?\([^()]{0,500}\)(: String\b"
    r"""|[:\s{]{1,20}(var )?answer = (''|"");?\s{1,20}return answer\b)"""
)


def apply_starter(
    names: list[str], cells: Rows, code: str, notes: list[str]
) -> tuple[list[str], Rows]:
    """Return the names and the cells by column, result last, corrected by the starter code."""
    code = code[:_LONGEST]
    signature = _SIGNATURE.search(code)
    declared = signature[1] if signature else ""
    order = [word for word in re.findall(r"\w+", declared) if word in names[:-1]]
    if sorted(order) != sorted(set(names[:-1])) or len(order) != len(names) - 1:
        if len(names) > 2:
            notes.append(
                "the arguments are passed in the table's order; if the site's function takes "
                "another, import the whole page, or reorder the columns"
            )
    elif order != names[:-1]:
        notes.append("the columns were put in the order of the starter code's parameters")
        cells = [*(cells[names.index(name)] for name in order), cells[-1]]
        names = [*order, names[-1]]
    strings = re.findall(r"\b[Ss]tring (\w+) ?(?:,|$)", declared)
    is_string = [name in strings for name in names[:-1]] + [bool(_RETURNS_STRING.search(code))]
    for index, name in enumerate(names):
        if is_string[index] and all(re.fullmatch(r"-?[0-9.]+", cell) for cell in cells[index]):
            notes.append(f"{name} was read as text, as the starter code has it")
            cells[index] = [f'"{cell}"' for cell in cells[index]]
    return names, cells
