"""Reads the functions of a LeetCode solution in JavaScript, and writes the site's stub."""

import re
from typing import TYPE_CHECKING

from judge.languages.calls.methods import NODE_FIELDS, Class, Method, declared_result
from judge.languages.calls.signatures import site_classes
from judge.model.problem import Function, ValueType
from judge.workspace.outline import text_of, walk

if TYPE_CHECKING:
    from tree_sitter import Node

FUNCTION_VALUES = ("function_expression", "arrow_function")
_FUNCTIONS = (*FUNCTION_VALUES, "function_declaration", "method_definition")
_TYPES = dict.fromkeys(("int", "long", "float"), "number") | {
    "bool": "boolean",
    "char": "character",
}


def methods_of(root: "Node") -> list[Method]:
    """Return the top-level functions, and the methods of classes and prototypes."""
    found = {}
    for node in walk(root, _FUNCTIONS):
        if node.type not in _FUNCTIONS or not (holder := node.parent):
            continue
        owner, name = "", text_of(node, "name")
        if node.type == "method_definition":
            owner = text_of(holder.parent, "name") or "an object"
        elif node.type in FUNCTION_VALUES:
            target = text_of(holder, "name") or text_of(holder, "left")
            owner, _, name = target.rpartition(".prototype.")
        if name.isidentifier():
            found[owner, name] = _signature(node, name, owner)
    return list(found.values())


def classes_of(methods: list[Method]) -> list[Class]:
    """Group methods by class. A function with methods on its prototype is their constructor."""
    owners = dict.fromkeys(each.owner for each in methods if each.owner.isidentifier())
    members = {name: [m for m in methods if (m.owner or m.name) == name] for name in owners}
    return [
        Class(name, own, frozenset(word for each in own for word in each.calls))
        for name, own in members.items()
    ]


def _signature(function: "Node", name: str, owner: str) -> Method:
    statement = function
    while statement.parent and statement.parent.type not in ("program", "class_body"):
        statement = statement.parent
    comment, before = "", statement.prev_sibling
    while before and before.type == "comment" and "@" not in comment:
        comment, before = text_of(before), before.prev_sibling
    types = re.findall(r"@param\s*\{([^}]*)\}", comment)
    returns = re.search(r"@returns?\s*\{([^}]*)\}", comment)
    listed = function.child_by_field_name("parameters")
    nodes = listed.named_children if listed else function.named_children[:1]
    nodes = [node for node in nodes if node.type != "comment"]
    names = [text_of(node, "left") or text_of(node) for node in nodes]
    return Method(
        name=name,
        parameters=tuple(names),
        types=tuple([*types, *[""] * len(names)][: len(names)]),
        returns=returns[1].strip() if returns else "",
        returns_a_value=not text_of(function, "body").startswith("{")
        or any(
            n.type == "return_statement" and n.named_children for n in walk(function, _FUNCTIONS)
        ),
        calls=frozenset(text_of(node) for node in walk(function) if node.type == "identifier"),
        is_public=not name.startswith("_"),
        foreign=site_classes(types),
        optional=sum(node.type == "assignment_pattern" for node in nodes),
        takes_any_count=True,
        owner=owner,
    )


def stub(function: Function) -> str:
    if function.style == "method":
        text = _function(f"var {function.name or 'solve'}", function)
    else:
        owner = function.name or "Solution"
        others = [each for each in function.methods if each.name != owner]
        first = next((each for each in function.methods if each.name == owner), Function())
        text = _function(f"var {owner}", first) + "".join(
            "\n" + _function(f"{owner}.prototype.{each.name}", each) for each in others
        )
    notes = (f"// {n} is predefined, with {has}.\n" for n, has in NODE_FIELDS.items() if n in text)
    return "".join(notes) + text


def _function(target: str, method: Function) -> str:
    returns = _spelled(kind) if (kind := declared_result(method)) else "void"
    tags = "".join(f" * @param {{{_spelled(p.type)}}} {p.name}\n" for p in method.parameters)
    names = ", ".join(each.name for each in method.parameters)
    return f"/**\n{tags} * @return {{{returns}}}\n */\n{target} = function({names}) {{\n\n}};\n"


def _spelled(kind: ValueType) -> str:
    return _TYPES.get(kind.base, kind.base) + "[]" * kind.depth
