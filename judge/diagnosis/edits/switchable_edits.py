"""Writes many edits into one program, which the environment tells which of them to run.

A site is a simple statement or an expression that can be switched at run time. Each is guarded by
`judge_at(site)`. With no site chosen, that also names each site on stderr when it is first reached.
"""

import re
from collections.abc import Mapping, Sequence

from tree_sitter import Node

from judge.diagnosis.edits.line_edits import Edit
from judge.diagnosis.edits.syntax import Code, ancestors
from judge.workspace.outline import text_of

REACHED = re.compile(rb"judge-site (\d+);")
_MARK = re.compile(r"/\*judge-(edit|site) (\d+)\*/")
_STATEMENTS = ("expression_statement", "return_statement", "break_statement", "continue_statement")
_BRANCHES = ("if_statement", "elif_clause", "while_statement", "do_statement", "for_statement")
_PRELUDES = {
    "python": """import os as judge_os
judge_site, judge_edit = (int(judge_os.environ[n]) for n in ("JUDGE_SITE", "JUDGE_EDIT"))
judge_seen = set()
def judge_at(site):
    if judge_site < 0 and site not in judge_seen:
        judge_seen.add(site)
        judge_os.write(2, b"judge-site %d;" % site)
    return site == judge_site
""",
    "javascript": """;const judge_process = globalThis.process, judge_seen = [];
const judge_site = +judge_process.env.JUDGE_SITE, judge_edit = +judge_process.env.JUDGE_EDIT;
function judge_at(site) {
  if (judge_site < 0 && !judge_seen[site]) judge_process.stderr.write(`judge-site ${site};`);
  judge_seen[site] = true;
  return site === judge_site;
}
""",
    # The flag -O0 would need a precompiled header of its own, and the pragma does not.
    "cpp": """#include <stdio.h>
#include <stdlib.h>
#pragma GCC optimize("O0")
static int judge_site = -2, judge_edit;
static char judge_seen[SITES];
static int judge_at(int site) {
  if (judge_site == -2)
    judge_site = atoi(getenv("JUDGE_SITE")), judge_edit = atoi(getenv("JUDGE_EDIT"));
  if (judge_site < 0 && !judge_seen[site])
    judge_seen[site] = 1, fprintf(stderr, "judge-site %d;", site);
  return site == judge_site;
}
""",
    "java": """
class JudgeHint {
  static final int judge_site = Integer.parseInt(System.getenv("JUDGE_SITE"));
  static final int judge_edit = Integer.parseInt(System.getenv("JUDGE_EDIT"));
  static final boolean[] seen = new boolean[SITES];
  static boolean judge_at(int site) {
    if (judge_site < 0 && !seen[site]) System.err.print("judge-site " + site + ";");
    seen[site] = true;
    return site == judge_site;
  }
}
""",
}


def environment(site: int = -1, edit: int = -1) -> dict[str, str]:
    return {"JUDGE_SITE": str(site), "JUDGE_EDIT": str(edit)}


def sites_of(code: Code) -> dict[Node, int]:
    """Return the sites, each with its number."""
    return {node: n for n, node in enumerate(each for each in code.nodes if _is_site(code, each))}


def site_of(edit: Edit, sites: Mapping[Node, int]) -> Node | None:
    if edit.indent is not None:
        return None
    return next((each for each in (edit.node, *ancestors(edit.node)) if each in sites), None)


def culprits(schema: str, lines: Sequence[int]) -> set[tuple[str, int]]:
    """Return the ("edit" or "site", number) that each of these lines of a schema belongs to."""
    rows = schema.split("\n")
    marks = (_MARK.findall("\n".join(rows[:line])) for line in lines)
    return {(found[-1][0], int(found[-1][1])) for found in marks if found}


def write_schema(code: Code, sites: Mapping[Node, int], edits: Mapping[int, Edit]) -> str:
    """Return the source with these sites guarded, and these numbered edits written into them."""
    by_site: dict[Node | None, dict[int, Edit]] = {}
    for number, edit in edits.items():
        by_site.setdefault(site_of(edit, sites), {})[number] = edit
    pending = sorted(sites, key=lambda node: (node.start_byte, -node.end_byte), reverse=True)

    def written(start: int, end: int) -> str:
        pieces = []
        while pending and pending[-1].start_byte < end:
            site = pending.pop()
            pieces.append(code.data[start : site.start_byte].decode())
            original = written(site.start_byte, site.end_byte)
            pieces.append(_switch(code, site, sites[site], original, by_site.get(site, {})))
            start = site.end_byte
        return "".join(pieces) + code.data[start:end].decode()

    prelude = _PRELUDES[code.grammar].replace("SITES", str(max(sites.values(), default=0) + 1))
    if code.grammar == "java":
        return written(0, len(code.data)) + prelude
    first = ("comment", "preproc_include", "future_import_statement", "hash_bang_line")
    body = (n for n in code.root.children if n.type not in first and not _is_docstring(n))
    start = next(body, code.root).start_byte
    return f"{code.data[:start].decode()}\n{prelude}{written(start, len(code.data))}"


def _switch(code: Code, site: Node, number: int, original: str, edits: Mapping[int, Edit]) -> str:
    owner = "JudgeHint." * (code.grammar == "java")
    guard, plain, mark = f"{owner}judge_at({number})", text_of(site), f"\n/*judge-site {number}*/"
    options = [
        (f"{owner}judge_edit == {n}", edit.applied(code.data, site.start_byte, site.end_byte), n)
        for n, edit in edits.items()
    ]
    if code.grammar == "python" and site.type in _STATEMENTS:
        indent = "\n" + _indent_of(code, site)
        chain = "".join(f"{indent} if {test}: {text}" for test, text, _ in options)
        return f"if {guard}:{chain or ' pass'}{indent}else: {original}"
    if code.grammar == "python":
        chain = "".join(f"({text}) if {test} else " for test, text, _ in options)
        return f"(({chain}({plain})) if {guard} else ({original}))"
    if site.type in _STATEMENTS:
        chain = "".join(f"\n/*judge-edit {n}*/if ({t}) {{{text}}} else" for t, text, n in options)
        return f"{{{mark}if ({guard}) {{{chain}{mark}{{{plain}}}}} else {{{original}}}}}"
    chain = "".join(f"\n/*judge-edit {n}*/{test} ? ({text}) :" for test, text, n in options)
    return f"({mark}{guard} ? ({chain}{mark}({plain})) : ({original}))"


def _is_site(code: Code, node: Node) -> bool:
    if not (parent := node.parent) or node.has_error or _is_docstring(node):
        return False
    if node.type in _STATEMENTS:
        if code.grammar == "python":  # An `if` can only take the place of a whole line.
            after = node.next_named_sibling
            is_shared = after and after.type != "comment" and _indent_of(code, after).strip()
            return not (is_shared or _indent_of(code, node).strip())
        return parent.type not in ("translation_unit", "for_statement", "switch_rule")
    if parent.type in _BRANCHES:
        fields = ("condition", "right", "increment", *["update"] * (code.grammar == "cpp"))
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
