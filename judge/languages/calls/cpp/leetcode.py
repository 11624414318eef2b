"""C++ as LeetCode builds it: as C++23, after the whole library and the site's node classes."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.languages.calls.cpp.recursion import without_explicit_this
from judge.languages.calls.cpp.unit import (
    SCOPES,
    declarator_of,
    header,
    parameters_of,
    signatures,
    with_driver,
)
from judge.languages.calls.methods import (
    HIDDEN_CALLS,
    Class,
    Method,
    choose_call,
    foreign_types,
    hidden_api,
    result_form,
)
from judge.languages.calls.plan import CAPTURED_ARRAY, Plan
from judge.languages.registry import Language, Notice, Retry
from judge.languages.toolchain import which
from judge.model.errors import BadFile
from judge.model.problem import NODES, Function, Source
from judge.workspace.outline import parse, text_of, tokens, walk

if TYPE_CHECKING:
    from tree_sitter import Node

_ALIASES = ("alias_declaration", "type_definition", "preproc_def", "template_parameter_list")
# A method, with the nodes of its parameters.
_Members = list[tuple[Method, list["Node"]]]


def class_plan(base: Plan, source: Source, language: Language, function: Function) -> Plan:
    text = without_explicit_this(source.files[source.main])
    root = parse("cpp", text)
    found = {
        text_of(node, "name"): node
        for node in walk(root, SCOPES)
        if node.type in ("class_specifier", "struct_specifier") and text_of(node, "body")
    }
    try:
        base, types, main = _plan_main(base, source, function, root, found)
    except BadFile:
        if not root.has_error:
            raise
        # The compiler will say what is broken, if the fault is not the parser's.
        types, main = "", 'static_assert(false, "no method to call was found");\n'
    prelude = (
        "#include <bits/stdc++.h>\n"
        + "".join(f"#define JUDGE_OWN_{name}\n" for name in NODES if name in found)
        + f'#line 1 "the call driver"\n{header("judge_site.hpp")}'
    )
    plan = with_driver(base, text, types, header("judge_class.hpp") + main, prelude)
    return replace(plan, wants_header=len(base.sources) == 1, language=_as_on_the_site(language))


def _as_on_the_site(language: Language) -> Language:
    """Return C++23, with the site's compiler, clang, to fall back on for what only it can build."""
    build = tuple("-std=gnu++2b" if word == "-std=gnu++17" else word for word in language.build)
    clang = (which("clang++") or "",)
    when = f"sorry, unimplemented|internal compiler error|{CAPTURED_ARRAY}"
    retry = Retry(when, "{cxx}", clang, Notice(""), False)
    return replace(language, build=build, retries=(retry, *language.retries))


def _plan_main(
    base: Plan, source: Source, function: Function, root: "Node", found: dict[str, "Node"]
) -> tuple[Plan, str, str]:
    """Return the plan with its notices, the signatures to try, and the `main` that tries them."""
    _refuse_hidden_calls(source, root)
    aliases = {word for node in walk(root) if node.type in _ALIASES for word in _declared(node)}
    members = {name: list(_members(node, aliases)) for name, node in found.items()}
    classes = [
        Class(name, [each for each, _ in members[name]], frozenset(tokens(node)), _bases(node))
        for name, node in found.items()
    ]
    choice = choose_call(source, function, classes)
    base, holder = replace(base, notices=choice.notices, remark=choice.remark), choice.owner
    usable = (each.name for each in holder.methods if each.is_public and not each.foreign)
    names = [choice.method.name] if choice.method else [holder.name, *usable]

    types, ways = "", {}
    for name in dict.fromkeys(names):
        listed = _call_signatures(function, holder.name, name, members[holder.name])
        types += "".join(f"using judge_{name}_{n} = {way};\n" for n, way in enumerate(listed))
        ways[name] = ", ".join(f"judge_types::judge_{name}_{n}" for n in range(len(listed)))
    # A parameter's type may be an alias within the class.
    is_final = "final" in (text_of(node) for node in found[holder.name].children)
    types = f"struct judge_types {'' if is_final else ': ::' + holder.name} {{\n{types}}};\n"
    if function.style == "design":
        return base, types, _design_main(holder.name, ways)
    call = _lambda(f"(new Solution())->{names[0]}(judge_values...)")
    shown = f"judge_driver::shown<judge_driver::{result_form(function)}>"
    main = (
        f"static const auto judge_method = {call};\nint main() {{\n"
        f"    return judge_driver::call<{ways[names[0]]}>(\n"
        f"        {_lambda(f'{shown}(judge_method, judge_values...)')});\n}}\n"
    )
    return base, types, main


def _design_main(holder: str, ways: dict[str, str]) -> str:
    lines = []
    for name, types in ways.items():
        call = f"judge_object->{name}(judge_values...)"
        if name == holder:
            name = ""
            call = f"void(judge_object = new ::{holder}(judge_driver::kept(judge_values)...))"
        attempt = f"judge_driver::call_fitting<{types}>({_lambda(call)})"
        lines.append(f'    if (judge_name == "{name}") return {attempt};\n')
    return (
        f"static ::{holder}* judge_object;\n"
        "int main() { return judge_driver::play([](const std::string& judge_name) {\n"
        f"{''.join(lines)}    return false;\n}}); }}\n"
    )


def _lambda(call: str) -> str:
    return f"[](auto&&... judge_values) -> decltype({call}) {{ return {call}; }}"


def _call_signatures(function: Function, holder: str, name: str, members: _Members) -> list[str]:
    """Return a function type for each way to call a method or the constructor."""
    overloads = [each for each in members if each[0].name == name]
    usable = [nodes for m, nodes in overloads if m.is_public and not m.foreign]
    exact = f"std::remove_pointer_t<decltype(judge_like(&::{holder}::{name}))>"
    is_alone = len(overloads) == 1 and name != holder
    ways = signatures(function, usable, exact if is_alone else "")
    return ways or [exact if is_alone else "void()"]


def _members(holder: "Node", aliases: set[str]) -> Iterator[tuple[Method, list["Node"]]]:
    is_public = holder.type == "struct_specifier"
    body = holder.child_by_field_name("body")
    for node in walk(body, SCOPES) if body else ():
        if node.type == "access_specifier":
            is_public = text_of(node) == "public"
        is_method = node.type in ("function_definition", "field_declaration", "declaration")
        declarator = declarator_of(node) if is_method else None
        if declarator and (name := text_of(declarator, "declarator")).isidentifier():
            parameters = [each for each in parameters_of(declarator) if text_of(each) != "void"]
            called = (text_of(n, "function") for n in walk(node) if n.type == "call_expression")
            types = tuple(text_of(each, "type") for each in parameters)
            returns = text_of(node, "type")
            method = Method(
                name=name,
                parameters=tuple(text_of(each, "declarator").lstrip("&* ") for each in parameters),
                types=types,
                returns=returns,
                returns_a_value=returns != "void",
                calls=frozenset(each.removeprefix("this->") for each in called),
                is_public=is_public,
                foreign=foreign_types((*types, returns), aliases),
                optional=sum(bool(text_of(each, "default_value")) for each in parameters),
            )
            yield method, parameters


def _bases(holder: "Node") -> tuple[str, ...]:
    clauses = (node for node in holder.children if node.type == "base_class_clause")
    return tuple(
        text_of(n) for each in clauses for n in each.children if n.type == "type_identifier"
    )


def _declared(alias: "Node") -> list[str]:
    """Return the names that a `using`, `typedef`, `#define` or template gives to types."""
    name = text_of(alias, "name") or text_of(alias, "declarator")
    return [name] if name else tokens(alias)


def _refuse_hidden_calls(source: Source, root: "Node") -> None:
    called, defined = set(), set()
    for node in walk(root):
        if node.type == "call_expression":
            called.add(text_of(node, "function"))
        elif node.type == "function_definition":
            defined.add(text_of(declarator_of(node), "declarator"))
        elif node.type in ("init_declarator", "declaration", "parameter_declaration"):
            defined.add(text_of(node, "declarator").lstrip("& "))
    for name in HIDDEN_CALLS:
        if name in called - defined:
            raise hidden_api(source, name)
