"""Chooses how each round's input is made: edges, then a mix, with the largest early.

Where the description has doubts, the inputs that are likeliest to be legal come before those.
A choice depends on the seed and the round's number alone; rounds.py may then lower its size.
"""

import math
import random
from collections.abc import Sequence

from msgspec import Struct

from judge.inputs.generate.random_values import SHAPES
from judge.inputs.search import sources
from judge.practice.generators import Generator, GeneratorCall

_RAMP_TURNS = 60
# After the ramp, this share of rounds stays in the lowest tenth of sizes, where edge cases are.
_SMALL_SHARE = 0.2
# One largest input can cost as much as hundreds of small ones, so they grow rarer.
_FIRST_LARGEST = (27, 110, 170, 220, 260, 290, 320, 350, 380)
_LARGEST_EVERY, _LARGEST_EVERY_UNANSWERED = 100, 12
_LARGEST_SHAPES = (
    "random", "greatest", "contrast", "ascending", "descending", "narrow", "equal", "mixed",
    "least",
)  # fmt: skip
_CAREFUL_TURNS = 40
_FIRST_WIDE_TURN = 100
_SURVEY_TURNS = 24
SMALL_SIZES = 0.25  # as a share of the largest
# How often each method makes a small input. One that does not apply gives a random input.
_METHODS = {
    sources.RANDOM: 4, sources.EDITED_SAMPLE: 3, sources.EDITED_RANDOM: 2, sources.NARROWED: 1,
    sources.WIDENED: 1.5,
}  # fmt: skip


class Budget(Struct, frozen=True):
    """How long to search and to shrink."""

    seed: int
    seconds: float | None = 10.0
    rounds: int | None = None
    largest_size: int = 100
    shrink_seconds: float = 10.0
    inputs: int | None = None  # Stop once this many different inputs have been answered.


class Schedule(Struct, frozen=True):
    """The calls of one search."""

    generators: list[Generator]
    budget: Budget
    has_answers: bool
    samples: int  # how many fit the description
    is_careful: bool  # Some described inputs may be illegal.
    is_validated: bool  # A validator program checks each input.

    @property
    def widens(self) -> bool:
        """Whether to go beyond the guesses. With nobody else to ask, a crash would confirm one."""
        return self.has_answers or self.is_validated

    def has_widened(self, rounds: int) -> bool:
        first = _FIRST_WIDE_TURN + self._careful_turns
        return self.widens and rounds // len(self.generators) > 2 * first

    def call(self, number: int) -> GeneratorCall:
        rng, largest = random.Random(f"{self.budget.seed} {number}"), self.budget.largest_size
        turn, index = divmod(number, len(self.generators))
        generator, seed = self.generators[index], rng.randrange(1, 2**31)
        if generator.is_described:
            if turn < self._careful_turns:
                return self._careful_call(generator, turn, seed)
            turn -= self._careful_turns
        if (count := _largest_inputs_before(turn, self.has_answers)) is not None:
            return GeneratorCall(generator, seed, largest, _LARGEST_SHAPES[count % len(SHAPES)])
        if not generator.is_described:
            share = _share_for_program(rng, turn)
            return GeneratorCall(generator, seed, max(1, math.ceil(share * largest)))
        share, shape = _share_and_shape(rng, turn)
        method = sources.RANDOM
        if turn >= 3 * len(SHAPES) and share <= SMALL_SIZES:
            [method] = rng.choices([*_METHODS], [*_METHODS.values()])
        if method == sources.WIDENED and not (self.widens and turn >= _FIRST_WIDE_TURN):
            method = sources.RANDOM
        return GeneratorCall(generator, seed, max(1, math.ceil(share * largest)), shape, method)

    def calls_for_survey(self) -> tuple[Sequence[GeneratorCall], Sequence[GeneratorCall]]:
        """Return the calls for the samples, and for ordinary random inputs that are no edges."""
        generator, seed, largest = self.generators[-1], self.budget.seed, self.budget.largest_size
        return [_sample_call(generator, index) for index in range(self.samples)], [
            GeneratorCall(generator, seed + turn, min(8 + turn // 2, largest), SHAPES[turn % 3])
            for turn in range(_SURVEY_TURNS)
        ]

    @property
    def _careful_turns(self) -> int:
        return self.samples + _CAREFUL_TURNS if self.is_careful and self.samples else 0

    def _careful_call(self, generator: Generator, turn: int, seed: int) -> GeneratorCall:
        """Return a call for a sample, or for a few edits of one."""
        if turn < self.samples:
            return _sample_call(generator, turn)
        size = min(1 + turn // 4, self.budget.largest_size)
        return GeneratorCall(generator, seed, size, "narrow", sources.EDITED_SAMPLE)


def _sample_call(generator: Generator, index: int) -> GeneratorCall:
    return GeneratorCall(generator, index, 1, method=sources.SAMPLE)


def _largest_inputs_before(turn: int, has_answers: bool) -> int | None:
    """Return how many largest inputs came before this turn, or None if it is not for one."""
    if not has_answers:  # Small inputs can then show only crashes.
        count, rest = divmod(turn - _FIRST_LARGEST[0], _LARGEST_EVERY_UNANSWERED)
        return count if count >= 0 and not rest else None
    if turn in _FIRST_LARGEST:
        return _FIRST_LARGEST.index(turn)
    count, rest = divmod(turn, _LARGEST_EVERY)
    return count if turn > _FIRST_LARGEST[-1] and not rest else None


def _share_for_program(rng: random.Random, turn: int) -> float:
    if turn < _RAMP_TURNS:
        return (turn / (_RAMP_TURNS - 1)) ** 2
    return rng.random() * (0.1 if rng.random() < _SMALL_SHARE else 1)


def _share_and_shape(rng: random.Random, turn: int) -> tuple[float, str]:
    """Return a share of the largest size, and a shape. Sizes grow exponentially with the share."""
    if turn < 3 * len(SHAPES):
        return (0, 0.04, 0.1)[turn // len(SHAPES)], SHAPES[turn % len(SHAPES)]
    kind = rng.random()
    if kind < 0.85:
        return rng.random() * SMALL_SIZES, "narrow" if kind < 0.55 else "mixed"
    return SMALL_SIZES + rng.random() * 0.45, rng.choice(("narrow", "mixed", *SHAPES))
