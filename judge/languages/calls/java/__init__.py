"""Java: finds the class to enter, whatever it, its package and its file are called."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from judge.languages.calls.java.leetcode import class_plan
from judge.languages.calls.methods import result_form, stub, wants_class
from judge.languages.calls.plan import ZEROS, Plan, as_script, support, whole_program
from judge.languages.registry import Language, Notice
from judge.model.errors import CompileError
from judge.model.problem import Function, Source, ValueType
from judge.workspace.outline import parse, text_of, tokens, walk

if TYPE_CHECKING:
    from tree_sitter import Node

IS_TYPED = True
_CLASSES = tuple(f"{kind}_declaration" for kind in ("class", "interface", "enum", "record"))
_MEMBERS = (*_CLASSES, "method_declaration", "field_declaration", "block", "constructor_body")
_DRIVER = ("JudgeCall.java", "JudgeJson.java", "JudgeNodes.java")
_NEIGHBOURS = "judge_neighbours"
_TYPES = {"float": "double", "bool": "boolean", "string": "String"}
_ZEROS = dict.fromkeys(("int", "long", "float", "double"), "0") | {
    _TYPES[base]: zero for base, zero in ZEROS.items()
}


class _JvmClass(Struct):
    name: str  # as the JVM knows it: Outer$Inner
    is_public: bool
    methods: list[str]


def starter(function: Function, returns: ValueType) -> str:
    parameters = ", ".join(f"{_spelled(each.type)} {each.name}" for each in function.parameters)
    if function.style != "function":
        return stub(function, _spelled, is_cpp=False)
    line = function.declaration("java") or f"{_spelled(returns)} {function.name}({parameters})"
    result = line.partition(f" {function.name}(")[0]
    value = "{}" if result.endswith("]") else _ZEROS.get(result, "null")
    return (
        f"class Solution {{\n    public {line} {{\n"
        f"        {result} answer = {value};\n        return answer;\n    }}\n}}\n"
    )


def plan(source: Source, language: Language, function: Function | None) -> Plan:
    root = parse("java", source.text)
    classes, package = list(_classes(root)), _package(root)
    public = next((each.name for each in classes if each.is_public and "$" not in each.name), "")
    base = whole_program(source, language, public and f"{public}.java")
    if source.neighbours:
        folder = "/".join((_NEIGHBOURS, *filter(None, package.split("."))))
        beside = {f"{folder}/{name}": data for name, data in source.neighbours.items()}
        base = replace(base.with_files(beside), neighbours=_NEIGHBOURS)

    has_main = any("main" in each.methods for each in classes)
    if function and wants_class(source, function, has_main):
        return _with_driver(
            class_plan(base, source, language, function, root, package), language, function
        )

    called = function and _class_with(classes, function.name, "Solution")
    entered = called or _class_with(classes, "main", "Main")
    if not called:
        methods = [method for each in classes for method in each.methods]
        has_entry = bool(entered) or not classes or root.has_error
        base = as_script(base, function, methods, has_entry)
    if not entered:
        if classes and not root.has_error:
            raise CompileError("no class has a `public static void main(String[] args)`")
        return replace(base, entry="Main")  # The compiler will say what is broken.

    entry = f"{package}.{entered}" if package else entered
    base = replace(base, entry=entry, notices=tuple(_notices(package, entered, bool(called))))
    if not (function and called):
        return base
    types = (_spelled(parameter.type) for parameter in function.parameters)
    return _with_driver(replace(base, arguments=(function.name, *types)), language, function)


def _with_driver(base: Plan, language: Language, function: Function) -> Plan:
    """Return the plan with the driver in front of its entry, whose method `arguments` names."""
    files = {name: support(__file__, name)[name] for name in _DRIVER}
    return replace(
        base,
        entry="judgecall.JudgeCall",
        arguments=(result_form(function), base.entry, *base.arguments),
        prebuilt=Source("the call driver", "JudgeCall.java", files, language.id),
        calls_function=True,
    )


def _spelled(kind: ValueType) -> str:
    return _TYPES.get(kind.base, kind.base) + "[]" * kind.depth


def _notices(package: str, entered: str, is_called: bool) -> Iterator[Notice]:
    """Yield a notice for a `package` line or a class name that a site would refuse."""
    site, wanted = ("Programmers", "Solution") if is_called else ("Baekjoon", "Main")
    for who, where in ((site, site.lower()), ("many a site", "unknown")):
        if package:
            yield Notice(f"{who} refuses a `package` line; remove it before you submit", where)
        # Some sites want a stdin program's class to be called Solution.
        if entered != wanted and (where != "unknown" or entered != "Solution"):
            yield Notice(f"{who} needs the class {entered} to be called {wanted}", where)


def _class_with(classes: list[_JvmClass], method: str, usual: str) -> str | None:
    """Return the class that has a method, preferring the usual name and then a public class."""
    holders = [each for each in classes if method in each.methods]
    best = min(holders, key=lambda each: (each.name != usual, not each.is_public), default=None)
    return best.name if best else None


def _package(root: "Node") -> str:
    line = next((node for node in root.children if node.type == "package_declaration"), None)
    return "".join(tokens(line)[1:-1]) if line else ""


def _classes(root: "Node") -> Iterator[_JvmClass]:
    pending = [("", node) for node in walk(root, _MEMBERS) if node.type in _CLASSES]
    for outer, declaration in pending:
        name, members = outer + text_of(declaration, "name"), list(walk(declaration, _MEMBERS))
        pending += [(f"{name}$", node) for node in members if node.type in _CLASSES]
        methods = [text_of(node, "name") for node in members if node.type == "method_declaration"]
        yield _JvmClass(name, "public" in tokens(declaration.children[0]), methods)
