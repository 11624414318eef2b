"""Chooses the edits that `hint` tries on a solution, and that `verify` makes to a reference."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from judge.diagnosis.edits.edit_candidates import Kind, changes_of
from judge.diagnosis.edits.syntax import Code, ancestors
from judge.workspace.outline import text_of

_MAIN_GUARD = re.compile(r"(__name__|require\.main) *==")


class SourceEdit(NamedTuple):
    """New text for one node of a source file."""

    node: Node
    new: str
    cost: float
    indent: int | None = None  # the column that a whole statement moves to

    @property
    def line(self) -> int:
        return self.node.start_point.row + 1

    @property
    def raises_a_size(self) -> bool:
        """Whether it raises a number that may be an array's length."""
        old = text_of(self.node).strip()
        return old.isdecimal() and self.new.isdecimal() and 10 <= int(old) < int(self.new)

    def applied(self, data: bytes, start: int = 0, end: int | None = None) -> str:
        """Return the file's bytes from `start` to `end`, with this edit made."""
        before, after = data[start : self.node.start_byte], data[self.node.end_byte : end]
        if self.indent is not None:
            column = self.node.start_point.column
            space = before[-1:] if column else b" "  # a tab, if the line is indented with them
            before = before[: len(before) - column] + space * self.indent
        return before.decode() + self.new + after.decode()


def edits_for_mutation(code: Code) -> list[SourceEdit]:
    """Return the edits that a problem's cases ought to catch, by line. Long shots are left out."""
    edits: dict[str, SourceEdit] = {}  # by the text that results
    for node, new, cost, kind in changes_of(code):
        if kind is not Kind.OTHER and not _is_boilerplate(node):
            edit = SourceEdit(node, new, cost)
            edits.setdefault(edit.applied(code.data), edit)
    return sorted(edits.values(), key=lambda edit: edit.line)


def _is_boilerplate(node: Node) -> bool:
    """Whether a node is in a type annotation, or is the `==` of `__name__ == "__main__"`."""
    is_guard = not node.is_named and _MAIN_GUARD.match(text_of(node.parent))
    return bool(is_guard) or any(each.type == "type" for each in ancestors(node))


def edits_for_hint(code: Code, expected: str, may_overflow: bool) -> list[SourceEdit]:
    """Return the edits to one line that may fix a solution, the cheapest first."""
    changes = changes_of(code, expected, may_overflow)
    edits: dict[tuple[Node, str], SourceEdit] = {}
    for node, new, cost, kind in sorted(changes, key=lambda change: change[2]):
        is_one_line = node.start_point.row == node.end_point.row
        if kind is not Kind.STATEMENT and is_one_line and new != text_of(node):
            edits.setdefault((node, new), SourceEdit(node, new, cost))
    moves = _indentations(code) if code.grammar == "python" else ()
    return sorted([*edits.values(), *moves], key=lambda edit: edit.cost)


def _indentations(code: Code) -> Iterator[SourceEdit]:
    """Move a block's last statement out of it, or the statement after a block into it."""
    for block in (node for node in code.nodes if node.type == "block" and node.parent):
        statements = [each for each in block.named_children if each.type != "comment"]
        if not (statements and (owner := block.parent)):
            continue
        moves = [(statements[-1], owner.start_point.column)] if len(statements) > 1 else []
        if (after := owner.next_named_sibling) and after.type.endswith("_statement"):
            moves.append((after, statements[0].start_point.column))
        for node, column in moves:
            row = node.start_point.row
            if code.lines[row].strip().startswith(text_of(node)):
                yield SourceEdit(node, text_of(node), 2.2, column)
