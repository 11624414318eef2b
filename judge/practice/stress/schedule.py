"""Chooses the size and shape of each round's input: edges, then a mix, with the largest early.

A choice depends on the seed and the round's number alone, so that -j does not change a run.
"""

import math
import random
from collections.abc import Sequence

from judge.inputs.generate.random_values import SHAPES
from judge.practice.generators import Generator, GeneratorCall

_RAMP_TURNS = 60
# After the ramp, this share of rounds stays in the lowest tenth of sizes, where edge cases are.
_SMALL_SHARE = 0.2
# One largest input can cost as much as hundreds of small ones, so they grow rarer.
_FIRST_LARGEST = (27, 54, 81, 110, 140, 180, 220, 270, 330)
_LARGEST_EVERY, _LARGEST_EVERY_UNANSWERED = 100, 12
_LARGEST_SHAPES = (
    "random", "greatest", "contrast", "ascending", "descending", "narrow", "equal", "mixed",
    "least",
)  # fmt: skip


def call_for(
    generators: Sequence[Generator], seed: int, largest: int, number: int, has_answers: bool
) -> GeneratorCall:
    rng = random.Random(f"{seed} {number}")
    turn, index = divmod(number, len(generators))
    generator, own_seed = generators[index], rng.randrange(1, 2**31)
    if (count := _largest_inputs_before(turn, has_answers)) is not None:
        return GeneratorCall(generator, own_seed, largest, _LARGEST_SHAPES[count % len(SHAPES)])
    if generator.is_described:
        share, shape = _share_and_shape(rng, turn)
    else:
        share, shape = _share_for_program(rng, turn), "mixed"
    return GeneratorCall(generator, own_seed, max(1, math.ceil(share * largest)), shape)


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
        return rng.random() * 0.25, "narrow" if kind < 0.55 else "mixed"
    return 0.25 + rng.random() * 0.45, rng.choice(("narrow", "mixed", *SHAPES))
