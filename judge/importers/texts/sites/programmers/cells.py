"""Parses the cells of an examples table. Most are JSON; the rest are read with a note."""

import json
import math
import re
from typing import Any

from judge.importers.drafting import Unusable
from judge.importers.texts.page.site_problem import short_repr
from judge.model import bounds

# The closing quote is optional, so that a long line that lacks it is scanned only once.
STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"?|“[^“”]*[“”]?'
_MOST_CHARACTERS = 200_000  # in a column
_TOKEN = re.compile(STRING + r"|['‘][^'‘’]*['’]|[\[\],]|[^\[\],\s]+")
_VALUE_START = re.compile(r"""[\["“'‘]|[-−]?[0-9]|(?i:true|false)\b""")
_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")
_GROUPED = r"-?[0-9]{1,3}(?:,[0-9]{3})*"
_GROUPED_LIST = re.compile(rf"\[{_GROUPED}(?:, {_GROUPED})+\]")
_BARE_ITEM = re.compile(r"[^\[\],\s][^\[\],]*")
_WORDS = {"true": "true", "false": "false", "none": "null"}
_UNREADABLE = object()


def looks_like_value(cell: str) -> bool:
    return _VALUE_START.match(cell) is not None


def read_column(name: str, cells: list[str], notes: list[str]) -> list[Any]:
    """Parse a column as a whole: beside `abc`, the cell `123` is a string too."""
    if sum(map(len, cells)) > _MOST_CHARACTERS:
        raise Unusable(f"the column {name} is over the limit of {_MOST_CHARACTERS:,} characters")
    if "" in cells:
        raise Unusable(f'the column {name} has an empty cell; write "" for an empty string')
    plain = [cell.replace(",", "") if _THOUSANDS.fullmatch(cell) else cell for cell in cells]
    values = [_value(cell) for cell in plain]
    if _UNREADABLE in values:
        example = cells[values.index(_UNREADABLE)]
        values = [_with_quotes(cell, value) for cell, value in zip(cells, values, strict=True)]
        if _UNREADABLE in values or len({type(value) for value in values}) > 1:
            culprit = cells[values.index(_UNREADABLE)] if _UNREADABLE in values else example
            raise Unusable(
                f"{short_repr(culprit)} in the column {name} is not a value; "
                'write it out as JSON, such as 1000, "text" or [1, 2]'
            )
        notes.append(f"{name} has no quotes, as in {short_repr(example)}, and was read as text")
    elif plain != cells:
        example = next(cell for cell in cells if _THOUSANDS.fullmatch(cell))
        notes.append(f"{short_repr(example)} in {name} was read as one number")
    for cell in cells:
        if _GROUPED_LIST.fullmatch(cell) and re.search(",[0-9]", cell):
            notes.append(f"every comma of {short_repr(cell)} was taken to separate two numbers")
    return values


def _value(cell: str) -> Any:
    tokens = _TOKEN.findall(cell)
    depth = 0
    for token in tokens:
        depth += (token == "[") - (token == "]")
        if depth > bounds.NESTING:
            raise Unusable(bounds.TOO_DEEP)
    if any(token.startswith("{") for token in tokens):
        return _UNREADABLE  # The site has no such type.
    try:
        text = " ".join(map(_as_json, tokens))
        return json.loads(text, strict=False, parse_float=_finite, parse_constant=_finite)
    except ValueError:
        return _UNREADABLE


def _as_json(token: str) -> str:
    if len(token) > 1 and token[0] in "“'‘" and token[-1] in "“”'’":
        inner = token[1:-1]
        return f'"{inner}"' if "\\" in inner else json.dumps(inner)
    if token.startswith('"'):
        return token
    return _WORDS.get(token.lower(), token.replace("−", "-"))


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _with_quotes(cell: str, value: Any) -> Any:
    """Read the cell as a string or an array of strings, unless it is damaged or shortened."""
    if re.search('["“”]', cell) or cell[0] in "'‘":
        return value
    if not cell.startswith("["):
        return _UNREADABLE if re.fullmatch(r"[0-9]+(, ?[0-9]+)+", cell) else cell
    is_numeric = re.search(r"[^\W\d_]", cell) is None
    if value is _UNREADABLE and (is_numeric or re.search(r"\.\.\.|…|'|생략", cell)):
        return _UNREADABLE
    return _value(_BARE_ITEM.sub(lambda item: json.dumps(item[0].rstrip()), cell))
