"""C++: a function is called by judge_call.hpp, which follows the user's text."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.languages.calls.plan import ZEROS, Plan, as_script, support, whole_program
from judge.languages.header import is_wanted_by
from judge.languages.registry import Language
from judge.model.problem import Function, Source, ValueType
from judge.workspace.outline import parse, text_of, walk

if TYPE_CHECKING:
    from tree_sitter import Node

IS_TYPED = True
_SCOPES = ("function_definition", "field_declaration_list", "lambda_expression")
# The starter uses the first spelling of a type; any of them identifies it in a user's signature.
_SPELLINGS = {"long": ("long long", "long", "ll", "int64"), "float": ("double", "float")}
# The retries in languages.yaml bring these in where the compiler's own headers fall short.
_STAND_INS = {"bits/stdc++.h": "all_headers.h", "gnu_extensions.h": "gnu_extensions.h"}


def starter(function: Function, returns: ValueType) -> str:
    parameters = ", ".join(f"{_spelled(each.type)} {each.name}" for each in function.parameters)
    value = "" if returns.depth else f" = {ZEROS.get(returns.base, '0')}"
    return (
        "#include <string>\n#include <vector>\n\nusing namespace std;\n\n"
        f"{_spelled(returns)} {function.name}({parameters}) {{\n"
        f"    {_spelled(returns)} answer{value};\n    return answer;\n}}\n"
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
    if function.name not in names:
        return as_script(base, function, names, has_entry="main" in names)
    signatures = _signatures(
        function, [each for name, each, _ in declared if name == function.name]
    )
    unit = _with_driver(source.text, base.source_name, function.name, signatures)
    return replace(
        base.with_files({"judge_call.cpp": unit.encode()}),
        sources=("judge_call.cpp", *base.sources[1:]),
        calls_function=True,
    )


def _spelled(kind: ValueType) -> str:
    base = _SPELLINGS.get(kind.base, (kind.base,))[0]
    return "vector<" * kind.depth + base + ">" * kind.depth


def _functions(root: "Node") -> Iterator[tuple[str, list["Node"], bool]]:
    """Yield the name and parameters of each free function, and whether this is its definition."""
    for node in walk(root, _SCOPES):
        if node.type in ("function_definition", "declaration"):
            inner = walk(node, ("compound_statement", "parameter_list", *_SCOPES))
            declarator = next((n for n in inner if n.type == "function_declarator"), None)
            if declarator and (listed := declarator.child_by_field_name("parameters")):
                parameters = [n for n in listed.named_children if n.type != "comment"]
                yield text_of(declarator, "declarator"), parameters, node.type != "declaration"


def _signatures(function: Function, declarations: list[list["Node"]]) -> list[str]:
    """Return a C++ function type for each way to call the function, the likeliest first."""
    ways = [
        parameters[:count]
        for parameters in reversed(declarations)  # Helpers come before what uses them.
        for count in range(len(parameters), -1, -1)
        if all(each.child_by_field_name("default_value") for each in parameters[count:])
    ]
    if len(ways) == 1:  # The compiler reads a signature better than any parser.
        return [f"decltype(::{function.name})"]

    def mismatches(way: list["Node"]) -> int:
        bases = (parameter.type.base for parameter in function.parameters)
        return sum(
            not any(word in text_of(node, "type") for word in _SPELLINGS.get(base, (base,)))
            for base, node in zip(bases, way, strict=False)
        )

    def without_default(parameter: "Node") -> str:
        return text_of(parameter).partition("=")[0]

    concrete = [way for way in ways if not any(map(_is_generic, way))]
    ordered = sorted(concrete, key=mismatches)
    return [f"void({', '.join(map(without_default, way))})" for way in ordered]


def _is_generic(parameter: "Node") -> bool:
    ancestor = parameter.parent
    while ancestor and ancestor.type != "template_declaration":
        ancestor = ancestor.parent
    return ancestor is not None or text_of(parameter, "type") == "auto"


def _with_driver(text: str, file_name: str, name: str, signatures: list[str]) -> str:
    """Return the user's text followed by the driver and a `main` that calls the function."""
    aliases = {f"judge_signature_{number}": each for number, each in enumerate(signatures)}
    call = f"::{name}(static_cast<decltype(judge_values)&&>(judge_values)...)"
    driver = support(__file__, "judge_call.hpp")["judge_call.hpp"].decode() + (
        f"int main() {{ return judge_driver::call<{', '.join(aliases)}>(\n"
        f"    [](auto&&... judge_values) -> decltype({call}) {{ return {call}; }}); }}\n"
    )
    # The user's macros, such as `#define int long long`, must not reach the driver.
    words = set(re.findall(r"\b[A-Za-z]\w*", driver)) - {"defined", "and", "or", "not"}
    return (
        f'#define main judge_unused_main\n#line 1 "{file_name}"\n{text}\n\n'
        '#line 1 "the call driver"\n'
        + "".join(f"using {alias} = {each};\n" for alias, each in aliases.items())
        + "".join(f"#undef {word}\n" for word in sorted(words))
        + driver
    )
