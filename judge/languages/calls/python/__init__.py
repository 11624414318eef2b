"""Python: a script runs as it is; a function is called by judge_call.py."""

import re
import sys
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.languages.calls.plan import (
    ZEROS,
    Plan,
    as_script,
    holds_a_function,
    prints,
    support,
    whole_program,
)
from judge.languages.calls.python.methods import (
    DEFINITIONS,
    classes_of,
    site_modules,
    sorted_containers,
    stub,
)
from judge.languages.calls.signatures import plan_call, refuse_hidden_calls
from judge.languages.registry import Language
from judge.model.errors import BadFile
from judge.model.problem import Function, Source, ValueType
from judge.workspace.outline import names_before_parentheses, parse, text_of, tokens, walk
from judge.workspace.sources import python_imports

if TYPE_CHECKING:
    from tree_sitter import Node

IS_TYPED = False
# The text is UTF-8 by now, whatever it says of itself.
_CODING = re.compile(rb"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")


def starter(function: Function, returns: ValueType) -> str:
    if function.style != "function":
        return stub(function)
    names = ", ".join(each.name for each in function.parameters)
    value = "[]" if returns.depth else ZEROS.get(returns.base, "0").title()
    return f"def {function.name}({names}):\n    answer = {value}\n    return answer\n"


def plan(source: Source, language: Language, function: Function | None) -> Plan:
    files = {name: _CODING.sub(rb"\1utf-8", data) for name, data in source.files.items()}
    base = whole_program(replace(source, files=files), language)
    companions = {name.partition("/")[0].removesuffix(".py") for name in base.files}
    modules = python_imports(source.text)
    base = replace(
        base.with_files(support(__file__, "judge_compile.py")),
        modules=tuple(sorted(modules)),
        # A launcher may hold the standard module that a companion is meant to replace, or
        # `collections.abc`, which only an import of its own provides.
        needs_cold_start=not companions.isdisjoint(sys.stdlib_module_names)
        or ("collections.abc" in source.text and "collections.abc" not in modules),
    )
    if function is None:
        return base
    root = parse("python", source.text)
    if function.style != "function":
        return _site_plan(base, source, root, function)
    words, (functions, imported, variables) = tokens(root), _top_level_names(root)
    is_assigned = function.name in variables and holds_a_function(function.name, words)
    if not (function.name in functions | imported or is_assigned):
        calls = any(node.type == "call" for node in walk(root, DEFINITIONS))
        # With a syntax error, the build has something better to say.
        has_entry = root.has_error or (calls and (prints(words) or bool(imported)))
        return as_script(base, function, functions, has_entry)
    return replace(
        base.with_files(support(__file__, "judge_call.py")),
        main="judge_call.py",
        arguments=(base.source_name, function.name),
        modules=(*base.modules, "json"),
        calls_function=True,
    )


def _site_plan(base: Plan, source: Source, root: "Node", function: Function) -> Plan:
    """Plan the call of a method of Solution, or of a design's class."""
    classes, words = classes_of(root), tokens(root)
    if function.style == "method" and "Solution" not in classes:
        classes = {}
    if not any(each.methods for each in classes.values()):
        return as_script(base, function, (), root.has_error or prints(words))
    refuse_hidden_calls(source, words)
    modules = site_modules(set(words) - classes.keys())
    more = {"modules": modules, "called": sorted(names_before_parentheses(words) & {*modules})}
    try:
        base, call = plan_call(base, source, function, list(classes.values()), **more)
    except BadFile:
        if not root.has_error:
            raise
        return base  # The build will say what is broken.
    added = support(__file__, "judge_call.py") | support(__file__, "judge_site.py")
    if "sortedcontainers" in modules:
        added |= sorted_containers()
    return replace(
        base.with_files(added),
        main="judge_call.py",
        arguments=(base.source_name, "", call),
        modules=(*base.modules, *modules),
        calls_function=True,
    )


def seeded_plan(source: Source, language: Language) -> Plan:
    """For a generator, which judge_seeded.py runs."""
    base = plan(source, language, None)
    return replace(
        base.with_files(support(__file__, "judge_seeded.py")),
        main="judge_seeded.py",
        arguments=(base.source_name,),
        modules=(*base.modules, "itertools", "random"),
    )


def _top_level_names(root: "Node") -> tuple[set[str], set[str], set[str]]:
    """Return the module's functions, the names that it imports, and its variables."""
    functions, imported, variables = set(), set(), set()
    for node in walk(root, DEFINITIONS):
        if node.type == "function_definition":
            functions.add(text_of(node, "name"))
        elif node.type == "import_from_statement":
            names = node.children_by_field_name("name")
            imported |= {text_of(name, "alias") or text_of(name) for name in names}
        elif node.type == "assignment" and (target := node.child_by_field_name("left")):
            is_unpacked = target.type.endswith(("pattern", "pattern_list"))
            variables |= set(map(text_of, target.children if is_unpacked else [target]))
    return functions, imported, variables
