"""Gives one variable its values, within the rules that can be settled once it has them."""

import functools
import math
import random
import string
from collections.abc import Callable
from decimal import Decimal
from itertools import chain, repeat
from typing import Any

from judge.inputs import drawing
from judge.inputs.description import Description, Rule
from judge.inputs.evaluation import evaluate, flat
from judge.inputs.expressions import Expr
from judge.inputs.layout import LineError, Variable
from judge.inputs.patterns import Pattern, letters_of
from judge.inputs.ranges import length_of
from judge.inputs.reading import Scope

_REDRAWS = 60
_USUAL_DECIMALS = 2


class Stuck(Exception):
    """This attempt at an input cannot be finished. Its argument is the line to blame."""


class Filler:
    """Draws the values of variables for one input.

    `pick_size(subject, low, high, count)` chooses a size, and `spend(count, line)` is told of every
    value before it is made.
    """

    def __init__(
        self,
        description: Description,
        dice: random.Random,
        width: int,
        pick_size: Callable[[str, int, int, int], list[int]],
        spend: Callable[[int, int], None],
    ) -> None:
        self._description, self._ranges, self._dice = description, description.ranges, dice
        self._width, self._pick_size, self._spend = width, pick_size, spend

    def range_of(self, variable: Variable, known: Scope, subject: str = "") -> tuple[Any, Any]:
        low, high = self._ranges.of(subject or variable.name, known)
        if not subject and (low == -math.inf or high == math.inf):
            missing = "least" if low == -math.inf else "greatest"
            advice = f"add a rule such as 1 <= {variable.name} <= 100"
            raise LineError(f"{variable.name} has no {missing} value; {advice}", variable.line)
        if low > high:
            raise Stuck(max(bound.line for bound in self._ranges.bounds[subject or variable.name]))
        return low, high

    def values(
        self, variable: Variable, lengths: list[int], known: Scope, shape: str, rules: list[Rule]
    ) -> list[Any]:
        """Return all of a variable's elements in one list. `lengths` says how many each row has."""
        count, word = sum(lengths), variable.name
        if not count:
            return []
        self._spend(count, variable.line)
        draw = self._drawer(variable, count, known, rules)
        values = draw(count, shape)
        ready = [rule for rule in rules if rule.condition.names - {word} <= known.keys()]
        tests = [rule for rule in ready if _is_test(self._description, rule, variable)]
        unique = [r for r in ready if r.condition.op == "distinct" and variable.shape]
        unique = [r for r in unique if len(r.condition.args) > 1 or tests or len({*values}) < count]
        if not (tests or unique):
            return values
        # Lists that the rules compare with this one, spread out to match it element by element.
        names = {each for rule in tests + unique for each in rule.condition.names} - {word}
        peers = {
            each: flat(known[each])
            if other == variable.shape
            else [*chain(*map(repeat, known[each], lengths))]
            for each in (names if variable.shape else ())
            if (other := self._description.variables[each].shape)
        }
        for condition in (rule.condition for rule in tests if variable.kind == "text"):
            # No redrawing could find a time after 23:59, so such pairs are put in order instead.
            sides: list[Any] = [
                values if e.text == word else known.get(e.text) for e in condition.args
            ]
            if (
                condition.op in ("<", "<=")
                and len(variable.shape) == 1
                and all(isinstance(s, list) for s in sides)
            ):
                sides[0][:], sides[1][:] = [*map(min, *sides)], [*map(max, *sides)]
                peers |= {each: known[each] for each in condition.names - {word}}
        suspects: Any = range(count)
        for _ in range(_REDRAWS * (1 if count > 1000 else 5)):
            scope = known | {each: [column[i] for i in suspects] for each, column in peers.items()}
            scope[word] = [values[i] for i in suspects] if variable.shape else values[0]
            failing, blamed = set[int](), variable.line
            for rule in tests:
                if wrong := _failures(rule.condition, scope, suspects):
                    failing, blamed = failing | wrong, rule.line
            for rule in unique:
                columns = [
                    peers.get(each, values)
                    for each in rule.condition.names
                    if each in peers or each == word
                ]
                is_ragged = variable.length and any(
                    isinstance(known.get(n), list) for n in variable.length.names
                )
                owners = [chain(*map(repeat, range(len(lengths)), lengths))] if is_ragged else []
                first = dict(zip(zip(*columns, *owners, strict=True), range(count), strict=True))
                if len(first) < count:
                    failing, blamed = failing | (set(range(count)) - set(first.values())), rule.line
            if not (suspects := sorted(failing)):
                return values
            fresh = self._within_row_bounds(
                variable, draw(len(suspects), "again"), known, peers, suspects
            )
            for index, value in zip(suspects, fresh, strict=True):
                values[index] = value
        raise Stuck(blamed)

    def _within_row_bounds(
        self, variable: Variable, values: list[Any], known: Scope, peers: Scope, rows: list[int]
    ) -> list[Any]:
        """Move each number into the range that its own row leaves, as in `l <= r <= l + 10`."""
        bounds = self._ranges.bounds.get(variable.name, ())
        if variable.kind != "int" or not any(bound.limit.names & peers.keys() for bound in bounds):
            return values
        low, high = self.range_of(variable, known)
        lows, highs = [low] * len(rows), [high] * len(rows)
        scope = known | {each: [column[i] for i in rows] for each, column in peers.items()}
        for op, limit, _ in bounds:
            if limit.names & peers.keys() and limit.names <= scope.keys():
                try:
                    ends = [int(end) for end in evaluate(limit, scope)]
                except (ValueError, KeyError, TypeError):
                    continue
                highs = (
                    [*map(min, highs, (e - (op == "<") for e in ends))] if op[0] in "<=" else highs
                )
                lows = [*map(max, lows, (e + (op == ">") for e in ends))] if op[0] in ">=" else lows
        return [
            a + v % (b - a + 1) if a <= b else v
            for v, a, b in zip(values, lows, highs, strict=True)
        ]

    def _drawer(
        self, variable: Variable, total: int, known: Scope, rules: list[Rule]
    ) -> Callable[[int, str], list[Any]]:
        """Return what draws a number of values in a shape. "again" is for replacing failed ones."""
        dice, word = self._dice, variable.name
        allowed = [
            r.condition.args[1].value
            for r in rules
            if r.condition.op == "in" and r.condition.args[0].text == word
        ]
        counted = [key for key in self._ranges.bounds if key.startswith(f"count({word}, ")]
        is_unique = any(r.condition.text == f"distinct({word})" for r in rules)

        def common(options: Any) -> list[Any]:
            """Return the options without those whose number is capped, which are placed later."""
            rare = {key for key in counted if self._ranges.of(key, known)[1] < total}
            return [each for each in options if f"count({word}, {each!r})" not in rare] or [
                *options
            ]

        def spread(shape: str) -> str:
            return dice.choice(("random", "narrow", "magnitudes")) if shape == "again" else shape

        if listed := next((each for each in allowed if isinstance(each, tuple)), None):
            return lambda count, shape: drawing.choices(dice, common(listed), count, spread(shape))
        if variable.kind == "bool":
            return lambda count, shape: drawing.choices(dice, (False, True), count, spread(shape))
        if variable.kind == "text":
            pattern = next((each for each in allowed if isinstance(each, Pattern)), None)
            alphabet = next(
                (each for each in allowed if isinstance(each, str)), string.ascii_lowercase
            )
            letters = letters_of(alphabet)
            if variable.mode == "joined" and not pattern:
                return lambda count, shape: drawing.choices(
                    dice, common(letters), count, spread(shape)
                )
            return lambda count, shape: self._texts(
                variable,
                count,
                total,
                known,
                pattern or letters,
                "random" if shape == "again" else shape,
            )
        low, high = self.range_of(variable, known)
        if variable.kind == "float":
            places = self._ranges.of(f"decimals({word})", known)[1]
            places = _USUAL_DECIMALS if places == math.inf else min(places, 18)
            low, high = math.ceil(low * 10**places), math.floor(high * 10**places)
            width = self._width * 10**places
            return lambda count, shape: [
                Decimal(each).scaleb(-places)
                for each in drawing.numbers(dice, low, max(low, high), count, spread(shape), width)
            ]
        if counted and high - low < 50:
            return lambda count, shape: drawing.choices(
                dice, common(range(low, high + 1)), count, spread(shape)
            )
        if (
            word in self._ranges.sizes
            and not is_unique
            or (not variable.shape and _is_limit(self._description, word))
        ):
            return lambda count, shape: (
                drawing.numbers(
                    dice,
                    low,
                    high,
                    count,
                    "narrow",
                    self._pick_size(word, low, high, total)[0] - low + 9,
                )
                if shape == "again" and dice.random() < 0.2
                else [
                    max(low, size - dice.randint(0, 9) * (shape == "again"))
                    for size in self._pick_size(word, low, high, total)[:count]
                ]
            )
        is_roomy = is_unique and variable.shape and high - low + 1 >= total
        pick = drawing.distinct_numbers if is_roomy else drawing.numbers
        # A lone number, such as a capacity, is often compared with a sum of the others.
        width = self._width * (1 if variable.shape else dice.choice((1, 1, 3, 10)))
        return lambda count, shape: pick(dice, low, high, count, spread(shape), width)

    def _texts(
        self,
        variable: Variable,
        count: int,
        total: int,
        known: Scope,
        form: Pattern | str,
        shape: str,
    ) -> list[str]:
        low, high = self.range_of(variable, known, length_of(variable))
        low = max(low, 0 if self._description.is_call and low == 0 else 1)
        if high == math.inf:
            high = low + 20 if isinstance(form, Pattern) else low
        lengths = self._pick_size(length_of(variable), low, max(low, high), total)[:count]
        self._spend(sum(lengths) // 4, variable.line)
        if isinstance(form, Pattern):
            return [form.draw(self._dice, max(length, 3)) for length in lengths]
        letters = "".join(drawing.choices(self._dice, form, sum(lengths), shape))
        texts, start = [], 0
        for length in lengths:
            texts.append(letters[start : (start := start + length)])
        if " " in form and (solid := form.replace(" ", "")):  # Readers drop a space at either end.
            texts = [" ".join(text.split()).ljust(len(text), solid[0]) for text in texts]
        return texts


def _is_plain(condition: Expr) -> bool:
    """Whether a condition only bounds a name, which its range ensures."""
    sides = sorted(each.op == "name" for each in condition.args)
    names = [each.text for each in condition.args if each.op == "name"]
    is_apart = not any(
        name in each.names for each in condition.args if each.op != "name" for name in names
    )
    return condition.op in ("<", "<=", ">", ">=") and sides[-1] and is_apart


def _failures(condition: Expr, scope: Scope, rows: Any) -> set[int]:
    try:
        result = evaluate(condition, scope)
    except ValueError:
        return set(rows)
    if isinstance(result, list) and len(rows) > 1:
        return {row for row, holds in zip(rows, result, strict=True) if holds is False}
    return set(rows) if False in flat(result) else set()


@functools.lru_cache(1000)
def _is_test(description: Description, rule: Rule, variable: Variable) -> bool:
    """Whether a rule must be tried on each drawn value, since drawing does not ensure it."""
    condition = rule.condition
    if any(each.op == "total" for each in condition.walk()):
        return False
    if not variable.shape:
        return bool(variable.kind != "int" or len(condition.names) > 1 or not _is_plain(condition))
    shapes = [description.variables[each].shape for each in condition.names]
    whole = ("index", "sum", "count", "border", "diagonal", "min", "max")
    if rule.shape != variable.shape or any(
        e.op in whole and (e.op == "index" or len(e.args) == 1 or e.op == "count")
        for e in condition.walk()
    ):
        return False
    return not (
        variable.kind == "int" and sum(map(bool, shapes)) == 1 and _is_plain(condition)
    ) and not (
        condition.op == "in" and condition.args[0].op == "name" and variable.mode == "joined"
    )


@functools.lru_cache(1000)
def _is_limit(description: Description, word: str) -> bool:
    """Whether a number limits a list's values or a text's length, as a vertex count does."""
    return any(
        bound.op[0] in "<=" and word in bound.limit.names and bound.limit.op != "quotient"
        for subject, bounds in description.ranges.bounds.items()
        if subject.startswith("len(")
        or (subject in description.variables and description.variables[subject].shape)
        for bound in bounds
    )
