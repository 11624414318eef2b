"""What the Python and JavaScript drivers are told about the methods of a LeetCode solution."""

import json
import re
from typing import Any

from msgspec import Struct

from judge.model.errors import BadFile
from judge.model.problem import NODES, Function, Source, ValueType

_USUAL_NAMES = {
    r"root\d?|subRoot": ValueType("TreeNode"),
    r"head[\dAB]?|l[12]": ValueType("ListNode"),
}


class Signature(Struct, frozen=True):
    """A method as its source declares it. A type is its text there, and empty if there is none."""

    name: str
    parameters: dict[str, str]
    required: int  # how many parameters have no default
    returns: str
    returns_a_value: bool  # whether any `return` in it has one
    owner: str = ""  # its class
    is_called: bool = False  # by another method


def may_be_entry(method: Signature, function: Function) -> bool:
    return method.name == function.name if function.name else not method.name.startswith("_")


def call_argument(source: Source, function: Function, found: list[Signature], **more: Any) -> str:
    """Return the JSON that tells a driver what it may call, and how to convert the values."""
    methods = [_described(each, function) for each in found]
    best = max((method["rank"] for method in methods), default=None)
    for each, method in zip(found, methods, strict=True):
        is_entry = function.style == "method" and method["rank"] == best
        if is_entry and re.search(r"\b_?Node\b", " ".join(each.parameters.values())):
            cause = f"`{each.name}` takes a Node, and only ListNode and TreeNode can be built"
            raise BadFile(source.path, f"this kind of problem cannot be judged: {cause}")
    call = {
        "methods": methods,
        "is_design": function.style == "design",
        "is_prefix": function.result == "prefix",
        "wants_value": function.returns == ValueType("int"),
    }
    return json.dumps(call | more)


def _described(method: Signature, function: Function) -> dict[str, Any]:
    declared = function.parameters
    types = [
        _type_of(text) if text else declared[at].type if at < len(declared) else _by_name(name)
        for at, (name, text) in enumerate(method.parameters.items())
    ]
    is_named_alike = list(method.parameters) == [each.name for each in declared]
    return {
        "owner": method.owner,
        "name": method.name,
        "required": method.required,
        "parameters": [(each.base, each.depth) for each in types],
        "returns": _returned(method, function, types),
        "rank": 4 * (not method.is_called) + 2 * is_named_alike + bool(method.returns),
    }


def _returned(method: Signature, function: Function, parameters: list[ValueType]) -> str:
    """Return "void", "node", "bool" or "int" if the result is to be converted as one."""
    text = method.returns
    if text in ("None", "void") or not (text or method.returns_a_value):
        # With no signature, a forgotten `return` must not pass for a result left in place.
        is_due = not text and function.returns and function.result != "argument"
        return "" if is_due else "void"
    if text:
        plain = {"bool": "bool", "boolean": "bool", "int": "int", "number": "int"}
        return "node" if _type_of(text).base else plain.get(text, "")
    types = [function.returns] if function.returns else parameters
    return "node" if any(each.base in NODES for each in types) else ""


def _type_of(text: str) -> ValueType:
    base = next((each for each in NODES if each in text), "")
    return ValueType(base, len(re.findall(r"\b[Ll]ist\[|\[\]|Array", text)))


def _by_name(name: str) -> ValueType:
    usual = (kind for names, kind in _USUAL_NAMES.items() if re.fullmatch(names, name))
    return next(usual, ValueType(""))
