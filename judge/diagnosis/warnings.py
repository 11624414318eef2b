"""Picks the few warnings of GCC and clang that predict a bug."""

import re
from collections.abc import Iterator

from judge.languages.program import Build, Program
from judge.model.result import Finding
from judge.workspace.outline import parse, text_of, walk

_MOST_WARNINGS = 3
_RETURNS_ASSIGNMENT = re.compile(r"\breturn\b[^;]*[^=!<>]=[^=]")
# By the warning's flag: what its text must hold, and what to say. {} is the first name it quotes.
_KINDS = {
    "return-type": ("no return|reaches end|does not return",
                    "this function can end without a `return`"),
    "uninitialized": ("", "`{}` is used before it has a value"),
    "maybe-uninitialized": (r"^\W\w+\W may", "`{}` may be used before it has a value"),
    "sometimes-uninitialized": ("", "`{}` may be used before it has a value"),
    "parentheses": ("assignment", "the condition assigns with `=`; `==` compares"),
    "format": ("expects argument|specifies type|more '%' conv|matching", ""),
    "format-insufficient-args": ("", ""),
    "overflow": ("overflow", ""),
    "integer-overflow": ("", ""),
    "shift-count-overflow": ("", ""),
}  # fmt: skip


def warnings_of(program: Program) -> list[Finding]:
    found, text = list(dict.fromkeys(_findings(program.build))), program.source.text
    # GCC also flags `return memo[n] = value`, where the assignment is meant.
    lines = dict(enumerate(text.split("\n"), 1))
    assignments = (each for each in found if each.message == _KINDS["parentheses"][1])
    meant = [f for f in assignments if _RETURNS_ASSIGNMENT.search(lines.get(f.line or 0, ""))]
    found = [each for each in found if each not in meant]
    if found and program.build.calls_function:  # The driver renames main, which needs no `return`.
        for node in walk(parse("cpp", text), ["function_definition"]):
            if text_of(node.child_by_field_name("declarator"), "declarator") == "main":
                inside = range(node.start_point[0] + 1, node.end_point[0] + 2)
                found = [each for each in found if each.line not in inside]
    return found[:_MOST_WARNINGS]


def _findings(build: Build) -> Iterator[Finding]:
    pattern = rf"(?:\./)?{re.escape(build.source_name)}:(\d+):\d+: warning: (.*) \[-W([\w-]+)=?\]"
    for warning in build.warnings:
        if (found := re.fullmatch(pattern, warning)) and found[3] in _KINDS:
            sign, plainly = _KINDS[found[3]]
            name = re.search(r"['‘](.+?)['’]", found[2])
            said = re.sub(r" [{(]aka [^})]*[})]", "", re.sub("[‘’']", "`", found[2]))
            if re.search(sign, found[2]):
                message = plainly.format(name[1] if name else "a value") or said
                yield Finding("warning", int(found[1]), message)
