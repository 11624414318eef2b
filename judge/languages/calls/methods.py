"""Chooses what to call in a LeetCode solution, by one rule for every language.

Each driver reads its source into `Class` and `Method` values, and passes them to `choose_call`.
"""

import re
from collections.abc import Callable, Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from judge.languages.registry import Notice
from judge.model.errors import BadFile
from judge.model.problem import NODES, Function, Source, ValueType

HIDDEN_CALLS = ("guess", "isBadVersion", "knows", "read4", "rand7", "commonBits", "commonSetBits")
NODE_FIELDS = {"ListNode": "val and next", "TreeNode": "val, left and right"}
_VARIANT = re.compile(
    r"\d|slow|fast|brute|bf|naive|old|alt|other|help|test|dp|memo|rec|iter|dfs|bfs|opt|greedy|sort"
)
# The C++ and Java classes that a case can hold.
_CARRIED = frozenset(
    (*NODES, "String", "Character", "Integer", "Long", "Double", "Float", "Boolean", "List",
     "ArrayList", "LinkedList", "Collection", "Set")
)  # fmt: skip
SCALARS = {"bool": "bool", "boolean": "bool", "int": "int", "long": "int", "number": "int"}


class Method(Struct, frozen=True):
    """A method or a constructor. A type is its text in the source, and empty if there is none."""

    name: str
    parameters: tuple[str, ...]  # their names
    types: tuple[str, ...]
    returns: str
    returns_a_value: bool
    calls: frozenset[str]  # the names that it calls on its own object
    is_public: bool
    foreign: tuple[str, ...]  # the classes in its signature that no case can hold
    optional: int = 0  # how many parameters have a default
    takes_any_count: bool = False  # a wrong number of arguments is left to the language
    owner: str = ""  # its class, in Python and JavaScript


def foreign_types(written: Sequence[str], aliases: Collection[str] = ()) -> tuple[str, ...]:
    """Return the classes among these C++ or Java types that no case can hold."""
    words = re.findall(r"\b[A-Z]\w*[a-z]\w*|\bfunction\b", " ".join(written))
    return tuple(word for word in words if word not in _CARRIED and word not in aliases)


class Class(Struct, frozen=True):
    """A class at the top of the file."""

    name: str
    methods: list[Method]  # and its constructors
    words: frozenset[str]  # the tokens of its text
    bases: tuple[str, ...] = ()


class Choice(Struct, frozen=True):
    """What a driver is to call, and what to tell the user about that."""

    owner: Class
    method: Method | None = None  # None for a design, whose cases name the methods
    notices: tuple[Notice, ...] = ()
    remark: str = ""  # shown with a WA


def wants_class(source: Source, function: Function, has_main: bool) -> bool:
    """Say whether a class is to be called, rather than a function or a script's `main`."""
    name = function.name if function.style == "design" else "Solution"
    return function.style != "function" and (name in source.text or not has_main)


def choose_call(source: Source, function: Function, classes: Sequence[Class]) -> Choice:
    """Choose the class and the method to call. Raises BadFile if no case can call any."""
    owner = _choose_class(source, function, classes)
    if function.style != "design":
        return _choose_method(source, function, owner)
    constructors = [m for m in owner.methods if m.name in (owner.name, "__init__", "constructor")]
    if constructors and all(each.foreign for each in constructors):
        _refuse_foreign(source, constructors[0])
    return Choice(owner)


def _choose_class(source: Source, function: Function, classes: Sequence[Class]) -> Class:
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


def _choose_method(source: Source, function: Function, owner: Class) -> Choice:
    """Choose the method of the lowest rank. A tie goes to the first that is no second version."""
    methods = [each for each in owner.methods if each.name not in ("Solution", "main")]
    candidates = [each for each in methods if each.name == function.name] or methods
    if not candidates:
        raise BadFile(source.path, "its `class Solution` has no method")

    def rank(method: Method) -> tuple[int, ...]:
        return *_visibility_rank(method, owner, function), *_signature_mismatch(method, function)

    best = min(candidates, key=lambda m: (rank(m), _is_second_version(m, methods), not m.returns))
    _refuse_foreign(source, best)
    if _has_wrong_count(best, function) and not best.takes_any_count:
        wanted = ", ".join(each.name for each in function.parameters) or function.arity
        raise BadFile(
            source.path,
            f"`{best.name}` does not take the case's arguments ({wanted}). "
            "If that is the site's signature, it builds other arguments from them, such as a list "
            "with a cycle, and such a problem cannot be judged",
        )
    rivals = [m.name for m in candidates if rank(m) == rank(best) and m.name != best.name]
    notices = [Notice(f"`{best.name}` was called, though `{n}` also fits") for n in rivals[:1]]
    if function.name not in ("", best.name):
        notices.append(Notice(f"`{best.name}` was called, but the site calls `{function.name}`"))
    remark = ""
    is_void = best.returns in ("void", "None") and not scalar_of(function.returns)
    if best.returns_a_value and (function.result == "argument" or is_void):
        remark = "the returned value is ignored, as the result is the first argument afterwards"
    return Choice(owner, best, tuple(notices), remark)


def scalar_of(kind: ValueType | None) -> str:
    """Return "bool" or "int" if the site converts a result of this type to one, else ""."""
    return SCALARS.get(kind.base, "") if kind and not kind.depth else ""


def _visibility_rank(method: Method, owner: Class, function: Function) -> tuple[bool, bool, bool]:
    """Return whether a method is private, whether it is another's helper, and whether a test."""
    callers = [m for m in owner.methods if m.types and m.name not in ("main", method.name)]
    is_helper = any(method.name in m.calls and not _is_test(m, function) for m in callers)
    return not method.is_public, is_helper, _is_test(method, function)


def _signature_mismatch(method: Method, function: Function) -> tuple[bool, int, bool]:
    """Return how a method's parameters differ from the case's: in count, in types, in names."""
    kinds = [each.type for each in function.parameters]
    names = tuple(each.name for each in function.parameters)
    wrong_types = sum(map(_type_differs, method.types, kinds)) + len(method.foreign)
    return _has_wrong_count(method, function), wrong_types, method.parameters != names


def _has_wrong_count(method: Method, function: Function) -> bool:
    count = len(function.parameters) or function.arity
    return count is not None and not 0 <= len(method.types) - count <= method.optional


def _is_test(method: Method, function: Function) -> bool:
    """Whether it returns a bool though the answer has another type, as `bool verify(…)` does."""
    wants_other = function.returns not in (None, ValueType("bool"))
    return wants_other and method.returns in ("bool", "boolean")


def _is_second_version(method: Method, methods: Sequence[Method]) -> bool:
    """Whether its name marks it as a second version of another, as `twiceSlow` is of `twice`."""
    name, others = method.name.lower(), (each.name.lower() for each in methods)
    return any(each in name and _VARIANT.search(name.replace(each, "")) for each in others)


def _refuse_foreign(source: Source, method: Method) -> None:
    if method.foreign:
        cause = f"`{method.name}` takes or returns the class {method.foreign[0]}"
        raise BadFile(source.path, f"{cause}, and only ListNode and TreeNode can be judged")


def hidden_api(source: Source, name: str) -> BadFile:
    return BadFile(source.path, f"it needs `{name}`, a hidden API of the site's")


def result_form(function: Function) -> str:
    """Return what a driver prints: `method` is the returned value, `argument` the first one."""
    if function.style != "method":
        return function.style
    if function.result != "returned":
        return function.result
    return "node_value" if function.returns == ValueType("int") else "method"


def declared_result(method: Function) -> ValueType | None:
    """Return the type that a method's stub returns, or None for void."""
    return {"prefix": ValueType("int"), "argument": None}.get(method.result, method.returns)


def stub(function: Function, spelled: Callable[[ValueType], str], is_cpp: bool) -> str:
    """Return the site's stub, in Java or C++."""
    name, methods = function.name or "Design", function.methods
    if function.style == "method":
        name, methods = "Solution", (replace(function, name=function.name or "solve"),)
    members = []
    for method in methods:
        returns = spelled(kind) if (kind := declared_result(method)) else "void"
        heading = method.name if method.name == name else f"{returns} {method.name}"
        listed = ", ".join(
            f"{spelled(each.type)}{'&' if is_cpp and each.type.depth else ''} {each.name}"
            for each in method.parameters
        )
        line = method.declaration("cpp" if is_cpp else "java") or f"{heading}({listed})"
        members.append(f"    {'' if is_cpp else 'public '}{line} {{\n\n    }}\n")
    note = "// Any name works here. To submit, use the one in the site's editor.\n"
    body = "\n".join(members)
    body = f"public:\n{body}}};" if is_cpp else f"{body}}}"
    return f"{'' if function.name else note}class {name} {{\n{body}\n"


def _type_differs(written: str, kind: ValueType) -> bool:
    """Whether a type in the source is unlike the case's, as `string` is unlike `int[]`."""
    is_list = bool(re.search(r"\[|<|Node", written))
    is_text = bool(re.search(r"(?i)str|char", written))
    wanted = bool(kind.depth) or kind.base in NODES, kind.base in ("string", "char")
    return bool(written) and (is_list, is_text) != wanted
