"""The slips that people make in an expression, each as the change that undoes it.

A change's cost says how unlikely it is: about 1 for the commonest slips, and 4 for long shots.
"""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from tree_sitter import Node

from judge.diagnosis.edits.syntax import BINARY, NUMBERS, SUBSCRIPTS, Code, ancestors, operator_of
from judge.workspace.outline import text_of

# What each token may have been meant as, the likeliest first.
_OPERATORS = {
    "<": "<= > >= != ==", "<=": "< >= == >", ">": ">= < <= != ==", ">=": "> <= == <",
    "==": "!= <= >= < >", "!=": "== < >", "===": "!== <= >=", "!==": "=== < >",
    "+": "- *", "-": "+", "*": "+ / // ** -", "/": "// % *", "//": "/ % *", "%": "/ //", "**": "*",
    "+=": "-= = *=", "-=": "+= =", "*=": "+= =", "/=": "//= %= *=", "//=": "%= *=", "%=": "/= //=",
    "=": "+= -=", "++": "--", "--": "++", "&": "| ^", "|": "& ^", "^": "| &", "<<": ">>",
    ">>": "<<", "&&": "||", "||": "&&", "and": "or", "or": "and", "not in": "in",
}  # fmt: skip
_OPERATIONS = (*BINARY, "augmented_assignment", "assignment", "assignment_expression",
               "augmented_assignment_expression", "update_expression")  # fmt: skip
_OPPOSITES = (
    "min max", "any all", "some every", "popleft pop", "appendleft append", "shift pop",
    "floor ceil", "bisect_left bisect_right", "lower_bound upper_bound", "front back",
    "first second", "push_front push_back", "pop_front pop_back", "pollFirst pollLast",
    "min_element max_element", "MIN_VALUE MAX_VALUE", "INT_MIN INT_MAX", "lower upper",
    "True False", "true false", "break continue",
)  # fmt: skip
_WORDS = {a: b for pair in map(str.split, _OPPOSITES) for a, b in (pair, pair[::-1])}
_STRINGS = ("string", "string_literal", "char_literal", "character_literal")
_NEGATIONS = ("not_operator", "unary_operator", "unary_expression")
_ARGUMENTS = ("argument_list", "arguments", "subscript_argument_list")
_LOGICAL = ("and", "or", "&&", "||")
_MOST_VARIABLES = 20
Change = tuple[Node, str, float]  # a node, its new text and the cost


def changes_of(code: Code, expected: str, may_overflow: bool) -> list[Change]:
    changes: list[Change] = []
    numbers = {text_of(node) for node in code.nodes if node.type in NUMBERS}
    for node in code.nodes:
        changes += _operators(code, node)
        changes += _conditions(code, node)
        changes += _off_by_one(code, node)
        changes += _literals(code, node, numbers, expected)
        changes += _variables(code, node)
        changes += _wider(code, node) if may_overflow and code.is_typed else ()
    return changes


def _operators(code: Code, node: Node) -> Iterator[Change]:
    text, is_python = text_of(node), code.grammar == "python"
    if text in _WORDS and not node.named_child_count and node not in code.declared:
        yield node, _WORDS[text], 1.2
    if node.type in ("break_statement", "continue_statement"):
        yield node.children[0], _WORDS[node.children[0].type], 1.5
        yield node, "pass" if is_python else ";", 2.5
    if node.type in _NEGATIONS and node.named_children:
        yield node, text_of(node.named_children[-1]), 1.8
    if node.type not in _OPERATIONS or re.match(r"(std::)?c(in|out|err)\b", text):
        return
    is_numeric = not code.is_typed or any(map(code.is_integer, node.named_children))
    for token in (child for child in node.children if not child.is_named):
        if token.type == "in":
            yield token, "not in", 1.5
        if token.type == "=" and not code.is_integer(node.children[0]):
            continue
        for rank, other in enumerate(_OPERATORS.get(token.type, "").split()):
            # Only a comparison's or a connective's first alternative suits operands of any type.
            is_safe = is_numeric or (not rank and token.type not in ("+", "<<", ">>"))
            if is_safe and (is_python or other not in ("//", "//=", "**")):
                yield token, other, 1 + 0.5 * rank + 1.5 * (token.type == "=")


def _conditions(code: Code, node: Node) -> Iterator[Change]:
    text, parts = text_of(node), node.named_children
    if node.type in BINARY and len(parts) == 2:
        left, right, operator = text_of(parts[0]), text_of(parts[1]), operator_of(node)
        if operator in _LOGICAL:
            yield from ((node, side, 2.8) for side in (left, right))
        if operator in _LOGICAL or (operator == "-" and parts[0].type not in BINARY[:2]):
            yield node, f"{right} {operator} {left}", 2.4
        if code.grammar == "python" and right in ("[]", "()", '""', "''", "None", "False"):
            yield node, f"not {left}" if operator in ("==", "is") else left, 2
    if not (node.parent and node.parent.child_by_field_name("condition") == node):
        return
    if code.grammar == "python":
        yield node, f"not {text}" if node.type != "boolean_operator" else f"not ({text})", 2.6
        for name in dict.fromkeys(re.findall(r"(?<![\w.])(\w+)\[(?:0|-1|len\()", text)):
            yield node, f"not {name} or {text}", 2.5
            yield node, f"{name} and {text}", 2.5
    elif text.startswith("(") and node.type != "binary_expression":
        yield node, f"(!{text})", 2.6
        empty = "isEmpty" if code.grammar == "java" else "empty"
        for name in dict.fromkeys(re.findall(r"(\w+)\.(?:top|front|back|peek)\(", text)):
            yield node, f"(!{name}.{empty}() && {text[1:]}", 2.5


def _off_by_one(code: Code, node: Node) -> Iterator[Change]:
    if not (parent := node.parent) or node.type in NUMBERS or node in code.declared:
        return
    text, parts = text_of(node), node.named_children
    if node.type in BINARY and operator_of(node) in ("+", "-") and text_of(parts[-1]) == "1":
        yield node, text_of(parts[0]), 1.1
        return
    is_last = parent.named_children[-1] == node
    if parent.type in (*_ARGUMENTS, "slice") or (parent.type in SUBSCRIPTS and is_last):
        cost = 1.4 if text_of(parent.parent, "function") == "range" else 2
        if re.search(r"\b(scanf|len)$", text_of(parent.parent, "function")):
            return
    elif parent.type in BINARY and operator_of(parent) in ("<", "<=", ">", ">=", "==", "!=", "==="):
        cost = 2 if is_last else 3
    elif is_last and re.search("return|assignment|declarator|parenthesized", parent.type):
        cost = 2
    elif parent.type in BINARY and operator_of(parent) == "<<" and is_last:
        cost = 2.2
    elif parent.type in BINARY and operator_of(parent) == "*" and code.is_integer(node):
        yield from ((node, f"({text} {sign} 1)", 3) for sign in "+-")
        return
    else:
        return
    if code.is_integer(node):
        yield from ((node, f"{text} {sign} 1", cost) for sign in "+-")


def _literals(code: Code, node: Node, numbers: set[str], expected: str) -> Iterator[Change]:
    text = text_of(node)
    if node.type in (*NUMBERS, "preproc_arg") and re.fullmatch(r"-?(0|[1-9]\d{,17})", text.strip()):
        value = int(text)
        near = {value + 1: 1.4, value - 1: 1.4, 0: 2.4, 1: 2.6, value + 2: 3.4, value - 2: 3.4}
        if value >= 10:
            near |= {value * 10: 2.5, value // 10: 3, value * 2: 3.2}
        others = sorted(int(each) for each in numbers if re.fullmatch(r"[1-9]\d{,17}", each))
        alike = {each: 3.3 for each in others[:20] if len(str(each)) == len(text)}
        is_signed = code.data[node.start_byte - 1 : node.start_byte] == b"-"
        for other, cost in (alike | near).items():
            if other >= 0 or not is_signed:
                yield node, str(other), cost + 0.4 * (other < 0)
    elif node.type in _STRINGS and re.fullmatch(r"""(["'])[^"'\\%]{,30}\1""", text):
        quote, old = text[0], text[1:-1]
        is_character = code.is_typed and quote == "'"
        for word in list(dict.fromkeys(re.findall(r"(?m)^\"?([^\W\d][\w ]{,29})", expected)))[:4]:
            if len(word) == 1 or not is_character:
                yield node, quote + word + quote, 0.8 if word.lower() == old.lower() else 2.4
        yield from ((node, other, 3) for other in (text.upper(), text.lower()))
        if old in ("", " ") and not is_character:
            yield node, quote + ("" if old else " ") + quote, 2.2
    elif node.parent and node.parent.type == "return_statement" and not code.is_typed:
        yield from ((node, other, 3.2) for other in ("0", "-1"))


def _variables(code: Code, node: Node) -> Iterator[Change]:
    if node.type != "identifier" or not (parent := node.parent):
        return
    naming = [parent.child_by_field_name(f) for f in ("attribute", "field", "name", "function")]
    is_assigned = parent.type == "assignment"
    if node in naming or (node in code.declared and not is_assigned):
        return
    name, visible = text_of(node), code.visible_at(node)
    row = node.start_point.row
    if not (own := visible.get(name)):
        if not code.is_typed:  # It may be misspelt, or used before it is set.
            yield from ((node, other, 2.5) for other in get_close_matches(name, visible))
        return

    def distance(other: str) -> float:
        """Names that look alike, or were bound nearby, are the ones that get mixed up."""
        declared = visible[other].declared.start_point.row
        apart = min(abs(declared - row), abs(declared - own.declared.start_point.row))
        unlike = 0.4 * (len(other) != len(name)) + (visible[other].type != own.type)
        return min(apart, 10) / 10 + unlike

    alike = (other for other, each in visible.items() if each.type == own.type or not code.is_typed)
    for rank, other in enumerate(sorted(alike, key=distance)[:_MOST_VARIABLES]):
        yield node, other, 1.7 + distance(other) + 0.1 * rank + (node in code.declared)
    if not code.is_typed and own.type == "int" and parent.type == "return_statement":
        lists = (other for other, each in visible.items() if each.type == "[]")
        length = "len({})" if code.grammar == "python" else "{}.length"
        yield from ((node, length.format(other), 3) for other in lists)


def _wider(code: Code, node: Node) -> Iterator[Change]:
    wide, one = ("long", "1L") if code.grammar == "java" else ("long long", "1LL")
    text, parent = text_of(node), node.parent
    if node.type in ("primitive_type", "integral_type") and text == "int" and parent:
        is_counter = any(each.type == "for_statement" for each in list(ancestors(node))[:2])
        if not (is_counter or text_of(parent, "declarator").startswith("main")):
            yield node, wide, 0.2 if re.search(r"= *[01]\b", text_of(parent)) else 0.9
    elif node.type in BINARY and operator_of(node) in ("*", "+") and code.is_integer(node):
        yield node, f"{one} * {text}", 1 if operator_of(node) == "*" else 2.5
