"""Parses users' source with tree-sitter, which takes 20 ms to load: call it on a cache miss."""

import os
from collections.abc import Collection, Iterator
from importlib import import_module
from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Node

_GRAMMARS = {".py": "python", ".java": "java"} | dict.fromkeys(
    (".js", ".cjs", ".mjs"), "javascript"
)


def parse(grammar: str, text: str) -> "Node":
    """Return the syntax tree. Broken code still gives one, with ERROR nodes in it."""
    from tree_sitter import Language, Parser

    language = Language(import_module(f"tree_sitter_{grammar}").language())
    return Parser(language).parse(text.encode()).root_node


def walk(root: "Node", closed: Collection[str] = ()) -> Iterator["Node"]:
    """Yield the nodes below `root` in source order, without entering those of a `closed` type."""
    pending = root.children[::-1]
    while pending:
        node = pending.pop()
        yield node
        if node.type not in closed:
            pending += node.children[::-1]


def text_of(node: "Node | None", field: str = "") -> str:
    """Return the source of a node or of one of its fields; empty if there is none."""
    if node and field:
        node = node.child_by_field_name(field)
    return (node.text or b"").decode(errors="replace") if node else ""


def tokens(root: "Node") -> list[str]:
    """Return the code's tokens without its comments."""
    return [text_of(n) for n in walk(root) if not n.child_count and "comment" not in n.type]


def names_before_parentheses(words: list[str]) -> set[str]:
    """Return the names that these tokens call or define as functions."""
    return {word for word, after in pairwise(words) if after == "(" and word.isidentifier()}


def starts_a_program(name: str, text: str) -> bool:
    """Whether the file has a `main` function, or Python's `__main__` guard."""
    # The other languages are close enough to C++ for its grammar to tell code from comments.
    words = tokens(parse(_GRAMMARS.get(os.path.splitext(name)[1].lower(), "cpp"), text))
    return "__main__" in words or "main" in names_before_parentheses(words)
