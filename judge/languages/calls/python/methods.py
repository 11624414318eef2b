"""Reads the classes of a LeetCode solution in Python, and writes the site's stub."""

from importlib import import_module
from typing import TYPE_CHECKING

from judge.languages.calls.methods import NODE_FIELDS, Class, Method, declared_result
from judge.languages.calls.signatures import site_classes
from judge.model.problem import NODES, Function, ValueType
from judge.workspace.outline import text_of, tokens, walk

if TYPE_CHECKING:
    from tree_sitter import Node

DEFINITIONS = ("function_definition", "class_definition", "lambda")
# The site imports everything from these. Where two have a name, the later one's holds.
_SITE_MODULES = (
    "typing", "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math",
    "random", "statistics", "itertools", "functools", "operator", "io", "sys", "json",
)  # fmt: skip
_SLOW_TO_LOAD = ("string", "datetime", "copy", "random", "statistics")
_SORTED = {"SortedList", "SortedKeyList", "SortedDict", "SortedSet", "sortedcontainers"}
_TYPES = {"long": "int", "string": "str", "char": "str"} | {n: f"Optional[{n}]" for n in NODES}


def site_modules(words: set[str]) -> list[str]:
    """Return the modules to import for a file. A slow one is left out unless it may be used."""

    def is_wanted(name: str) -> bool:
        return name not in _SLOW_TO_LOAD or bool(words & {name, *import_module(name).__all__})

    modules = list(filter(is_wanted, _SITE_MODULES))
    return [*modules, "sortedcontainers"] if words & _SORTED else modules


def sorted_containers() -> dict[str, bytes]:
    """Return the package's files, to go into a build: the solution's Python may not have it."""
    from importlib import resources

    files = resources.files("sortedcontainers").iterdir()
    return {f"sortedcontainers/{f.name}": f.read_bytes() for f in files if f.name.endswith(".py")}


def classes_of(root: "Node") -> dict[str, Class]:
    found = (node for node in walk(root, DEFINITIONS) if node.type == "class_definition")
    return {text_of(node, "name"): _class(node) for node in found}


def _class(owner: "Node") -> Class:
    name = text_of(owner, "name")
    nodes = (node for node in walk(owner, DEFINITIONS) if node.type == "function_definition")
    # Of two methods with one name, the later holds.
    methods = {text_of(node, "name"): _signature(node, name) for node in nodes}
    return Class(name, list(methods.values()), frozenset(tokens(owner)))


def _signature(method: "Node", owner: str) -> Method:
    listed = method.child_by_field_name("parameters")
    nodes = [n for n in listed.named_children if n.type != "comment"] if listed else []
    is_static = method.prev_sibling and text_of(method.prev_sibling) == "@staticmethod"
    # Python itself says best what is wrong with a method that has no `self`.
    lacks_self = not is_static and [*map(text_of, nodes[:1])] not in (["self"], ["cls"])
    nodes = [n for n in nodes[0 if is_static else 1 :] if not text_of(n).startswith(("*", "/"))]
    # The site's stub for Python 2 has the types in a docstring.
    lines = (line.strip().rpartition(": ") for line in text_of(method, "body").splitlines())
    documented = {key: value for key, _, value in lines if key.startswith((":type", ":rtype"))}
    names = [text_of(node.named_children[0] if node.named_children else node) for node in nodes]
    types = tuple(
        text_of(node, "type") or documented.get(f":type {name}", "")
        for name, node in zip(names, nodes, strict=True)
    )
    return Method(
        name=text_of(method, "name"),
        parameters=tuple(names),
        types=types,
        returns=text_of(method, "return_type") or documented.get(":rtype", "").partition(" ")[0],
        returns_a_value=any(
            node.type == "return_statement" and text_of(node) not in ("return", "return None")
            for node in walk(method, DEFINITIONS)
        ),
        calls=frozenset(
            text_of(node, "attribute")
            for node in walk(method)
            if text_of(node, "object") in ("self", "cls", "Solution", "Solution()")
        ),
        is_public=not text_of(method, "name").startswith("_"),
        foreign=site_classes(types),
        optional=sum("default" in node.type for node in nodes),
        takes_any_count=lacks_self or bool(listed and "*" in tokens(listed)),
        owner=owner,
    )


def stub(function: Function) -> str:
    is_design = function.style == "design"
    owner = function.name if is_design and function.name else "Solution"
    methods = [_method(each, owner) for each in (function.methods if is_design else [function])]
    text = f"class {owner}:\n" + ("\n".join(methods) or "    pass\n")
    notes = (f"# {n} is predefined, with {has}.\n" for n, has in NODE_FIELDS.items() if n in text)
    return "".join(notes) + text


def _method(method: Function, owner: str) -> str:
    if line := method.declaration("python"):
        return f"    def {line}:\n        pass\n"
    listed = "".join(f", {each.name}: {_spelled(each.type)}" for each in method.parameters)
    if method.name == owner:
        return f"    def __init__(self{listed}):\n        pass\n"
    returns = _spelled(kind) if (kind := declared_result(method)) else "None"
    return f"    def {method.name or 'solve'}(self{listed}) -> {returns}:\n        pass\n"


def _spelled(kind: ValueType) -> str:
    return "List[" * kind.depth + _TYPES.get(kind.base, kind.base) + "]" * kind.depth
