"""Reads YAML into a tree of strings with line numbers. The caller gives each scalar its type."""

import os
import textwrap
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from judge.model import bounds
from judge.model.errors import BadFile
from judge.workspace.files.names import nearest
from judge.workspace.files.text import read_text
from judge.workspace.files.yaml_events import Event, cached_events, events

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class _Written(NamedTuple):
    """A scalar's parser event, and the lines of its file."""

    event: Event
    file_lines: list[str]


class Node:
    """A YAML scalar, list or mapping. Each reading method raises BadFile with the line."""

    def __init__(self, path: str, line: int, value: "str | list[Node] | dict[str, Node] | None"):
        self.path, self.line, self.value = path, line, value
        self.key, self.key_line = "the file", line
        self.written: _Written | None = None  # of a scalar
        self.weight = 1  # values below this one, with aliases expanded

    def error(self, cause: str) -> BadFile:
        return BadFile(self.path, cause, self.line)

    def wrong(self, wanted: str) -> BadFile:
        found = "a list" if isinstance(self.value, list) else "a mapping"
        if self.value is None or isinstance(self.value, str):
            found = repr(self.value[:60]) if self.value else "empty"
        return self.error(f"{self.key} must be {wanted}, not {found}")

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.wrong("text")
        return self.value

    def lines(self) -> tuple[str, int]:
        """Return a text as if it had been written below `|`, and the number of its first line.

        Without that sign YAML joins the lines, and drops a `# comment`.
        """
        text = self.text()
        if self.written is None:
            return text, self.line
        event, file_lines = self.written
        (first_line, start), (last_line, end) = event.start, event.end
        lines = file_lines[first_line : last_line + 1]
        if event.style == "|":
            return text, self.line + 1
        if event.style == ">":
            return textwrap.dedent("\n".join(lines[1 : None if end else -1])), self.line + 1
        quote = len(event.style)
        after, lines[-1] = lines[-1][end:], lines[-1][: end - quote]
        indent = min((len(x) - len(x.lstrip()) for x in lines[1:] if x.strip()), default=0)
        written = "\n".join([lines[0][start + quote :], *(x[indent:] for x in lines[1:])])
        if written.split() != text.split():  # It has escapes, which say where its lines end.
            return text, self.line
        return written + (after if after.lstrip().startswith("#") else ""), self.line

    def flag(self) -> bool:
        return _FLAGS[self.choice(_FLAGS)]

    def choice(self, choices: Collection[str]) -> str:
        if not isinstance(self.value, str) or self.value.lower() not in choices:
            raise self.wrong("one of " + ", ".join(choices))
        return self.value.lower()

    def items(self) -> "list[Node]":
        """Return the items of a list. A single value counts as a list of one."""
        if not isinstance(self.value, list):
            return [] if self.value is None else [self]
        for item in self.value:
            item.key = f"each item of {self.key}"
        return self.value

    def texts(self) -> tuple[str, ...]:
        return tuple(item.text() for item in self.items())

    def mapping(self) -> "dict[str, Node]":
        if self.value is None:
            return {}
        if not isinstance(self.value, dict):
            raise self.wrong("`key: value` lines")
        return self.value

    def fields(self, known: Collection[str], required: Collection[str] = ()) -> "dict[str, Node]":
        """Return the entries that have a value, by lower-case key. Unknown keys are refused."""
        found: dict[str, Node] = {}
        for key, node in self.mapping().items():
            if key.lower() not in known:
                cause = f"unknown key {key[:60]!r}; the nearest is {nearest(key, known)!r}"
                raise BadFile(self.path, cause, node.key_line)
            if key.lower() in found:
                raise BadFile(self.path, f"the key {key!r} is repeated", node.key_line)
            found[key.lower()] = node
        found = {key: node for key, node in found.items() if node.value is not None}
        for key in required:
            if key not in found:
                raise self.error(f"{self.key} needs a value for {key!r}")
        return found


def check_format(fields: dict[str, Node]) -> None:
    node = fields.get("format")
    if node and node.text() != "1":
        raise node.error(f"format {node.text()[:20]} is unknown; this judge reads format 1")


def load(path: str | os.PathLike[str]) -> Node:
    text = read_text(path, bounds.SPEC_BYTES, "a YAML file")
    return _Composer(text, str(path), cached_events).document()


def parse(text: str, path: str) -> Node:
    return _Composer(text, path, events).document()


class _Composer:
    """Builds nodes from parser events, since PyYAML's own composer has no limits."""

    def __init__(self, text: str, path: str, parser: Callable[[str, str], Iterator[Event]]) -> None:
        text = text.replace("\u00a0", " ")  # as text copied from a web page has them
        self._events = parser(text, path)
        self._path, self._lines = path, text.split("\n")
        self._anchors: dict[str, Node] = {}
        self._values = 0

    def document(self) -> Node:
        roots = [self._node(event, 0) for event in self._events]
        roots = [root for root in roots if root.value is not None]
        if len(roots) > 1:
            raise roots[1].error("a second YAML document begins here; keep one")
        return roots[0] if roots else Node(self._path, 1, None)

    def _node(self, event: Event, depth: int) -> Node:
        node = Node(self._path, event.start[0] + 1, None)
        before = self._values
        if depth > bounds.NESTING:
            raise node.error(bounds.TOO_DEEP)
        if event.kind == "alias":
            if event.anchor not in self._anchors:
                raise node.error(f"*{event.anchor} names no anchor; put quotes around it")
            node.value = self._anchors[event.anchor].value
            self._values += self._anchors[event.anchor].weight
        elif event.kind == "scalar":
            is_null = not event.style and event.value in ("", "~", "null")
            node.written = _Written(event, self._lines)
            node.value = None if is_null else event.value
        else:
            children = []
            while (child := next(self._events)).kind != "end":
                children.append(self._node(child, depth + 1))
            node.value = children if event.kind == "list" else _paired(children)
        self._values += 1
        if self._values > bounds.YAML_VALUES:
            limit = f"the limit of {bounds.YAML_VALUES:,} values"
            raise node.error(f"with its aliases expanded, the file passes {limit}")
        node.weight = self._values - before
        if event.anchor:
            self._anchors.setdefault(event.anchor, node)
        return node


def _paired(children: list[Node]) -> dict[str, Node]:
    merged: dict[str, Node] = {}
    own: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        key.key = "a key"
        value.key, value.key_line = key.text(), key.line
        if value.key in own:
            raise key.error(f"the key {value.key!r} is repeated")
        if value.key == "<<":
            merged.update(value.mapping())
        else:
            own[value.key] = value
    return merged | own
