"""Parses YAML text into events. Those of a file are cached, as PyYAML is slow to import."""

import re
from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from judge.model import bounds
from judge.model.errors import BadFile
from judge.workspace.files.cache import Cache, default_folder, key_of

Kind = Literal["scalar", "alias", "list", "mapping", "end"]
_KINDS: dict[str, Kind] = {
    "ScalarEvent": "scalar", "AliasEvent": "alias", "SequenceStartEvent": "list",
    "MappingStartEvent": "mapping", "SequenceEndEvent": "end", "MappingEndEvent": "end",
}  # fmt: skip


class Event(Struct, frozen=True, array_like=True):
    """A scalar, an alias, or the start or end of a list or mapping."""

    kind: Kind
    start: tuple[int, int]  # the line and the column, from 0
    end: tuple[int, int]
    anchor: str | None
    value: str
    style: str  # of a scalar: its quote, `|`, `>` or nothing


def cached_events(text: str, path: str) -> Iterator[Event]:
    """Yield what `events` does. They are kept only if the caller takes them all."""
    cache, key = Cache(default_folder()), key_of("yaml", Event.__struct_fields__, text.encode())
    if known := cache.get(key, list[Event]):
        yield from known
        return
    parsed = []
    for event in events(text, path):
        parsed.append(event)
        yield event
    cache.put(key, parsed)


def events(text: str, path: str) -> Iterator[Event]:
    """Yield the events one by one, so that the caller can stop at a limit. Raises BadFile."""
    import yaml

    try:
        parsed: Iterator[Any] = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        for each in parsed:
            if kind := _KINDS.get(type(each).__name__):
                start, end = ((mark.line, mark.column) for mark in (each.start_mark, each.end_mark))
                value, style = (each.value, each.style or "") if kind == "scalar" else ("", "")
                yield Event(kind, start, end, getattr(each, "anchor", None), value, style)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        lines = text.split("\n")
        index = min(mark.line if mark else 0, len(lines) - 1)
        raise BadFile(path, _syntax_advice(lines[index], error.problem or ""), index + 1) from None
    except yaml.YAMLError:
        raise BadFile(path, "holds characters that YAML does not allow; is it text?") from None


def _syntax_advice(line: str, problem: str) -> str:
    if "nesting depth" in problem:  # The parser's look-ahead met its own limit before ours.
        return bounds.TOO_DEEP
    if re.match(r" *\t", line):
        return "a tab is used for indentation; use spaces"
    if re.search(r"[\[{].*\w\[\]", line):
        return f'{problem}; put quotes around a type with brackets, as in "int[]"'
    return f"{problem}; check the indentation, and put quotes around text that holds : # [ or {{"
