"""Chooses the lengths of one input's lists and its number of tests, and caps its values."""

import math
import random

from judge.inputs.generate import random_values
from judge.inputs.notation.description import Description
from judge.inputs.notation.layout import Rows

LARGEST = 100
MOST_VALUES = 4_000_000
_MOST_TESTS = 10_000
_SHAPES_WITH_MANY_TESTS = ("narrow", "least", "equal")


class Stuck(Exception):
    """This attempt at an input cannot be finished. Its argument is the line to blame."""


class Sizes:
    """The sizes of one attempt at an input. `size` runs from 1 to LARGEST."""

    def __init__(self, description: Description, rng: random.Random, size: int, shape: str):
        self._ranges, self._rng, self._size, self._shape = description.ranges, rng, size, shape
        counts = [block.count for block in description.root.walk() if block.count]
        self._test_counts = {name for count in counts for name in count.names}
        parts = (part for block in description.root.walk() for part in block.parts)
        commands = (p.count for p in parts if isinstance(p, Rows) and p.forms[1:] and p.count)
        self._command_counts = {name for count in commands for name in count.names}
        self.tests = 1  # how many turns the block that is being built has, in all
        self.spent = 0  # how many values have been made

    def pick(self, subject: str, low: int, high: int, count: int) -> list[int]:
        """Return `count` sizes. The largest are as great as their share of a total allows."""
        if subject in self._test_counts:
            return [self.pick_tests(low, high)] * count
        high = max(low, self._share(subject, high, count))
        if self._size == LARGEST:
            return [high] * count
        span = high - low
        exponential = round(math.exp(math.log(span + 1) * self._size / LARGEST)) - 1
        # It takes many commands before one meets the state that others have left.
        linear = self._size * 3 if subject in self._command_counts else self._size // 2
        reach = min(span, max(linear, exponential))
        start = reach // 2 if self._size > 30 else 0
        return random_values.uniform(self._rng, low + start, low + reach, count)

    def pick_tests(self, low: int, high: int) -> int:
        if self._size < LARGEST:
            return min(high, max(low, 1) + self._rng.randint(0, min(self._size // 2, 4)))
        few = 2 if self._shape == "mixed" else 1
        return max(low, min(high, _MOST_TESTS if self._shape in _SHAPES_WITH_MANY_TESTS else few))

    def spend(self, count: int, line: int) -> None:
        """Count values before they are made. Raises Stuck if there are too many."""
        self.spent += count
        if self.spent > MOST_VALUES:
            raise Stuck(line)

    def _share(self, subject: str, high: int, count: int) -> int:
        """Return how great each of `count` sizes may be, in one test of many."""
        total = self._ranges.of(f"total({subject})", {})[1]
        if total == math.inf:  # A site's many tests are small ones, so they share one test's size.
            limits = [high, max(high // self.tests, 10)]
        else:
            limits = [high, total // self.tests // count]
        if (most := self._ranges.of(f"sum({subject})", {})[1]) != math.inf:
            limits.append(most // count)
        if count > 1:
            limits.append(MOST_VALUES // 2 // count)
        return min(limits)
