"""Draws one variable's values from its range, choices, alphabet or pattern."""

import functools
import math
import random
import re
import string
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any

from judge.inputs.check.stdin_text import Scope
from judge.inputs.generate import random_values
from judge.inputs.generate.list_rules import counted_values
from judge.inputs.generate.sizes import Sizes, Stuck
from judge.inputs.notation.description import Description, Rule
from judge.inputs.notation.evaluation import flat
from judge.inputs.notation.layout import LineError, Variable
from judge.inputs.notation.patterns import Pattern, letters_of
from judge.inputs.notation.ranges import length_of

# Draws a number of values in a shape.
Draw = Callable[[int, str], list[Any]]
# The shape to ask for when replacing values that broke a rule.
AGAIN = "again"
_USUAL_DECIMALS = 2
_MOST_OPTIONS = 50


def range_of(
    description: Description, variable: Variable, known: Scope, subject: str = ""
) -> tuple[Any, Any]:
    """Return the range of a variable, or of a measure of it. Raises Stuck if that is empty."""
    ranges = description.ranges
    low, high = ranges.of(subject or variable.name, known)
    if not subject and (low == -math.inf or high == math.inf):
        missing = "least" if low == -math.inf else "greatest"
        advice = f"add a rule such as 1 <= {variable.name} <= 100"
        raise LineError(f"{variable.name} has no {missing} value; {advice}", variable.line)
    if low > high:
        raise Stuck(max(bound.line for bound in ranges.bounds[subject or variable.name]))
    return low, high


class ValueSource:
    """Draws the values of one input. `width` is how far its narrow shapes spread."""

    def __init__(self, description: Description, rng: random.Random, width: int, sizes: Sizes):
        self._description, self._ranges, self._rng = description, description.ranges, rng
        self._width, self._sizes = width, sizes

    def draw_for(self, variable: Variable, total: int, known: Scope, rules: list[Rule]) -> Draw:
        """Return what draws the values of a variable that has `total` of them."""
        allowed = [
            rule.condition.args[1].value
            for rule in rules
            if rule.condition.op == "in" and rule.condition.args[0].text == variable.name
        ]
        options: Sequence[Any] | None = _first(tuple, allowed)
        for source in (r.condition.args[1] for r in rules if r.condition.op == "within"):
            if source.text != variable.name and source.text in known:
                options = flat(known[source.text])
        if not options and variable.kind == "bool":
            options = (False, True)
        if not options and variable.kind == "text":
            pattern = _first(Pattern, allowed)
            options = letters_of(_first(str, allowed) or string.ascii_lowercase)
            if pattern or variable.mode != "joined":
                return functools.partial(self._texts, variable, total, known, pattern or options)
        counted = counted_values(variable.name, rules)
        # A value whose number is capped is left out here, and placed later.
        capped = (v for subject, v in counted.items() if self._ranges.of(subject, known)[1] < total)
        rare = {each for values in capped for each in values}
        if not options and counted and variable.kind == "int":
            low, high = range_of(self._description, variable, known)
            options = range(low, high + 1) if high - low < _MOST_OPTIONS else None
        if options:
            return self._choices([each for each in options if each not in rare] or options)
        if variable.kind == "float":
            return self._floats(variable, known)
        return self._integers(variable, total, known, rules, rare)

    def _varied(self, shape: str) -> str:
        return self._rng.choice(("random", "narrow", "magnitudes")) if shape == AGAIN else shape

    def _choices(self, options: Sequence[Any]) -> Draw:
        return lambda count, shape: random_values.choices(
            self._rng, options, count, self._varied(shape)
        )

    def _floats(self, variable: Variable, known: Scope) -> Draw:
        low, high = range_of(self._description, variable, known)
        places = self._ranges.of(f"decimals({variable.name})", known)[1]
        places = _USUAL_DECIMALS if places == math.inf else min(places, 18)
        low, width = math.ceil(low * 10**places), self._width * 10**places
        high = max(low, math.floor(high * 10**places))
        return lambda count, shape: [
            Decimal(each).scaleb(-places)
            for each in random_values.numbers(
                self._rng, low, high, count, self._varied(shape), width
            )
        ]

    def _integers(
        self, variable: Variable, total: int, known: Scope, rules: list[Rule], rare: set[Any]
    ) -> Draw:
        rng, name = self._rng, variable.name
        low, high = range_of(self._description, variable, known)
        is_unique = any(rule.condition.text == f"distinct({name})" for rule in rules)
        low += low in rare and low < high
        is_length = name in self._ranges.sizes and not is_unique
        if is_length or (not variable.shape and _is_limit(self._description, name)):
            return functools.partial(self._lengths, name, low, high, total)
        step = _step_of(variable, rules)
        is_roomy = is_unique and variable.shape and (high - low + 1) // step >= total
        pick = random_values.distinct_numbers if is_roomy else random_values.numbers
        # A lone number, such as a capacity, is often compared with a sum of the others.
        width = self._width * (1 if variable.shape else rng.choice((1, 1, 3, 10)))
        if step > 1:  # Chance would seldom give a whole list of multiples.
            low, high = -(-low // step), max(high // step, -(-low // step))

        def draw(count: int, shape: str) -> list[int]:
            numbers = pick(rng, low, high, count, self._varied(shape), width)
            return [each * step for each in numbers] if step > 1 else numbers

        return draw

    def _lengths(
        self, name: str, low: int, high: int, total: int, count: int, shape: str
    ) -> list[int]:
        """Draw lengths. One that broke a rule, such as being even, gives way to a lower one."""
        rng = self._rng
        is_any_below = shape == AGAIN and rng.random() < 0.2
        sizes = self._sizes.pick(name, low, high, total)[:count]
        if is_any_below:
            return random_values.numbers(rng, low, high, count, "narrow", sizes[0] - low + 9)
        return [max(low, size - rng.randint(0, 9) * (shape == AGAIN)) for size in sizes]

    def _texts(
        self, variable: Variable, total: int, known: Scope, form: Pattern | str, count: int,
        shape: str,
    ) -> list[str]:  # fmt: skip
        subject = length_of(variable)
        low, high = range_of(self._description, variable, known, subject)
        low = max(low, 0 if self._description.is_call and low == 0 else 1)
        if high == math.inf:
            high = low + 20 if isinstance(form, Pattern) else low
        lengths = self._sizes.pick(subject, low, max(low, high), total)[:count]
        self._sizes.spend(sum(lengths) // 4, variable.line)
        if isinstance(form, Pattern):
            return [form.draw(self._rng, max(length, 3)) for length in lengths]
        shape = "random" if shape == AGAIN else shape
        letters = "".join(random_values.choices(self._rng, form, sum(lengths), shape))
        texts, start = [], 0
        for length in lengths:
            texts.append(letters[start : (start := start + length)])
        openers = [a for a, b in random_values.BRACKETS.items() if a in form and b in form]
        if 2 * len(openers) == len(form) and shape in ("random", "narrow"):
            for index in (i for i in range(count) if self._rng.random() < 0.5):
                pairs = len(texts[index]) // 2
                texts[index] = (
                    random_values.balanced(self._rng, openers, pairs) + texts[index][2 * pairs :]
                )
        if " " in form and (solid := form.replace(" ", "")):  # Readers drop a space at either end.
            texts = [" ".join(text.split()).ljust(len(text), solid[0]) for text in texts]
        return texts


def _step_of(variable: Variable, rules: list[Rule]) -> int:
    """Return the number that a rule such as `A % 100 == 0` makes each value a multiple of, or 1."""
    form = rf"==\(%\({re.escape(variable.name)}, ([1-9]\d*)\), 0\)"
    matches = (re.fullmatch(form, rule.condition.text) for rule in rules)
    return next((int(match[1]) for match in matches if match), 1)


def _first(kind: type, values: list[Any]) -> Any:
    return next((each for each in values if isinstance(each, kind)), None)


@functools.lru_cache(1000)
def _is_limit(description: Description, name: str) -> bool:
    """Whether a number limits a list's values or a text's length, as a vertex count does."""
    return any(
        bound.op[0] in "<=" and name in bound.limit.names and bound.limit.op != "quotient"
        for subject, bounds in description.ranges.bounds.items()
        if subject.startswith("len(")
        or (subject in description.variables and description.variables[subject].shape)
        for bound in bounds
    )
