"""Checks an input against its description, and turns inputs into values and back."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

from judge.inputs.check.arguments import read_arguments, write_arguments
from judge.inputs.check.stdin_text import Scope, read_text, write_text
from judge.inputs.notation.description import ANSWER, Description, Rule
from judge.inputs.notation.evaluation import evaluate, flat
from judge.inputs.notation.expressions import Expr
from judge.inputs.notation.layout import Block
from judge.inputs.values import parse_value, parse_values
from judge.model.errors import InvalidInput

Breach = tuple[Rule, Scope, tuple[int, ...]]  # a rule, the values that it saw, the failing element


def read(description: Description, data: bytes) -> Scope:
    """Return an input's values. Raises InvalidInput if it does not have the layout."""
    text = data.decode(errors="replace")
    if not description.is_call:
        return read_text(description.root, text)
    try:
        return read_arguments(description.root, parse_values(text))
    except ValueError as error:
        raise InvalidInput(str(error)) from None


def write(description: Description, scope: Scope) -> bytes:
    lines = list((write_arguments if description.is_call else write_text)(description.root, scope))
    return "\n".join([*lines, ""]).encode()


def check(description: Description, data: bytes, with_guesses: bool = False) -> None:
    """Raise InvalidInput, naming the line, the value and the rule, unless the input is valid.

    Guesses count only `with_guesses`, so that they never refuse a user's own case.
    """
    try:
        scope = read(description, data)
    except InvalidInput:
        if description.is_layout_guess and not with_guesses:
            return
        raise
    _require(description, [r for r in description.rules if with_guesses or not r.is_guess], scope)


def check_answer(
    description: Description, data: bytes, answer: bytes, with_guesses: bool = False
) -> None:
    """Raise InvalidInput if a rule about `answer` rules out an input that has this answer."""
    rules = [rule for rule in description.answer_rules if with_guesses or not rule.is_guess]
    text = answer.decode(errors="replace").strip()
    try:
        value = parse_value(text) if len(text) < 100 or description.is_call else text
    except ValueError:
        value = text
    needs_input = any(rule.condition.names != {ANSWER} for rule in rules)
    scope = read(description, data) if needs_input else {}
    scope[ANSWER] = Decimal(repr(value)) if isinstance(value, float) else value
    _require(description, rules, scope)


def broken_rule(description: Description, rules: Iterable[Rule], scope: Scope) -> Breach | None:
    return next(broken_rules(description, rules, scope), None)


def broken_rules(description: Description, rules: Iterable[Rule], scope: Scope) -> Iterator[Breach]:
    """Yield the first breach of each rule that does not hold."""
    if unknown := [each.name for each in description.root.sizes if scope.get(each.name, 0) is None]:
        # A grid with no rows shows no width, but its rules must allow it one.
        given = {name: value for name, value in scope.items() if name not in unknown}
        least = {name: description.ranges.of(name, given)[0] for name in unknown}
        rules, widths = list(rules), (least, dict.fromkeys(unknown, 0))
        yield from min(([*broken_rules(description, rules, given | w)] for w in widths), key=len)
        return
    turns: dict[Block, list[Scope]] = {}
    for block, known in scopes_of(description.root, scope):
        turns.setdefault(block, []).append(known)
    for rule in rules:
        parts = rule.condition.walk() if rule.block is description.root else ()
        sums = [each for each in parts if each.op == "total"]
        for known in turns.get(rule.block, ()):
            try:
                known = known | {each.text: _total(each, turns) for each in sums} if sums else known
                place = _first_false(evaluate(rule.condition, known))
            except ValueError:
                place = ()
            if place is not None:
                yield rule, known, place
                break


def scopes_of(block: Block, known: Scope) -> Iterator[tuple[Block, Scope]]:
    """Yield each turn of each block, with the values that it can see."""
    yield block, known
    for part in block.parts:
        for inner in known.get(part.key, ()) if isinstance(part, Block) else ():
            assert isinstance(part, Block)
            yield from scopes_of(part, known | inner)


def _total(expr: Expr, turns: dict[Block, list[Scope]]) -> Any:
    scopes = next((each for each in turns.values() if expr.names <= each[0].keys()), [])
    return sum(sum(flat(evaluate(expr.args[0], known))) for known in scopes)


def _first_false(result: Any) -> tuple[int, ...] | None:
    if not isinstance(result, list):
        return () if result is False else None
    if False in result:
        return (result.index(False),)
    for index, row in enumerate(result if result.count(True) < len(result) else ()):
        if (place := _first_false(row)) is not None:
            return index, *place
    return None


def _require(description: Description, rules: list[Rule], scope: Scope) -> None:
    if not (broken := broken_rule(description, rules, scope)):
        return
    rule, known, place = broken
    condition, facts = rule.condition, []
    for side in condition.args if condition.op not in ("and", "or", "not") else ():
        try:
            value = evaluate(side, known)
        except (ValueError, KeyError):
            continue
        for index in place:
            value = value[index] if isinstance(value, list) else value
        if side.names and not isinstance(value, list):
            facts.append(
                f"{_label(side)} is {(repr if isinstance(value, str) else str)(value)[:40]}"
            )
    variables = [description.variables[n] for n in condition.names if f"@{n}" in known]
    is_by_row = bool(place and rule.shape and not description.is_call)
    lines = [
        known[f"@{each.name}"]
        + (place[0] if is_by_row and each.shape[:1] == rule.shape[:1] and each.rows else 0)
        for each in variables
    ]
    where = f"line {max(lines)}: " if lines else ""
    said = f"{' and '.join(facts)}, which" if facts else "it"
    raise InvalidInput(f"{where}{said} breaks the rule `{rule.text}`")


def _label(expr: Expr) -> str:
    """Spell an expression as a rule would."""
    parts = [_label(each) for each in expr.args]
    if expr.op == "index":
        return f"{parts[0]}[{parts[1]}]"
    if not parts or expr.op.isalpha():
        return f"{expr.op}({', '.join(parts)})" if parts else expr.text
    return f" {expr.op} ".join(
        part if not each.args or each.op.isalpha() else f"({part})"
        for each, part in zip(expr.args, parts, strict=True)
    )
