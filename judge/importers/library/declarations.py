"""Reads the site's own signatures from a library's solutions, for the starter files."""

import os
import re
from collections.abc import Iterable
from typing import Any

from judge.model.problem import Source
from judge.workspace.outline import parse, text_of, walk

_GRAMMARS = {".py": "python", ".cpp": "cpp", ".cc": "cpp", ".java": "java"}
_FUNCTIONS = ("function_definition", "method_declaration", "constructor_declaration")
_CLASSES = ("class_definition", "class_declaration", "class_specifier")
_MODIFIERS = re.compile(r"^(?:(?:def|public|private|static|final|inline|explicit|@\w+) )+")


def with_declarations(function: dict[str, Any], solutions: Iterable[Source]) -> dict[str, Any]:
    """Return problem.yaml's `function` with the first declaration of each method, by language."""
    style = function.get("style", "function")
    owner = function.get("name", "") if style == "design" else "Solution"
    lines: dict[str, dict[str, str]] = {}
    for source in solutions:
        grammar = _GRAMMARS.get(os.path.splitext(source.main)[1].lower())
        # Python's own starter for `solution(…)` is the site's already.
        if grammar and not (grammar == "python" and style == "function"):
            for name, line in _declared_in(source.text, grammar, owner).items():
                lines.setdefault(name, {}).setdefault(grammar, line)

    def declared(method: dict[str, Any]) -> dict[str, Any]:
        found = lines.get(method.get("name", ""))
        return method | {"declarations": found} if found else method

    if style == "design":
        return function | {"methods": list(map(declared, function["methods"]))}
    return declared(function)


def _declared_in(text: str, grammar: str, owner: str) -> dict[str, str]:
    """Return by name the heading of each function in the class `owner`, or else at the top."""
    root = parse(grammar, text)
    owners = (n for n in walk(root, _CLASSES) if n.type in _CLASSES and text_of(n, "name") == owner)
    lines: dict[str, str] = {}
    for node in walk(next(owners, root), (*_FUNCTIONS, *_CLASSES)):
        if node.type in _FUNCTIONS and not node.has_error:
            ends = map(node.child_by_field_name, ("return_type", "parameters", "declarator"))
            heading = text.encode()[node.start_byte : next(filter(None, ends), node).end_byte]
            line = _MODIFIERS.sub("", " ".join(heading.decode().split()))
            line = re.sub(r"(?<=\() |,? (?=\))| (?=\()", "", line)
            if (name := re.search(r"(\w+)\(", line)) and not re.search(r"#|//|/\*", line):
                lines.setdefault(owner if name[1] == "__init__" else name[1], line)
    return lines
