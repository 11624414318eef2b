"""The translation unit that holds a user's C++ and the driver, and the signatures that it tries."""

import re
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.languages.calls.plan import Plan, support
from judge.model.problem import Function
from judge.workspace.outline import text_of, walk

if TYPE_CHECKING:
    from tree_sitter import Node

SCOPES = ("function_definition", "field_declaration_list", "lambda_expression")
# The starter uses the first spelling of a type; any of them identifies it in a user's signature.
SPELLINGS = {"long": ("long long", "long", "ll", "int64"), "float": ("double", "float")}


def declarator_of(node: "Node") -> "Node | None":
    """Return the part of a declaration that has a function's name and parameters."""
    inner = walk(node, ("compound_statement", "parameter_list", "template_argument_list", *SCOPES))
    return next((each for each in inner if each.type == "function_declarator"), None)


def parameters_of(declarator: "Node") -> list["Node"]:
    listed = declarator.child_by_field_name("parameters")
    return [each for each in listed.named_children if each.type != "comment"] if listed else []


def signatures(function: Function, declarations: list[list["Node"]], exact: str) -> list[str]:
    """Return a C++ function type for each way to call the function, the likeliest first.

    `exact` is the type to use if there is only one way, where the function has one.
    """
    ways = [
        parameters[:count]
        for parameters in reversed(declarations)  # Helpers come before what uses them.
        for count in range(len(parameters), -1, -1)
        if all(each.child_by_field_name("default_value") for each in parameters[count:])
    ]
    if len(ways) == 1 and exact:  # The compiler reads a signature better than any parser.
        return [exact]

    def mismatches(way: list["Node"]) -> int:
        bases = (parameter.type.base for parameter in function.parameters)
        return sum(
            not any(word in text_of(node, "type") for word in SPELLINGS.get(base, (base,)))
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


def header(name: str) -> str:
    return support(__file__, name)[name].decode()


def with_driver(base: Plan, text: str, types: str, driver: str, prelude: str = "") -> Plan:
    """Return the plan that builds `prelude`, the user's `text`, `types` and the driver as one."""
    driver = header("judge_call.hpp") + driver
    # The user's macros, such as `#define int long long`, apply to `types` but not to the driver.
    words = set(re.findall(r"\b[A-Za-z]\w*", driver)) - {"defined", "and", "or", "not"}
    unit = (
        f'{prelude}#define main judge_unused_main\n#line 1 "{base.source_name}"\n{text}\n\n'
        f'#line 1 "the call driver"\n{types}'
        + "".join(f"#undef {word}\n" for word in sorted(words - {"JUDGE_NODES"}))
        + driver
    )
    return replace(
        base.with_files({"judge_call.cpp": unit.encode()}),
        sources=("judge_call.cpp", *base.sources[1:]),
        calls_function=True,
    )
