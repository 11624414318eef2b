"""Writes many edits into one program, so that they share a build. The environment chooses one.

An edit point is a simple statement or an expression that can be switched at run time. If point 3
is `total += i`, and edit 7 makes it `total -= i`, the program has

    if judge_at(3):
        if judge_edit == 7: total -= i
    else: total += i

With no point chosen, `judge_at` names each point on stderr when it is first reached.
"""

import re
from collections.abc import Mapping, Sequence

from tree_sitter import Node

from judge.diagnosis.edits.source_edits import SourceEdit
from judge.diagnosis.edits.syntax import Code, ancestors
from judge.workspace.outline import text_of

REACHED = re.compile(rb"judge-point (\d+);")
_MARK = re.compile(r"/\*judge-(edit|point) (\d+)\*/")
_STATEMENTS = ("expression_statement", "return_statement", "break_statement", "continue_statement")
_BRANCHES = ("if_statement", "elif_clause", "while_statement", "do_statement", "for_statement")
_PRELUDES = {
    "python": """import os as judge_os
judge_point, judge_edit = (int(judge_os.environ[n]) for n in ("JUDGE_POINT", "JUDGE_EDIT"))
judge_seen = set()
def judge_at(point):
    if judge_point < 0 and point not in judge_seen:
        judge_seen.add(point)
        judge_os.write(2, b"judge-point %d;" % point)
    return point == judge_point
""",
    "javascript": """;const judge_process = globalThis.process, judge_seen = [];
const judge_point = +judge_process.env.JUDGE_POINT, judge_edit = +judge_process.env.JUDGE_EDIT;
function judge_at(point) {
  if (judge_point < 0 && !judge_seen[point]) judge_process.stderr.write(`judge-point ${point};`);
  judge_seen[point] = true;
  return point === judge_point;
}
""",
    # The flag -O0 would need a precompiled header of its own, and the pragma does not.
    "cpp": """#include <stdio.h>
#include <stdlib.h>
#pragma GCC optimize("O0")
static int judge_point = -2, judge_edit;
static char judge_seen[POINTS];
static int judge_at(int point) {
  if (judge_point == -2)
    judge_point = atoi(getenv("JUDGE_POINT")), judge_edit = atoi(getenv("JUDGE_EDIT"));
  if (judge_point < 0 && !judge_seen[point])
    judge_seen[point] = 1, fprintf(stderr, "judge-point %d;", point);
  return point == judge_point;
}
""",
    "java": """
class JudgeHint {
  static final int judge_point = Integer.parseInt(System.getenv("JUDGE_POINT"));
  static final int judge_edit = Integer.parseInt(System.getenv("JUDGE_EDIT"));
  static final boolean[] seen = new boolean[POINTS];
  static boolean judge_at(int point) {
    if (judge_point < 0 && !seen[point]) System.err.print("judge-point " + point + ";");
    seen[point] = true;
    return point == judge_point;
  }
}
""",
}


def edit_points_of(code: Code) -> dict[Node, int]:
    """Return the edit points, each with its number."""
    points = (node for node in code.nodes if _is_edit_point(code, node))
    return {node: number for number, node in enumerate(points)}


def edit_point_of(edit: SourceEdit, points: Mapping[Node, int]) -> Node | None:
    """Return the innermost point that holds an edit. Without one, it needs a build of its own."""
    if edit.indent is not None:
        return None
    return next((each for each in (edit.node, *ancestors(edit.node)) if each in points), None)


def marks_at(text: str, line_numbers: Sequence[str]) -> set[tuple[str, int]]:
    """Return what these lines of a switchable program belong to, such as ("edit", 7)."""
    rows = text.split("\n")
    marks = (_MARK.findall("\n".join(rows[: int(number)])) for number in line_numbers)
    return {(found[-1][0], int(found[-1][1])) for found in marks if found}


def write(code: Code, points: Mapping[Node, int], edits: Mapping[int, SourceEdit]) -> str:
    """Return the source with a switch at each of these points, holding these numbered edits."""
    by_point: dict[Node | None, dict[int, SourceEdit]] = {}
    for number, edit in edits.items():
        by_point.setdefault(edit_point_of(edit, points), {})[number] = edit
    pending = sorted(points, key=lambda node: (node.start_byte, -node.end_byte), reverse=True)

    def rewrite(start: int, end: int) -> str:
        pieces = []
        while pending and pending[-1].start_byte < end:
            point = pending.pop()
            pieces.append(code.data[start : point.start_byte].decode())
            original = rewrite(point.start_byte, point.end_byte)
            pieces.append(_switch(code, point, points[point], original, by_point.get(point, {})))
            start = point.end_byte
        return "".join(pieces) + code.data[start:end].decode()

    prelude = _PRELUDES[code.grammar].replace("POINTS", str(max(points.values(), default=0) + 1))
    if code.grammar == "java":
        return rewrite(0, len(code.data)) + prelude
    first = ("comment", "preproc_include", "future_import_statement", "hash_bang_line")
    body = (n for n in code.root.children if n.type not in first and not _is_docstring(n))
    start = next(body, code.root).start_byte
    return f"{code.data[:start].decode()}\n{prelude}{rewrite(start, len(code.data))}"


def _switch(
    code: Code, point: Node, number: int, original: str, edits: Mapping[int, SourceEdit]
) -> str:
    owner = "JudgeHint." if code.grammar == "java" else ""
    guard, plain, mark = f"{owner}judge_at({number})", text_of(point), f"\n/*judge-point {number}*/"
    options = [
        (f"{owner}judge_edit == {n}", edit.applied(code.data, point.start_byte, point.end_byte), n)
        for n, edit in edits.items()
    ]
    if code.grammar == "python" and point.type in _STATEMENTS:
        indent = "\n" + _indent_of(code, point)
        chain = "".join(f"{indent} if {test}: {text}" for test, text, _ in options)
        return f"if {guard}:{chain or ' pass'}{indent}else: {original}"
    if code.grammar == "python":
        chain = "".join(f"({text}) if {test} else " for test, text, _ in options)
        return f"(({chain}({plain})) if {guard} else ({original}))"
    if point.type in _STATEMENTS:
        chain = "".join(f"\n/*judge-edit {n}*/if ({t}) {{{text}}} else" for t, text, n in options)
        return f"{{{mark}if ({guard}) {{{chain}{mark}{{{plain}}}}} else {{{original}}}}}"
    chain = "".join(f"\n/*judge-edit {n}*/{test} ? ({text}) :" for test, text, n in options)
    return f"({mark}{guard} ? ({chain}{mark}({plain})) : ({original}))"


def _is_edit_point(code: Code, node: Node) -> bool:
    if not (parent := node.parent) or node.has_error or _is_docstring(node):
        return False
    if node.type in _STATEMENTS:
        if code.grammar == "python":  # An `if` can only take the place of a whole line.
            after = node.next_named_sibling
            is_shared = after and after.type != "comment" and _indent_of(code, after).strip()
            return not (is_shared or _indent_of(code, node).strip())
        return parent.type not in ("translation_unit", "for_statement", "switch_rule")
    if parent.type in _BRANCHES:
        fields = ["condition", "right", "increment"]
        if code.grammar == "cpp":
            fields.append("update")
        # Java knows that `while (true)` never ends, and may need to.
        is_constant = text_of(node).strip("();") in ("true", "")
        return not is_constant and node in map(parent.child_by_field_name, fields)
    if parent.type in ("init_declarator", "variable_declarator"):
        is_list = node.type in ("initializer_list", "argument_list", "array_initializer")
        if is_list or "lambda" in node.type or parent.child_by_field_name("value") != node:
            return False
        is_local = any(each.type == "compound_statement" for each in ancestors(node))
        is_fixed = re.match(r"(static|const)", text_of(parent.parent)) or "string" in node.type
        return code.grammar != "cpp" or (is_local and not is_fixed)
    return False


def _indent_of(code: Code, node: Node) -> str:
    return code.data[node.start_byte - node.start_point.column : node.start_byte].decode()


def _is_docstring(node: Node) -> bool:
    return node.type == "expression_statement" and node.children[0].type == "string"
