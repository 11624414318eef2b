"""What a description's guesses decide, and the descriptions inside them and beyond them.

A guess has one of two effects. `distinct(A)` only forbids, so an input that meets it is as legal
as any. `A <= 50`, where no other rule bounds A, also permits values that may be illegal.
"""

import functools
import math
import re
import string
from collections.abc import Iterator
from typing import Any, NamedTuple

from judge.inputs.check.stdin_text import Scope
from judge.inputs.notation.description import Description, Rule, with_rules
from judge.inputs.notation.evaluation import flat
from judge.inputs.notation.expressions import alphabet
from judge.inputs.notation.ranges import length_of
from judge.inputs.search.samples import Samples

_WIDER_BY, _LEAST_WIDE_BOUND = 3, 12
_NOT_EMPTY = r"1 <= len\(\w+\)"
_LETTER_CLASSES = (string.ascii_lowercase, string.ascii_uppercase, string.digits)


class GuessedBound(NamedTuple):
    """One end of a subject's range that only a guess gives."""

    subject: str
    is_upper: bool
    rule: Rule
    is_number: bool  # It is no formula, as the N of `u <= N` is.
    is_attained: bool = False  # It is the range of an index, and the samples reach this end.


class Widened(NamedTuple):
    """A description that allows more than the guesses do."""

    description: Description
    needs_sample: bool  # Only a small edit of a sample has a chance of being legal.


class Guesses:
    """The guessed rules of one description."""

    def __init__(self, description: Description, samples: Samples) -> None:
        self._description, self._samples = description, samples
        self.rules = [rule for rule in description.rules if rule.is_guess]
        stated = [rule for rule in description.rules if not rule.is_guess]
        bounds = list(self._bounds_from(self.rules, stated)) if self.rules else []
        self.bounds = [each._replace(is_attained=self._is_attained(each)) for each in bounds]
        seen = {each.subject: samples.values[each.subject] for each in bounds}
        self.sample_ranges = {name: (min(each), max(each)) for name, each in seen.items() if each}
        listed = {rule.condition.args[0].text for rule in stated if rule.condition.op == "in"}
        # The guesses, such as `s in "abc"`, that alone say what a value is made of.
        self.choices = [
            rule
            for rule in self.rules
            if rule.condition.op == "in"
            and (name := rule.condition.args[0].text) in description.variables.keys() - listed
            and (self._is_text(name) or any(each.subject == name for each in self.bounds))
        ]

    @functools.cached_property
    def rest_on_samples_alone(self) -> bool:
        """Whether no rule seems to come from a statement, so that any promise may be unknown."""
        # That a text is not empty is the one thing that needs no statement.
        rules = (r for r in self._description.rules if not re.fullmatch(_NOT_EMPTY, r.text))
        are_all_guessed = all(rule.is_guess and not rule.is_promised for rule in rules)
        return are_all_guessed and not any(map(self._is_from_statement, self.bounds))

    @functools.cached_property
    def safe_ranges(self) -> dict[str, tuple[Any, Any]]:
        """The least and greatest value of each subject that is legal, whatever was guessed wrongly.

        The samples' values are. A bound from the statement may have been put on the wrong value, so
        what lies within every such bound is legal too, for each value that has one.
        """
        lines = {each.rule.line for each in self.bounds if self._is_from_statement(each)}
        floating = [each for each in self.bounds if each.rule.line in lines and each.is_number]
        least = max((self._surest_end(each) for each in floating if not each.is_upper), default=0)
        greatest = min((self._surest_end(each) for each in floating if each.is_upper), default=0)
        safe = dict(self.sample_ranges)
        for bound in (each for each in floating if each.subject in safe):
            low, high = safe[bound.subject]
            wider = (low, max(high, greatest)) if bound.is_upper else (min(low, least), high)
            safe[bound.subject] = wider
        return safe

    def _surest_end(self, bound: GuessedBound) -> Any:
        """Return a bound as the page may have had it: `10^5` may be a guess at 105."""
        power = r"(10|2)\^(\d+)(?: ?[-+] ?1)?"
        form = rf"<=? (){power}$" if bound.is_upper else rf"^(-){power} <"
        if flat_power := re.search(form, bound.rule.text):
            return int("".join(flat_power.groups()))
        return self._description.ranges.of(bound.subject, {})[bound.is_upper]

    @functools.cached_property
    def narrowed(self) -> Description | None:
        """The description with each guessed range and alphabet cut down to its safe part."""
        added = []
        for subject, is_upper, _, _, is_attained in self.bounds:
            if (safe := self.safe_ranges.get(subject)) and not is_attained:
                added.append(f"{subject} {'<=' if is_upper else '>='} {safe[is_upper]}")
        for rule in self.choices:
            text, options = rule.condition.args
            if isinstance(options.value, str) and (letters := self._samples.letters(text.text)):
                added.append(f"{text.text} in {alphabet(letters)}")
        return with_rules(self._description, self._description.rules, added) if added else None

    @functools.cached_property
    def widened(self) -> list[Widened]:
        """The descriptions that each lack one guessed line, and one that lacks several."""
        forms = {rule.line for rule in self.choices if self._is_form(rule)}
        lines = {rule.line for rule in self.rules} - self._lines_to_keep() - forms
        groups = [{line} for line in sorted(lines | forms)] + ([lines] if len(lines) > 1 else [])
        return [Widened(each, group <= forms) for group in groups if (each := self._without(group))]

    def _without(self, lines: set[int]) -> Description | None:
        kept = [rule for rule in self._description.rules if rule.line not in lines]
        dropped = [rule for rule in self.rules if rule.line in lines]
        added = [
            _wider_bound(bound, self._samples.values[bound.subject] or {1})
            for bound in self._bounds_from(dropped, kept)
        ]
        for name in (rule.condition.args[0].text for rule in self.choices if rule in dropped):
            if self._is_text(name) and (letters := self._samples.letters(name)):
                added.append(f"{name} in {alphabet(_whole_classes(letters))}")
        return with_rules(self._description, kept, added)

    def _lines_to_keep(self) -> set[int]:
        """Return the guesses that the statement or common sense is behind, and not the samples."""
        description, variables = self._description, self._description.variables
        lines = {rule.line for rule in self.rules if rule.is_promised}
        if description.is_layout_guess:  # Then the statement's own rules are marked too.
            lines |= {rule.line for rule in self.rules} - {each.rule.line for each in self.bounds}
        for bound in self.bounds:
            is_list = bound.subject in variables and variables[bound.subject].shape
            is_index = is_list and not bound.is_number
            lines |= {bound.rule.line} if is_index or self._is_from_statement(bound) else set()
        for rule in (each for each in self.rules if each.condition.op == "in"):
            is_legend = len(rule.shape) == 2 or rule not in self.choices
            lines |= {rule.line} if is_legend else set()
        return lines

    def _is_from_statement(self, bound: GuessedBound) -> bool:
        """Whether a bound is a number that the samples do not explain."""
        seen = self._samples.values[bound.subject]
        ends = self._description.ranges.of(bound.subject, {})
        return bound.is_number and bool(seen) and ends[bound.is_upper] not in (min(seen), max(seen))

    def _is_attained(self, bound: GuessedBound) -> bool:
        """Whether some sample reaches this end of an index's range. For `1 <= u <= N`, so may v."""
        ranges = self._description.ranges

        def limits(subject: str) -> set[str]:
            upper = (b.limit for b in ranges.bounds.get(subject, ()) if b.op[0] == "<")
            return {each.text for each in upper if each.names}

        alike = [
            name for name in self._description.variables if limits(name) & limits(bound.subject)
        ]
        return bound.subject not in ranges.sizes and any(
            ranges.of(name, _numbers_in(known, name))[bound.is_upper] in flat(known[name])
            for known in self._samples.turns
            for name in alike
            if name in known and name not in ranges.sizes
        )

    def _is_form(self, rule: Rule) -> bool:
        """Whether a rule gives whole texts, which may have a syntax that random letters break."""
        subject, options = rule.condition.args
        return self._is_text(subject.text) and not isinstance(options.value, str)

    def _bounds_from(self, guesses: list[Rule], others: list[Rule]) -> Iterator[GuessedBound]:
        """Yield the ends of ranges that the guesses give, and that the other rules leave open."""
        description, lines = self._description, {rule.line for rule in others}
        without = with_rules(description, others, []) or description
        for variable in description.variables.values():
            subject = length_of(variable) if variable.kind == "text" else variable.name
            ends = without.ranges.of(subject, {})
            for is_upper, signs in ((False, ">="), (True, "<=")):
                bounds = [b for b in description.ranges.bounds.get(subject, ()) if b.op[0] in signs]
                giving, end = {each.line for each in bounds}, ends[is_upper]
                # No size is below 0, but that does not say that one can be 0.
                if giving and (abs(end) == math.inf or (end == 0 and not giving & lines)):
                    rules = [rule for rule in guesses if rule.line in giving] or guesses
                    rule = _most_direct(rules, variable.name)
                    is_number = any(b.line == rule.line and not b.limit.names for b in bounds)
                    yield GuessedBound(subject, is_upper, rule, is_number)

    def _is_text(self, name: str) -> bool:
        variable = self._description.variables.get(name)
        return variable is not None and variable.kind == "text"


def _numbers_in(known: Scope, without: str) -> Scope:
    return {name: each for name, each in known.items() if isinstance(each, int) and name != without}


def _most_direct(rules: list[Rule], name: str) -> Rule:
    """Return the rule that is most about this variable alone."""
    return min(rules, key=lambda r: (name not in r.condition.names, len(r.condition.names)))


def _wider_bound(bound: GuessedBound, seen: set[Any]) -> str:
    if bound.is_upper:
        return f"{bound.subject} <= {max(max(seen) * _WIDER_BY, _LEAST_WIDE_BOUND)}"
    return f"{bound.subject} >= {min(min(seen) * _WIDER_BY, min(seen), 1)}"


def _whole_classes(letters: set[str]) -> set[str]:
    """Add the rest of the digits or of a letter case, where more than two of them occur."""
    return letters.union(*(each for each in _LETTER_CLASSES if len(letters & set(each)) > 2))
