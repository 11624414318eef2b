"""Makes inputs from a description: random ones, edge cases and the largest."""

import random
import time
from collections import Counter

from judge.inputs.check.validation import broken_rule, write
from judge.inputs.deadline import OutOfTime, ending_by, has_passed
from judge.inputs.generate.attempt import Attempt
from judge.inputs.generate.sizes import MOST_VALUES, Stuck
from judge.inputs.notation.description import Description
from judge.inputs.notation.layout import LineError
from judge.model.errors import BadFile

_ATTEMPTS = 200
_MOST_SECONDS = 30


def generate(
    description: Description,
    seed: int,
    size: int,
    shape: str = "mixed",
    seconds: float = _MOST_SECONDS,
) -> bytes:
    """Return a valid input. `size` runs from 1, the least, to 100, with every size at its bound.

    `shape` is one of `random_values.SHAPES`. Raises BadFile, naming the rule, if none can be made
    in `seconds`, and OutOfTime if the caller's own deadline passes first.
    """
    try:
        with ending_by(time.monotonic() + seconds):
            return _attempts(description, seed, size, shape)
    except OutOfTime as error:
        if has_passed():
            raise
        rule = next((each for each in description.rules if each.text == error.rule), None)
    wanted = f" that meets `{rule.text}`" if rule else ""
    cause = f"no input{wanted} could be made in {seconds:g} s; lower the bounds, or add a generator"
    raise BadFile(description.path, f"input: {cause}", rule.line if rule else None)


def _attempts(description: Description, seed: int, size: int, shape: str) -> bytes:
    rng, failures, spent = random.Random(seed), Counter[int](), 0
    for number in range(_ATTEMPTS):
        attempt = Attempt(description, rng, size, shape)
        try:
            scope = attempt.fill_block(description.root, {})
            rules = [rule for rule in description.rules if rule not in attempt.ensured]
            if not (broken := broken_rule(description, rules, scope)):
                return write(description, scope)
            failures[broken[0].line] += 1
        except Stuck as stuck:
            failures[stuck.args[0]] += 1
        except OutOfTime as error:
            error.rule = error.rule or _hardest(description, failures)[1]
            raise
        except LineError as error:
            raise BadFile(description.path, f"input: {error.args[0]}", error.args[1]) from None
        if (spent := spent + min(attempt.sizes.spent, MOST_VALUES // 20)) > MOST_VALUES:
            break
        # The shape or the size may be what the rules do not allow.
        shape = shape if shape == "narrow" or number < 1 else "mixed"
        if attempt.sizes.spent > 20_000:
            size -= 1 + 2 * number
        elif number % 4 == 3:
            size += 1 if size < 40 else -1
        size = max(size, 1)
    line, text = _hardest(description, failures)
    cause = (
        f"no input could be made that meets `{text}`; tighten the other rules, or add a generator"
    )
    too_large = f"even a small input passes the limit of {MOST_VALUES:,} values"
    raise BadFile(description.path, f"input: {cause if text else too_large}", line)


def _hardest(description: Description, failures: Counter[int]) -> tuple[int, str]:
    """Return the line that the most attempts failed on, and its text if it is a rule."""
    line = max(failures, key=failures.__getitem__, default=0)
    return line, next((rule.text for rule in description.rules if rule.line == line), "")
