"""C++: a function is called by judge_call.hpp, which follows the user's text."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.languages.calls.cpp.leetcode import class_plan
from judge.languages.calls.cpp.unit import (
    SCOPES,
    SPELLINGS,
    declarator_of,
    parameters_of,
    signatures,
    with_driver,
)
from judge.languages.calls.methods import stub, wants_class
from judge.languages.calls.plan import ZEROS, Plan, as_script, support, whole_program
from judge.languages.header import is_wanted_by
from judge.languages.registry import Language
from judge.model.problem import NODES, Function, Source, ValueType
from judge.workspace.outline import parse, text_of, walk

if TYPE_CHECKING:
    from tree_sitter import Node

IS_TYPED = True
# The retries in languages.yaml bring these in where the compiler's own headers fall short.
_STAND_INS = {"bits/stdc++.h": "all_headers.h", "gnu_extensions.h": "gnu_extensions.h"}


def starter(function: Function, returns: ValueType) -> str:
    if function.style != "function":
        return stub(function, _spelled, is_cpp=True)
    parameters = ", ".join(f"{_spelled(each.type)} {each.name}" for each in function.parameters)
    value = "" if returns.depth else f" = {ZEROS.get(returns.base, '0')}"
    line = function.declaration("cpp") or f"{_spelled(returns)} {function.name}({parameters})"
    result = line.partition(f" {function.name}(")[0]
    value = value if result == _spelled(returns) else "{}"
    return (
        "#include <string>\n#include <vector>\n\nusing namespace std;\n\n"
        f"{line} {{\n    {result} answer{value};\n    return answer;\n}}\n"
    )


def plan(source: Source, language: Language, function: Function | None) -> Plan:
    base = whole_program(source, language)
    headers = {
        f"judge_include/{name}": support(__file__, own)[own] for name, own in _STAND_INS.items()
    }
    wants_header = len(base.sources) == 1 and is_wanted_by(source.text)
    base = replace(base.with_files(headers), wants_header=wants_header)
    if function is None:
        return base
    declared = list(_functions(parse("cpp", source.text)))
    names = [name for name, _, is_definition in declared if is_definition]
    if wants_class(source, function, has_main="main" in names):
        return class_plan(base, source, language, function)
    if function.name not in names:
        return as_script(base, function, names, has_entry="main" in names)
    overloads = [each for name, each, _ in declared if name == function.name]
    ways = signatures(function, overloads, f"decltype(::{function.name})")
    return with_driver(base, source.text, *_types_and_main(function.name, ways))


def _spelled(kind: ValueType) -> str:
    base = f"{kind.base}*" if kind.base in NODES else SPELLINGS.get(kind.base, (kind.base,))[0]
    return "vector<" * kind.depth + base + ">" * kind.depth


def _functions(root: "Node") -> Iterator[tuple[str, list["Node"], bool]]:
    """Yield the name and parameters of each free function, and whether this is its definition."""
    for node in walk(root, SCOPES):
        if node.type in ("function_definition", "declaration") and (found := declarator_of(node)):
            yield text_of(found, "declarator"), parameters_of(found), node.type != "declaration"


def _types_and_main(name: str, ways: list[str]) -> tuple[str, str]:
    """Return the signatures to try, and the `main` that calls the function by one of them."""
    aliases = {f"judge_signature_{number}": each for number, each in enumerate(ways)}
    call = f"::{name}(static_cast<decltype(judge_values)&&>(judge_values)...)"
    main = (
        f"int main() {{ return judge_driver::call<{', '.join(aliases)}>(\n"
        f"    [](auto&&... judge_values) -> decltype({call}) {{ return {call}; }}); }}\n"
    )
    types = "".join(f"using {alias} = {each};\n" for alias, each in aliases.items())
    return types, main
