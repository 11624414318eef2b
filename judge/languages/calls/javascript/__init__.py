"""JavaScript: runs as non-strict CommonJS, unless it imports or exports as an ES module does.

A function is called by judge_call.js.
"""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.languages.calls.javascript.methods import FUNCTION_VALUES, classes_of, methods_of, stub
from judge.languages.calls.methods import Class
from judge.languages.calls.plan import (
    ZEROS,
    Plan,
    as_script,
    holds_a_function,
    prints,
    reads_stdin,
    support,
    whole_program,
)
from judge.languages.calls.signatures import plan_call, refuse_hidden_calls
from judge.languages.registry import Language
from judge.model.problem import NODES, Function, Source, ValueType
from judge.workspace.outline import parse, text_of, tokens, walk

if TYPE_CHECKING:
    from tree_sitter import Node

IS_TYPED = False
_SCOPES = (*FUNCTION_VALUES, "function_declaration", "class_body", "method_definition")


def starter(function: Function, returns: ValueType) -> str:
    if function.style != "function":
        return stub(function)
    names = ", ".join(each.name for each in function.parameters)
    value = "[]" if returns.depth else ZEROS.get(returns.base, "0")
    return (
        f"function {function.name}({names}) {{\n    let answer = {value};\n    return answer;\n}}\n"
    )


def plan(source: Source, language: Language, function: Function | None) -> Plan:
    root = parse("javascript", source.text)
    is_module = source.main.endswith(".mjs") or any(
        node.type in ("import_statement", "export_statement") for node in root.children
    )
    base = whole_program(source, language, "Main.mjs" if is_module else "")
    # A package.json in some folder above must not turn the file into a module.
    base = replace(base, files={"package.json": b"{}"} | base.files)
    if function is None:
        return base
    if function.style != "function":
        return _site_plan(base, source, root, function)
    words, (functions, variables) = tokens(root), _top_level_names(root)
    is_assigned = function.name in variables and holds_a_function(function.name, words)
    if not (function.name in functions or is_assigned):
        return as_script(base, function, functions, prints(words) or root.has_error)
    export = f"export {{ {function.name} as judge_function }};" if is_module else ""
    return _with_driver(base, source, export, function.name)


def _site_plan(base: Plan, source: Source, root: "Node", function: Function) -> Plan:
    """Plan the call of a LeetCode function, or of a design's class."""
    methods, words = methods_of(root), tokens(root)
    classes = classes_of(methods)
    constructors = {each.name for each in classes}.union(NODES)
    functions = [each for each in methods if not (each.owner or each.name in constructors)]
    is_script = reads_stdin(words) and prints(words) and "require" in words
    if is_script or not (classes if function.style == "design" else functions):
        return as_script(base, function, (), prints(words) or root.has_error)
    if function.style == "method":
        refuse_hidden_calls(source, words)
        classes = [Class("Solution", functions, frozenset())]  # The site's stub has no class.
    base, call = plan_call(base, source, function, classes)
    names = sorted(constructors.union(each.name for each in functions))
    captured = f"({{ {', '.join(names)} }})"
    export = f"export const judge_function = {captured};" if base.main.endswith(".mjs") else ""
    base = base.with_files(support(__file__, "judge_site.js"))
    return _with_driver(base, source, export, captured, call)


def _with_driver(base: Plan, source: Source, export: str, *arguments: str) -> Plan:
    """Return the plan entered through judge_call.js. An ES module needs the line `export` added."""
    added = support(__file__, "judge_call.js")
    if export:
        added[base.source_name] = f"{source.text}\n{export}\n".encode()
    return replace(
        base.with_files(added),
        main="judge_call.js",
        arguments=(base.source_name, *arguments),
        calls_function=True,
    )


def _top_level_names(root: "Node") -> tuple[set[str], set[str]]:
    """Return the names that the file gives to functions, and those that it gives to any value."""
    functions: set[str] = set()
    variables: set[str] = set()
    for node in walk(root, _SCOPES):
        if node.type in ("function_declaration", "function_expression"):
            functions.add(text_of(node, "name"))
        elif node.type in ("variable_declarator", "assignment_expression"):
            target, value = node.named_children[0], node.named_children[-1]
            name = text_of(target, "property") or text_of(target)  # as in exports.solution
            (functions if value.type in FUNCTION_VALUES else variables).add(name)
        elif node.type in ("shorthand_property_identifier_pattern", "import_specifier"):
            variables.add(text_of(node, "alias") or text_of(node))
    return functions - {""}, variables
