"""Rewrites C++23's recursive lambdas, which need GCC 14 or clang 18, for any compiler.

`[&](this auto&& f, int n) { f(n); }` becomes `judge_recursive{[&](auto&& f, int n) { f(f, n); }}`,
and every line keeps its number.
"""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from judge.languages.calls.cpp.unit import parameters_of
from judge.workspace.outline import parse, text_of, tokens, walk

if TYPE_CHECKING:
    from tree_sitter import Node

_OWN_OBJECT = re.compile(rb"(\]\s*\(\s*)this(?=\s+(?:const\s+)?auto\b)")


def without_explicit_this(original: bytes) -> str:
    places = {match.end(1) for match in _OWN_OBJECT.finditer(original)}
    blanked = _OWN_OBJECT.sub(rb"\1    ", original)  # The parser does not know the word either.
    edits: list[tuple[int, int, bytes]] = []  # a place, the bytes to drop, and those to add
    for node in walk(parse("cpp", blanked.decode())) if places else ():
        declarator = node.type == "lambda_expression" and node.child_by_field_name("declarator")
        if declarator and (listed := parameters_of(declarator)):
            for place in places.intersection(range(declarator.start_byte, listed[0].start_byte)):
                edits += _edits(node, tokens(listed[0])[-1], place)
    for place, dropped, added in sorted(edits, reverse=True):
        original = original[:place] + added + original[place + dropped :]
    return original.decode()


def _edits(function: "Node", name: str, place: int) -> Iterator[tuple[int, int, bytes]]:
    """Yield the edits to one lambda, or none if it uses its own name other than in a call."""
    inner = list(walk(function.children[-1]))
    calls = [n for n in inner if n.type == "call_expression" and text_of(n, "function") == name]
    if len(calls) < sum(n.type == "identifier" and text_of(n) == name for n in inner):
        return
    yield function.start_byte, 0, b"judge_recursive{"
    yield place, len("this"), b""
    for arguments in (call.children[-1] for call in calls):
        has_more = any(each.type != "comment" for each in arguments.named_children)
        yield arguments.start_byte + 1, 0, (f"{name}, " if has_more else name).encode()
    yield function.end_byte, 0, b"}"
