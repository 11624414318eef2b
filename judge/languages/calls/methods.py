"""Chooses what to call in a LeetCode solution, from the classes that a typed driver has read."""

import re
from collections.abc import Callable, Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from judge.languages.registry import Notice
from judge.model.errors import BadFile
from judge.model.problem import NODES, Function, Source, ValueType

_CARRIED = frozenset(
    (*NODES, "String", "Character", "Integer", "Long", "Double", "Float", "Boolean", "List",
     "ArrayList", "LinkedList", "Collection", "Set")
)  # fmt: skip


class Method(Struct, frozen=True):
    """A method or a constructor, with its types as they are written."""

    name: str
    types: tuple[str, ...]  # of its parameters
    returns: str
    calls: frozenset[str]  # the names that it calls on its own object
    is_public: bool
    optional: int = 0  # how many parameters have a default

    def foreign_types(self, aliases: Collection[str] = ()) -> list[str]:
        """Return the classes in its signature that no case can hold."""
        words = re.findall(
            r"\b[A-Z]\w*[a-z]\w*|\bfunction\b", " ".join((*self.types, self.returns))
        )
        return [word for word in words if word not in _CARRIED and word not in aliases]


class Class(Struct, frozen=True):
    """A class at the top of the file."""

    name: str
    methods: list[Method]  # and its constructors
    words: frozenset[str]  # the tokens of its text
    bases: tuple[str, ...] = ()


def wants_class(source: Source, function: Function, has_main: bool) -> bool:
    """Say whether a class is to be called, rather than a function or a script's `main`."""
    name = function.name if function.style == "design" else "Solution"
    return function.style != "function" and (name in source.text or not has_main)


def entered_class(source: Source, function: Function, classes: Sequence[Class]) -> Class:
    """Return `Solution`, or a design's class: the one named, else the last that no other uses."""
    named = {each.name: each for each in classes}
    chosen = named.get(function.name if function.style == "design" else "Solution")
    if function.style == "design" and not chosen:
        own = [each for each in classes if each.name not in NODES]
        unused = [a for a in own if not any(a.name in b.words for b in own if b is not a)]
        chosen = next(reversed(unused or own), None)
    if not chosen:
        cause = "it has no `class Solution`" if function.style == "method" else "it has no class"
        others = " A round trip through another class, such as a Codec, cannot be judged here"
        raise BadFile(source.path, f"{cause}.{others}" if classes else cause)
    for base in chosen.bases:
        if base not in named:
            raise hidden_api(source, base)
    return chosen


def entered_method(
    source: Source, function: Function, holder: Class, aliases: Collection[str] = ()
) -> tuple[Method, tuple[Notice, ...]]:
    """Return the method that takes the case, with a notice if another could as well."""
    methods = [each for each in holder.methods if each.name not in (holder.name, "main")]
    helpers = {name for each in holder.methods for name in each.calls if name != each.name}
    candidates = [each for each in methods if each.name == function.name] or methods

    def standing(method: Method) -> tuple[bool, bool]:
        return not method.is_public, method.name in helpers

    def misfit(method: Method) -> tuple[bool, int]:
        spare = len(method.types) - len(function.parameters)
        kinds = (parameter.type for parameter in function.parameters)
        wrong = sum(map(_differs, method.types, kinds)) + len(method.foreign_types(aliases))
        return bool(function.parameters) and not 0 <= spare <= method.optional, wrong

    if not candidates:
        raise BadFile(source.path, "its `class Solution` has no method")
    best = min(candidates, key=lambda each: (standing(each), misfit(each)))
    _refuse_foreign(source, best, aliases)
    if misfit(best)[0]:
        given = ", ".join(parameter.name for parameter in function.parameters)
        raise BadFile(
            source.path,
            f"`{best.name}` does not take the case's arguments ({given}). A problem for which the "
            "site builds other arguments from them, such as a list with a cycle, cannot be judged",
        )
    rank = standing(best), misfit(best)
    rivals = [
        m.name for m in candidates if (standing(m), misfit(m)) == rank and m.name != best.name
    ]
    notices = [Notice(f"`{best.name}` was called, though `{n}` also fits") for n in rivals[:1]]
    return best, tuple(notices)


def refuse_foreign_constructor(
    source: Source, holder: Class, aliases: Collection[str] = ()
) -> None:
    """Raise BadFile if no case can make a design's object."""
    constructors = [each for each in holder.methods if each.name == holder.name]
    if constructors and all(each.foreign_types(aliases) for each in constructors):
        _refuse_foreign(source, constructors[0], aliases)


def _refuse_foreign(source: Source, method: Method, aliases: Collection[str]) -> None:
    if foreign := method.foreign_types(aliases):
        cause = f"`{method.name}` takes or returns the class {foreign[0]}"
        raise BadFile(source.path, f"{cause}, and only ListNode and TreeNode can be judged")


def hidden_api(source: Source, name: str) -> BadFile:
    return BadFile(source.path, f"it needs `{name}`, a hidden API of the site's")


def result_form(function: Function) -> str:
    """Return the drivers' word for what a call's result is."""
    if function.style != "method":
        return function.style
    if function.result == "prefix":
        return "prefix"
    return "node_value" if function.returns == ValueType("int") else "method"


def stub(function: Function, spelled: Callable[[ValueType], str], is_cpp: bool) -> str:
    """Return the site's stub, in Java or C++."""
    name, methods = function.name or "Design", function.methods
    if function.style == "method":
        name, methods = "Solution", (replace(function, name=function.name or "solve"),)
    members = []
    for method in methods:
        returns = spelled(method.returns) if method.returns else "void"
        returns = {"prefix": "int", "argument": "void"}.get(method.result, returns)
        heading = method.name if method.name == name else f"{returns} {method.name}"
        listed = ", ".join(
            f"{spelled(each.type)}{'&' if is_cpp and each.type.depth else ''} {each.name}"
            for each in method.parameters
        )
        members.append(f"    {'' if is_cpp else 'public '}{heading}({listed}) {{\n\n    }}\n")
    note = "// Any name works here. To submit, use the one in the site's editor.\n"
    body = "\n".join(members)
    body = f"public:\n{body}}};" if is_cpp else f"{body}}}"
    return f"{'' if function.name else note}class {name} {{\n{body}\n"


def _differs(written: str, kind: ValueType) -> bool:
    """Whether a written type is unlike the one that the case suggests."""
    is_list = bool(re.search(r"\[|<|Node", written))
    is_text = bool(re.search(r"(?i)string|char", written))
    wanted = bool(kind.depth) or kind.base in NODES, kind.base in ("string", "char")
    return (is_list, is_text) != wanted
