"""Describes a LeetCode solution's methods as JSON, for the Python and JavaScript drivers."""

import json
import re
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from judge.languages.calls.methods import (
    HIDDEN_CALLS,
    SCALARS,
    Class,
    Method,
    choose_call,
    hidden_api,
    result_form,
    scalar_of,
)
from judge.languages.calls.plan import Plan
from judge.model.problem import NODES, Function, Source, ValueType

_USUAL_NAMES = {
    r"root\d?|subRoot": ValueType("TreeNode"),
    r"head[\dAB]?|l[12]": ValueType("ListNode"),
}
# An annotation may say anything, so only the site's own classes count against a method.
_SITE_CLASSES = re.compile(
    r"\b(?:_?Node|(?:Poly|RopeTree|ImmutableList)Node|NestedInteger|ArrayReader|BinaryMatrix|"
    r"CustomFunction|Employee|GridMaster|HtmlParser|MountainArray)\b"
)


def site_classes(annotations: Sequence[str]) -> tuple[str, ...]:
    return tuple(_SITE_CLASSES.findall(" ".join(annotations)))


def refuse_hidden_calls(source: Source, words: Sequence[str]) -> None:
    """Raise BadFile if the file calls one of the site's own functions and never defines it."""
    for name in HIDDEN_CALLS:
        uses = [words[max(at - 1, 0) : at + 2] for at, word in enumerate(words) if word == name]
        if uses and all(u[-1] == "(" and u[0] not in ("def", "function", ".") for u in uses):
            raise hidden_api(source, name)


def plan_call(
    plan: Plan, source: Source, function: Function, classes: Sequence[Class], **more: Any
) -> tuple[Plan, str]:
    """Return the plan with its notices, and the JSON that tells a driver what to call."""
    choice = choose_call(source, function, classes)
    methods = [choice.method] if choice.method else [m for each in classes for m in each.methods]
    call = {
        "form": result_form(function),
        "class": choice.owner.name,
        "methods": [_method_json(method, function) for method in methods],
    }
    return replace(plan, notices=choice.notices, remark=choice.remark), json.dumps(call | more)


def _method_json(method: Method, function: Function) -> dict[str, Any]:
    declared = function.parameters
    types = [
        _type_of(text) if text else declared[at].type if at < len(declared) else _by_name(name)
        for at, (name, text) in enumerate(zip(method.parameters, method.types, strict=True))
    ]
    return {
        "owner": method.owner,
        "name": method.name,
        "parameters": [(each.base, each.depth) for each in types],
        "returns": _returned(method, function, types),
    }


def _returned(method: Method, function: Function, parameters: list[ValueType]) -> str:
    """Return "void", "node", "bool" or "int" if the result is to be converted as one."""
    text, wanted = method.returns, function.returns
    declared = next((each.returns for each in function.methods if each.name == method.name), wanted)
    scalar = scalar_of(declared)
    if scalar and not _type_of(text).base:  # The site goes by the problem, not by an annotation.
        return scalar
    if text in ("None", "void") or not (text or method.returns_a_value):
        # With no signature, a forgotten `return` must not pass for a result left in place.
        return "" if wanted and not text else "void"
    if text:
        return "node" if _type_of(text).base else SCALARS.get(text, "")
    if declared and not declared.depth:
        return "node" if declared.base in NODES else ""
    # A page shows a list of linked lists as it does a list of lists.
    return "node" if any(each and each.base in NODES for each in (declared, *parameters)) else ""


def _type_of(text: str) -> ValueType:
    base = next((each for each in NODES if each in text), "")
    return ValueType(base, len(re.findall(r"\b[Ll]ist\[|\[\]|Array", text)))


def _by_name(name: str) -> ValueType:
    usual = (kind for names, kind in _USUAL_NAMES.items() if re.fullmatch(names, name))
    return next(usual, ValueType(""))
