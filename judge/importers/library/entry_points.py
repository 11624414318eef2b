"""Finds what a site calls in a solution: a method of `Solution`, or a design's class.

Patterns do this, since thousands of files in any language are read when a library is registered.
"""

import re

from msgspec import Struct

from judge.workspace.bare_code import without_comments

_CLASS = re.compile(
    r"^(?:(?:public |final )*class|var(?= [A-Z]\w* = function)) (?P<name>\w+)", re.M
)
_SOLUTION = re.compile(r"\bclass Solution\b")
_PARAMETERS = r"\s*\((?P<parameters>[^()]{0,600})\)"
_METHODS = {
    ".py": re.compile(rf"\bdef (?P<name>[A-Za-z]\w*)(?=\s*\(\s*self\b){_PARAMETERS}"),
    ".js": re.compile(
        rf"^(?:var|let|const|function) (?P<name>[a-z]\w*)(?: ?= ?(?:function)?)?{_PARAMETERS}", re.M
    ),
}
_TYPED_METHOD = re.compile(
    rf"[\w>\]*&][ \t]+[*&]?(?!(?:if|for|while|switch|catch|main)\b)(?P<name>[a-z]\w*){_PARAMETERS}"
    r"\s*(?:const\s*|throws \w+\s*)?\{"
)
_MOST_DECLARATIONS = 100


class EntryPoint(Struct, frozen=True):
    name: str = ""
    parameters: tuple[str, ...] = ()  # their names; none for a class


def entry_point(text: str, suffix: str) -> EntryPoint:
    """Return the method or class that the rest of the file mentions least, as helpers are used."""
    code, suffix = without_comments(text), suffix.lower()
    start, pattern = _SOLUTION.search(code), _METHODS.get(suffix, _TYPED_METHOD)
    has_methods = start or (suffix == ".js" and ".prototype." not in code)
    if methods := list(pattern.finditer(code, start.end() if start else 0)) if has_methods else []:
        best = _least_used(methods, code)[0]
        return EntryPoint(best["name"], _names_in(best["parameters"], suffix))
    classes = list(_CLASS.finditer(code))
    return EntryPoint(_least_used(classes, code)[-1]["name"] if classes else "")


def _least_used(declared: list[re.Match[str]], code: str) -> list[re.Match[str]]:
    """Return the declarations whose names occur least outside their own text, up to the next."""
    if len(declared := declared[:_MOST_DECLARATIONS]) == 1:
        return declared
    ends = [*(each.start() for each in declared[1:]), len(code)]
    uses = [
        len(re.findall(rf"\b{each['name']}\b", code[: each.start()] + code[end:]))
        for each, end in zip(declared, ends, strict=True)
    ]
    return [each for each, count in zip(declared, uses, strict=True) if count == min(uses)]


def _names_in(parameters: str, suffix: str) -> tuple[str, ...]:
    """Return the names in `self, nums: List[int], k: int` or in `vector<int>& nums, int k`."""
    while (plain := re.sub(r"<[^<>]*>|\[[^\[\]]*\]", " ", parameters)) != parameters:
        parameters = plain
    words = (re.findall(r"\w+", each.partition("=")[0]) for each in parameters.split(","))
    at = 0 if suffix == ".py" else -1
    return tuple(each[at] for each in words if each and each[at] != "self")
