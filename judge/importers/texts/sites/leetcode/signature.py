"""Works out `function:` from a LeetCode page, whose statement declares no method and no types."""

import re
from collections import Counter
from typing import Any

from judge.importers.drafting import Unusable
from judge.importers.texts.page.value_types import type_of
from judge.importers.texts.sites.leetcode.examples import Example
from judge.inputs.values import has_type
from judge.model.problem import ValueType

_TREE = r"binary (?:search )?trees?|\bBSTs?\b"
_LIST = r"linked[- ]lists?"
# For each type, a pattern that the statement must match, and one for the argument's name.
_NAMED_TYPES = {
    "TreeNode": (rf"{_TREE}|\btree\b", r"root\d?|subRoot|tree|[pq]"),
    "TreeNode[]": (_TREE, "trees"),
    "ListNode": (_LIST, r"head\w?|l[12]|list[12AB]"),
    "ListNode[]": (_LIST, "lists"),
    "char[][]": ("", "board|grid|matrix|box|boxGrid|maze|picture|seats"),
    "char[]": ("array of characters|character array", "s|chars|letters|tasks"),
}
_RETURNED_NODE = r"\breturn\b[^.]{{0,60}}?\b(?:{}|(?:its|the(?: new)?) (?:{}))"
_RETURNS_NOTHING = re.compile(r"not (?:need to )?return anything|should not be returned", re.I)
_REARRANGES = re.compile(r"in[- ]place|\breorder\b", re.I)
# The first method of `class Solution` in Python, Java or C++, or JavaScript's function.
_DECLARATION = re.compile(
    r"(?:class Solution\b[^()]{0,120}?(?:\(object\)[^()]{0,40}?)?|\bvar )"
    r"\b(?P<name>[a-z]\w{0,60})(?: = function ?)?\((?!object\))(?P<parameters>[^()]{0,400})\)",
    re.A,
)
_WIDE = re.compile(r"10\^1[0-8]\b|2\^(?:3[2-9]|[4-6]\d)\b")


def function_spec(examples: list[Example], prose: str, page: str) -> dict[str, Any]:
    """Return the `function` key. Puts the examples' arguments in one order.

    `prose` is the statement, and `page` all that was copied, which may hold the editor's code.
    """
    first = examples[0]
    if all(each.is_design for each in examples):
        return _design(examples, prose)
    for each in examples:
        if len(each.arguments) != len(first.arguments):
            raise Unusable("its examples differ in their number of arguments")
        if each.names and sorted(each.names) == sorted(first.names):
            each.arguments = [each.arguments[each.names.index(name)] for name in first.names]
    columns = zip(
        first.names, zip(*(each.arguments for each in examples), strict=True), strict=False
    )
    types = {name: _argument_type(name, list(column), prose) for name, column in columns}
    spec: dict[str, Any] = {"style": "method", "inferred": True}
    if name := _method_name(page, list(first.names)):
        spec["name"] = name
    if types and all(types.values()) and len(types) == len(first.names):
        spec["parameters"] = [{"name": name, "type": kind} for name, kind in types.items()]
    results = [each.result for each in examples if each.result is not None]
    if returns := _result_type(results, [*types.values()], prose):
        spec["returns"] = returns
    is_in_place = _RETURNS_NOTHING.search(prose) or (
        _REARRANGES.search(prose) and not re.search(r"\breturn\b", prose, re.I)
    )
    if first.is_prefix:
        spec["result"] = "prefix"
    elif isinstance(first.result, list) and is_in_place:
        spec["result"] = "argument"
    return spec


def _method_name(page: str, parameters: list[str]) -> str:
    """Return the name that the page's code most often declares with these parameters, or ""."""
    names = Counter(
        match["name"]
        for match in _DECLARATION.finditer(page)
        if [word for word in re.findall(r"\w+", match["parameters"]) if word in parameters]
        == parameters
    )
    return names.most_common(1)[0][0] if names and parameters else ""


def _argument_type(name: str, column: list[Any], prose: str) -> str:
    for kind, (topic, names) in _NAMED_TYPES.items():
        wanted = ValueType(kind.rstrip("[]"), kind.count("["))
        is_fit = re.fullmatch(names, name) and all(has_type(value, wanted) for value in column)
        # A bare number is a node only in a tree that is given by levels.
        is_node = isinstance(column[0], list) or (name in "pq" and re.search(_TREE, prose, re.I))
        if is_fit and is_node and re.search(topic, prose, re.I):
            return kind
    is_wide = any(_WIDE.search(line) for line in prose.split("\n") if f"<= {name}" in line)
    return type_of(column).replace("int", "long" if is_wide else "int")


def _result_type(column: list[Any], arguments: list[str], prose: str) -> str:
    nodes = {"TreeNode": (_TREE, r"root|\w* ?(?:sub)?tree"), "ListNode": (_LIST, r"head|\w+ list")}
    for base, (topic, noun) in nodes.items():
        is_fit = all(isinstance(v, list) and has_type(v, ValueType(base)) for v in column)
        request = re.search(_RETURNED_NODE.format(topic, noun), prose, re.I)
        is_asked = request and not re.search("array|values|traversal|list of", request[0])
        is_plain = type_of(column) or not any(column)
        if is_fit and re.search(topic, prose, re.I) and (is_asked or not is_plain):
            return base
    kind = type_of(column)
    return arguments[0] if arguments[:1] == [kind.replace("string", "char")] else kind


def _design(examples: list[Example], prose: str) -> dict[str, Any]:
    calls: dict[str, list[tuple[list[Any], Any]]] = {}
    for each in examples:
        for name, values, result in zip(*each.arguments, each.result, strict=True):
            if not (name.isidentifier() and isinstance(values, list)):
                raise Unusable("each call in its examples needs a name and a list of arguments")
            calls.setdefault(name, []).append((values, result))
    methods = [_method(name, made, prose) for name, made in calls.items()]
    return {"style": "design", "name": methods[0]["name"], "inferred": True, "methods": methods}


def _method(name: str, calls: list[tuple[list[Any], Any]], prose: str) -> dict[str, Any]:
    """Describe a method by its calls. The page names its parameters, as in `void push(int x)`."""
    columns = list(zip(*(values for values, _ in calls), strict=False))
    declared = re.search(rf"\b{name}\(([^()\n]*[\w\]>&] [^()\n]*)\)", prose)
    declared = declared or re.search(rf"\b{name}\(([A-Za-z]\w*(?:, [A-Za-z]\w*)*)\)", prose)
    names = (
        re.findall(r"([A-Za-z_]\w*)(?:\[\])* *(?:,(?![^<]*>)|$)", declared[1]) if declared else []
    )
    if len(names) != len(columns):
        names = [f"arg{at + 1}" for at in range(len(columns))]
    parameters = [
        {"name": word, "type": _argument_type(word, list(column), prose) or "int[]"}
        for word, column in zip(names, columns, strict=True)
    ]
    returns = type_of([result for _, result in calls if result is not None])
    spec = {"name": name, "parameters": parameters, "returns": returns}
    return {key: value for key, value in spec.items() if value}
