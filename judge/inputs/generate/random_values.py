"""Draws random numbers and choices in the shapes that break solutions."""

import random
from array import array
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")
# "narrow" keeps every value small, and "mixed" gives each variable a shape of its own.
# "contrast" has great lists and least lone numbers, since a small divisor makes a large answer.
SHAPES = (
    "narrow", "mixed", "random", "greatest", "ascending", "descending", "equal", "least",
    "contrast",
)  # fmt: skip
_MIXED = (
    *["narrow"] * 4, *["random"] * 3, *["magnitudes"] * 2, "ends", "top", "equal", "ascending",
    "descending", "greatest", "least", "outliers",
)  # fmt: skip
BRACKETS = {"(": ")", "[": "]", "{": "}"}
_EXACT_FLOATS = 1 << 50


def shape_for(rng: random.Random, shape: str, is_list: bool) -> str:
    if shape == "contrast":
        return "top" if is_list else "least"
    return rng.choice(_MIXED) if shape == "mixed" else shape


def uniform(rng: random.Random, low: int, high: int, count: int) -> list[int]:
    if high - low < _EXACT_FLOATS:
        return rng.choices(range(low, high + 1), k=count)
    span, bits = high - low + 1, (high - low).bit_length() + 8
    return [low + rng.getrandbits(bits) % span for _ in range(count)]


def window(low: int, high: int, width: int) -> tuple[int, int]:
    """Return the part of a range, `width` wide on each side, that lies nearest to zero."""
    centre = min(max(0, low), high)
    return max(low, centre - width), min(high, centre + width)


def numbers(
    rng: random.Random, low: int, high: int, count: int, shape: str, width: int
) -> list[int]:
    """Return `count` numbers of a range. `width` is how far the narrow shapes spread."""
    if shape in ("least", "greatest", "equal"):
        only = {"least": low, "greatest": high}.get(shape, rng.randint(low, high))
        return [only] * count
    if shape == "ascending" and count == high - low + 1:  # As places in the list, they form a path.
        return [*range(low + 1, high + 1), high]
    if shape == "ends":
        ends = [low, low + 1, high - 1, high, 0]
        return rng.choices([each for each in ends if low <= each <= high], k=count)
    if shape == "outliers":  # such as cheap roads beside a few dear ones
        small, large = (
            uniform(rng, *window(low, high, width), count),
            uniform(rng, low, high, count),
        )
        return [rng.choice((a, a, a, b)) for a, b in zip(small, large, strict=True)]
    if shape == "magnitudes":
        width = 1 << rng.randint(0, (high - low).bit_length())
    if shape in ("narrow", "magnitudes"):
        low, high = window(low, high, width)
    if shape == "top":
        low = max(low, high - width)
    if high - low <= 3 and count > 1:  # Sparse and dense grids behave very differently.
        values = choices(rng, range(low, high + 1), count, "narrow")
    else:
        values = uniform(rng, low, high, count)
    return ordered(values, shape)


def distinct_numbers(
    rng: random.Random, low: int, high: int, count: int, shape: str, width: int
) -> list[int]:
    """Return `count` different numbers of a range that has that many."""
    if shape == "equal":  # The nearest thing is a run, here turned into one long cycle.
        return [*range(low + 1, low + count), low]
    if shape in ("greatest", "top"):
        low = max(low, high - count + 1 - width * (shape == "top"))
    elif shape == "least":
        high = low + count - 1
    elif shape == "narrow":
        low, high = window(low, high, count + width)
    if high - low < _EXACT_FLOATS and high - low < 4 * count:
        values = [low + each for each in permutation(rng, high - low + 1)[:count]]
    else:
        found: dict[int, None] = {}
        while len(found) < count:
            found |= dict.fromkeys(uniform(rng, low, high, count - len(found)))
        values = list(found)
    return ordered(values, shape)


def choices(rng: random.Random, options: Sequence[Item], count: int, shape: str) -> list[Item]:
    """Return `count` of the options, some far more often than others unless it is "random"."""
    if shape in ("least", "greatest", "equal"):
        only = {"least": options[0], "greatest": options[-1]}.get(shape, rng.choice(options))
        return [only] * count
    if shape == "narrow" and len(options) > 6:
        options = rng.sample(options, rng.randint(2, 4)) if rng.random() < 0.3 else options[:3]
    weights = None if shape == "random" else [rng.random() ** 2 + 0.02 for _ in options]
    places = ordered(rng.choices(range(len(options)), weights, k=count), shape)
    return list(map(options.__getitem__, places))


def balanced(rng: random.Random, openers: Sequence[str], pairs: int) -> str:
    """Return well-nested brackets, which random letters hardly ever are."""
    letters: list[str] = []
    closers: list[str] = []
    for opener in rng.choices(openers, k=pairs):
        while closers and rng.random() < 0.5:
            letters.append(closers.pop())
        letters.append(opener)
        closers.append(BRACKETS[opener])
    return "".join(letters + closers[::-1])


def permutation(rng: random.Random, count: int) -> Sequence[int]:
    """Return the numbers below `count` in a random order.

    An array keeps them together in memory, which is several times faster than `random.shuffle`.
    """
    result, real = array("i", range(count)), rng.random
    for last in range(count - 1, 0, -1):
        other = int(real() * (last + 1))
        result[last], result[other] = result[other], result[last]
    return result


def ordered(values: list[int], shape: str) -> list[int]:
    is_sorted = shape in ("ascending", "descending")
    return sorted(values, reverse=shape == "descending") if is_sorted else values
