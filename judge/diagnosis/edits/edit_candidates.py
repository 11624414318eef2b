"""Lists small changes to a program, such as `<` to `<=`, that make or undo a common mistake.

A change's cost says how unlikely it is: about 1 for the commonest mistakes, and 4 for long shots.
"""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from enum import Enum, auto

from tree_sitter import Node

from judge.diagnosis.edits.syntax import (
    BINARY,
    CALLS,
    NUMBERS,
    SUBSCRIPTS,
    Code,
    ancestors,
    operator_of,
)
from judge.workspace.outline import text_of

# What each operator may be changed to, the likeliest first.
_OPERATORS = {
    "<": "<= > >= != ==", "<=": "< >= == >", ">": ">= < <= != ==", ">=": "> <= == <",
    "==": "!= <= >= < >", "!=": "== < >", "===": "!== <= >=", "!==": "=== < >",
    "+": "- *", "-": "+", "*": "+ / // ** -", "/": "// % *", "//": "/ % *", "%": "/ //", "**": "*",
    "+=": "-= = *=", "-=": "+= =", "*=": "+= =", "/=": "//= %= *=", "//=": "%= *=", "%=": "/= //=",
    "=": "+= -=", "++": "--", "--": "++", "&": "| ^", "|": "& ^", "^": "| &", "<<": ">>",
    ">>": "<<", "&&": "||", "||": "&&", "and": "or", "or": "and", "not in": "in", "is not": "is",
    "|=": "&=", "&=": "|=", "<<=": ">>=",
}  # fmt: skip
_NEAREST_COUNTS = {"<": 2, ">": 2, "=": 0}  # of alternatives that are Kind.OPERATOR; otherwise 1
_NEGATED = {"in": "not in", "is": "is not"}  # apart, since _OPERATORS splits at spaces
_UPDATES = ("augmented_assignment", "assignment", "assignment_expression",
            "augmented_assignment_expression", "update_expression", "assignment_statement",
            "inc_statement", "dec_statement", "compound_assignment_expr")  # fmt: skip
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
_JUMPS = ("break_statement", "continue_statement")
_LOGICAL = ("and", "or", "&&", "||")
_MOST_VARIABLES = 20


class Kind(Enum):
    """What a change does. `source_edits` chooses by this."""

    OPERATOR = auto()  # to the nearest one: `<` to `<=` or `>`, `+` to `-`
    OPPOSITE = auto()  # `min` to `max`, `break` to `continue`
    NUMBER = auto()  # by one: `10` to `11`
    REMOVAL = auto()  # of a `not`, a minus sign, one side of `and` or `or`, or a `break`
    STATEMENT = auto()  # removed, if it is a call or an update such as `x += 1`
    OTHER = auto()  # any of the many long shots: `i` to `j`, `n` to `n + 1`, `10` to `100`


LongShot = tuple[Node, str, float]  # a node, its new text and the cost
Change = tuple[Node, str, float, Kind]


def changes_of(code: Code, expected: str = "", may_overflow: bool = False) -> Iterator[Change]:
    """Yield the changes in source order. Words of the `expected` output may replace strings."""
    numbers = {text_of(node) for node in code.nodes if node.type in NUMBERS}
    for node in code.nodes:
        yield from _opposites(code, node)
        yield from _operators(code, node)
        yield from _removals(code, node)
        yield from _numbers(code, node, numbers)
        others = [*_conditions(code, node), *_off_by_one(code, node)]
        others += [*_literals(code, node, expected), *_variables(code, node)]
        others += _wider(code, node) if may_overflow and code.is_typed else ()
        yield from ((*each, Kind.OTHER) for each in others)


def _opposites(code: Code, node: Node) -> Iterator[Change]:
    text = text_of(node)
    if node.type in _JUMPS:
        yield node.children[0], _WORDS[node.children[0].type], 1.5, Kind.OPPOSITE
    if text in _WORDS and not node.named_child_count and node not in code.declared:
        # A plain list has no `appendleft`, and a variable named `first` need have no `second`.
        may_not_exist = text in ("append", "pop") or text in map(text_of, code.declared)
        yield node, _WORDS[text], 1.2, Kind.OTHER if may_not_exist else Kind.OPPOSITE


def _operators(code: Code, node: Node) -> Iterator[Change]:
    if node.type not in BINARY + _UPDATES or re.match(r"(std::)?c(in|out|err)\b", text_of(node)):
        return
    is_python = code.grammar == "python"
    is_numeric = not code.is_typed or any(map(code.is_integer, node.named_children))
    for token in (child for child in node.children if not child.is_named):
        if token.type in _NEGATED:
            yield token, _NEGATED[token.type], 1.5, Kind.OPERATOR
        if token.type == "=" and not code.is_integer(node.children[0]):
            continue
        nearest = _NEAREST_COUNTS.get(token.type, 1)
        for rank, other in enumerate(_OPERATORS.get(token.type, "").split()):
            # On strings or objects, only a first alternative such as `==` to `!=` may compile.
            is_safe = is_numeric or (not rank and token.type not in ("+", "<<", ">>"))
            if not is_safe or (other in ("//", "//=", "**") and not is_python):
                continue
            kind = Kind.OTHER
            if nearest and not (is_python and other in ("/", "/=")):  # Any case catches a float.
                kind, nearest = Kind.OPERATOR, nearest - 1
            yield token, other, 1 + 0.5 * rank + (1.5 if token.type == "=" else 0), kind


def _removals(code: Code, node: Node) -> Iterator[Change]:
    parts, nothing = node.named_children, "pass" if code.grammar == "python" else ";"
    if node.type in _JUMPS:
        yield node, nothing, 2.5, Kind.REMOVAL
    elif node.type in _NEGATIONS and parts:
        yield node, text_of(parts[-1]), 1.8, Kind.REMOVAL
    elif node.type in BINARY and len(parts) == 2 and operator_of(node) in _LOGICAL:
        yield from ((node, text_of(side), 2.8, Kind.REMOVAL) for side in parts)
    elif node.type in CALLS + _UPDATES and operator_of(node) not in ("=", ":"):
        statement = node.parent
        if statement and statement.type == "expression_statement":
            yield statement, nothing, 3, Kind.STATEMENT


def _numbers(code: Code, node: Node, numbers: set[str]) -> Iterator[Change]:
    """Change a number to one near it, or to another of the program's `numbers` that is as long."""
    if node.type not in (*NUMBERS, "preproc_arg"):
        return
    if not re.fullmatch(r"-?(0|[1-9]\d{,17})", text := text_of(node).strip().replace("_", "")):
        return
    value = int(text)
    near = {value + 1: 1.4, value - 1: 1.4, 0: 2.4, 1: 2.6, value + 2: 3.4, value - 2: 3.4}
    if value >= 10:
        near |= {value * 10: 2.5, value // 10: 3, value * 2: 3.2}
    if value >= 10 and code.grammar == "cpp":  # for an array that is filled from index 1
        near[value * 10 + 1] = 2.6
    others = sorted(int(each) for each in numbers if re.fullmatch(r"[1-9]\d{,17}", each))
    alike = {each: 3.3 for each in others[:20] if len(str(each)) == len(text)}
    is_signed = code.data[node.start_byte - 1 : node.start_byte] == b"-"
    for other, cost in (alike | near).items():
        if other >= 0 or not is_signed:
            kind = Kind.NUMBER if abs(other - value) == 1 else Kind.OTHER
            yield node, str(other), cost + 0.4 * (other < 0), kind


def _conditions(code: Code, node: Node) -> Iterator[LongShot]:
    text, parts = text_of(node), node.named_children
    if node.type in BINARY and len(parts) == 2:
        left, right, operator = text_of(parts[0]), text_of(parts[1]), operator_of(node)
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


def _off_by_one(code: Code, node: Node) -> Iterator[LongShot]:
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


def _literals(code: Code, node: Node, expected: str) -> Iterator[LongShot]:
    text = text_of(node)
    if node.type in _STRINGS and re.fullmatch(r"""(["'])[^"'\\%]{,30}\1""", text):
        quote, old = text[0], text[1:-1]
        is_character = code.is_typed and quote == "'"
        for word in list(dict.fromkeys(re.findall(r"(?m)^\"?([^\W\d][\w ]{,29})", expected)))[:4]:
            if len(word) == 1 or not is_character:
                yield node, quote + word + quote, 0.8 if word.lower() == old.lower() else 2.4
        yield from ((node, other, 3) for other in (text.upper(), text.lower()))
        if old in ("", " ") and not is_character:
            yield node, quote + ("" if old else " ") + quote, 2.2
    elif node.parent and node.parent.type == "return_statement" and not code.is_typed:
        yield from ((node, other, 3.2) for other in ("0", "-1") if not text.isdigit())


def _variables(code: Code, node: Node) -> Iterator[LongShot]:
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
        """Return how unlikely a mix-up is: least for a similar name that is bound nearby."""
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


def _wider(code: Code, node: Node) -> Iterator[LongShot]:
    wide, one = ("long", "1L") if code.grammar == "java" else ("long long", "1LL")
    text, parent = text_of(node), node.parent
    if node.type in ("primitive_type", "integral_type") and text == "int" and parent:
        is_counter = any(each.type == "for_statement" for each in list(ancestors(node))[:2])
        if not (is_counter or text_of(parent, "declarator").startswith("main")):
            yield node, wide, 0.2 if re.search(r"= *[01]\b", text_of(parent)) else 0.9
    elif node.type in BINARY and operator_of(node) in ("*", "+") and code.is_integer(node):
        yield node, f"{one} * {text}", 1 if operator_of(node) == "*" else 2.5
