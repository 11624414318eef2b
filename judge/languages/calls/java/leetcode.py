"""Java as LeetCode builds it: with its imports and classes, and a recent language level."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.languages.calls.methods import Class, Method, choose_call, foreign_types
from judge.languages.calls.plan import Plan, support
from judge.languages.registry import Language
from judge.model.errors import BadFile
from judge.model.problem import NODES, Function, Source
from judge.workspace.outline import text_of, tokens, walk

if TYPE_CHECKING:
    from tree_sitter import Node

_PACKAGES = (
    "java.util", "java.util.function", "java.util.stream", "java.util.regex",
    "java.util.concurrent", "java.util.concurrent.atomic", "java.math",
)  # fmt: skip


def class_plan(
    base: Plan, source: Source, language: Language, function: Function, root: "Node", package: str
) -> Plan:
    """Plan the build. Its `entry` is the class, and its `arguments` the method and its types."""
    classes = [_class(node) for node in root.children if node.type == "class_declaration"]
    base = _add_site_classes(base, source, root, package, {each.name for each in classes})
    build = tuple(word for word in language.build if word != "--release=11")
    base = replace(base, language=replace(language, build=build), arguments=("",))
    try:
        choice = choose_call(source, function, classes)
    except BadFile:
        if not root.has_error:
            raise
        return replace(base, entry="Solution")  # The compiler will say what is broken.
    if method := choice.method:
        base = replace(base, arguments=(method.name, *(t.partition("<")[0] for t in method.types)))
    entry = f"{package}.{choice.owner.name}" if package else choice.owner.name
    return replace(base, entry=entry, notices=choice.notices, remark=choice.remark)


def _add_site_classes(
    base: Plan, source: Source, root: "Node", package: str, own: set[str]
) -> Plan:
    """Add the imports, on a line that the file already has, and the classes that it mentions."""
    words = set(tokens(root))
    heading = f"package {package}; ".encode() if package else b""
    added = {
        f"judge_site/{name}.java": heading + support(__file__, f"{name}.java")[f"{name}.java"]
        for name in NODES
        if name in words - own and f"{name}.java" not in base.sources
    }
    packages: tuple[str, ...] = _PACKAGES
    if "Pair" in words and ("Pair" not in own or "javafx" in words):
        added["judge_site/Pair.java"] = support(__file__, "Pair.java")["Pair.java"]
        packages += ("javafx.util",)
    start = next((n.end_byte for n in root.children if n.type == "package_declaration"), 0)
    text, imports = source.files[source.main], "".join(f"import {p}.*; " for p in packages)
    edited = {base.source_name: text[:start] + imports.encode() + text[start:]}
    return replace(base.with_files(added | edited), sources=(*base.sources, *added))


def _class(node: "Node") -> Class:
    body = node.child_by_field_name("body")
    kinds = "method_declaration", "constructor_declaration"
    methods = [_method(each) for each in (body.children if body else ()) if each.type in kinds]
    parent = node.child_by_field_name("superclass")
    name = tokens(parent)[1] if parent else ""
    # A collection of the JDK's, such as LinkedHashMap<K, V>, is no hidden API.
    bases = (name,) if name and "<" not in text_of(parent) else ()
    return Class(text_of(node, "name"), methods, frozenset(tokens(node)), bases)


def _method(node: "Node") -> Method:
    listed = node.child_by_field_name("parameters")
    parameters = [n for n in (listed.children if listed else ()) if n.type == "formal_parameter"]
    calls = (
        text_of(each, "name")
        for each in walk(node)
        if each.type == "method_invocation" and text_of(each, "object") in ("", "this")
    )
    references = (tokens(each)[-1] for each in walk(node) if each.type == "method_reference")
    types = tuple(text_of(each, "type") + text_of(each, "dimensions") for each in parameters)
    returns = text_of(node, "type")
    return Method(
        name=text_of(node, "name"),
        parameters=tuple(text_of(each, "name") for each in parameters),
        types=types,
        returns=returns,
        returns_a_value=returns != "void",
        calls=frozenset((*calls, *references)),
        is_public="private" not in tokens(node.children[0]),
        foreign=foreign_types((*types, returns)),
    )
