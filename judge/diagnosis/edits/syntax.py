"""A solution's syntax tree, with a rough idea of its variables and their types."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from judge.languages.registry import Language
from judge.languages.variants import is_c_or_cpp
from judge.workspace.outline import parse, text_of, walk

HINT_GRAMMARS = ("cpp", "python", "java", "javascript")  # those whose edits `hint` can run
CALLS = ("call", "call_expression", "method_invocation")
SUBSCRIPTS = ("subscript", "subscript_expression", "array_access")
BINARY = ("binary_expression", "binary_operator", "comparison_operator", "boolean_operator")
NUMBERS = ("integer", "number", "number_literal", "decimal_integer_literal", "int_literal",
           "integer_literal")  # fmt: skip
_MEMBERS = ("attribute", "member_expression", "field_expression", "field_access")
_FUNCTIONS = (
    "function_definition", "function_declaration", "function_expression", "arrow_function",
    "method_definition", "method_declaration", "constructor_declaration", "lambda",
    "lambda_expression",
)  # fmt: skip
_BLOCKS = (
    "block", "compound_statement", "statement_block", "class_body", "field_declaration_list",
    "for_statement", "for_in_statement", "for_range_loop", "enhanced_for_statement",
)  # fmt: skip
# The field that holds the names which each kind of node binds. "" stands for all its children.
_BINDINGS = {
    "assignment": "left", "for_statement": "left", "for_in_clause": "left", "parameters": "",
    "for_in_statement": "left", "variable_declarator": "name", "formal_parameters": "",
    "formal_parameter": "name", "enhanced_for_statement": "name", "declaration": "declarator",
    "parameter_declaration": "declarator", "for_range_loop": "declarator",
}  # fmt: skip
_INTEGER_TYPE = re.compile(r"\b(int|long|short|ll|unsigned|size_t|u?int\d+_t|Integer|Long)\b")
_COUNTING_CALL = re.compile(r"\b(len|size|length|min|max|abs|sum|index|indexOf|count|int)$")


class Variable(NamedTuple):
    name: str
    type: str  # "int" for any integer. With no declared types, "[]" for a container.
    scope: Node
    declared: Node


def grammar_of(language: Language) -> str | None:
    """Return the name of the tree-sitter grammar for a language, if there is one."""
    if is_c_or_cpp(language):
        return "cpp"
    if language.driver in HINT_GRAMMARS:
        return language.driver
    return language.id if language.id in ("go", "kotlin", "rust") else None


def ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        node = node.parent
        yield node


def operator_of(node: Node) -> str:
    return next((child.type for child in node.children if not child.is_named), "")


class Code:
    """A parsed source file."""

    def __init__(self, text: str, grammar: str) -> None:
        self.grammar, self.data, self.root = grammar, text.encode(), parse(grammar, text)
        self.lines = text.split("\n")
        self.is_typed = grammar in ("cpp", "java")
        self.nodes = [node for node in walk(self.root) if node.is_named]
        self._containers = {text_of(node) for node in self.nodes if _is_used_as_container(node)}
        self._variables = [each for node in self.nodes for each in self._bound_by(node)]
        self.declared = {each.declared for each in self._variables}

    def visible_at(self, node: Node) -> dict[str, Variable]:
        at = node.start_byte
        return {
            each.name: each
            for each in self._variables
            if each.scope.start_byte <= at < each.scope.end_byte
            and (each.declared.end_byte <= at or self._is_hoisted(each, node))
        }

    def is_integer(self, node: Node) -> bool:
        """Whether adding 1 to an expression is likely to make sense."""
        if node.type in BINARY:
            is_arithmetic = operator_of(node) in ("+", "-", "*", "/", "//", "%", "**")
            return is_arithmetic and all(map(self.is_integer, node.named_children))
        if node.type == "parenthesized_expression":
            return self.is_integer(node.named_children[0])
        if node.type in CALLS or node.type in _MEMBERS:
            name = text_of(node, "function") or text_of(node, "name") or text_of(node)
            return bool(_COUNTING_CALL.search(name))
        depth, base = 0, node
        while base.type in SUBSCRIPTS:
            depth, base = depth + 1, base.named_children[0]
        if not (variable := self.visible_at(node).get(text_of(base))):
            return node.type in NUMBERS
        if not self.is_typed:
            return bool(depth) or variable.type == "int"
        levels = variable.type.count("[") + variable.type.count("<")
        return levels == depth and bool(_INTEGER_TYPE.search(variable.type))

    def _is_hoisted(self, variable: Variable, node: Node) -> bool:
        """Whether a name may be used above the place that binds it."""
        if self.is_typed:
            return variable.scope.type == "class_body"
        is_global = variable.scope == self.root
        if is_global and any(each.type in _FUNCTIONS for each in ancestors(node)):
            return True
        return variable.scope.type.endswith(("comprehension", "generator_expression"))

    def _bound_by(self, node: Node) -> Iterator[Variable]:
        if (field := _BINDINGS.get(node.type)) is None:
            return
        kinds = _FUNCTIONS if self.grammar == "python" else _FUNCTIONS + _BLOCKS
        scope = next((each for each in (node, *ancestors(node)) if each.type in kinds), self.root)
        if node.type == "for_in_clause":
            scope = node.parent or scope
        declared = text_of(node, "type") or text_of(node.parent, "type")
        for target in node.children_by_field_name(field) if field else node.named_children:
            for name, depth in _names_in(target):
                kind = "[]" if text_of(name) in self._containers else "int"
                if self.is_typed:
                    kind = declared.replace(" ", "") + "[]" * depth + text_of(node, "dimensions")
                    kind = re.sub(r"^(long)+(int)?|^ll\b", "long", kind)
                    if self.grammar == "cpp" and kind == "long":
                        kind = "int"
                yield Variable(text_of(name), kind, scope, name)


def _names_in(target: Node, depth: int = 0) -> Iterator[tuple[Node, int]]:
    """Yield the names that a pattern or declarator binds, each with its number of dimensions."""
    if target.type == "identifier":
        yield target, depth
    elif target.type.endswith("_declarator") and target.type != "function_declarator":
        inner = target.child_by_field_name("declarator")
        is_array = target.type in ("array_declarator", "pointer_declarator")
        for each in [inner] if inner else target.named_children:
            yield from _names_in(each, depth + is_array)
    elif "pattern" in target.type or target.type == "typed_parameter":
        for each in target.named_children:
            yield from _names_in(each)


def _is_used_as_container(node: Node) -> bool:
    if node.type != "identifier" or not (parent := node.parent):
        return False
    if parent.type in SUBSCRIPTS + _MEMBERS:
        return parent.named_children[0] == node
    if parent.type.startswith("for_"):
        return parent.child_by_field_name("right") == node
    return text_of(parent.parent, "function") in ("len", "enumerate", "sorted", "sum")
