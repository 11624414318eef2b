"""The ways in which a search makes an input from a description and the samples."""

import contextlib
import random
from collections.abc import Sequence

from judge.inputs.check.validation import broken_rule, read
from judge.inputs.generate.generator import generate
from judge.inputs.notation.description import Description
from judge.inputs.search.doubts import Doubter
from judge.inputs.search.guesses import Guesses
from judge.inputs.search.random_edits import Editor
from judge.inputs.search.samples import Samples
from judge.model.errors import BadFile

RANDOM = "random"
SAMPLE = "sample"  # one of the samples itself, chosen by the seed
EDITED_SAMPLE = "edited sample"
EDITED_RANDOM = "edited random"
NARROWED = "narrowed"  # random, with the values that rest on a guess kept to their safe ranges
WIDENED = "widened"  # random, beyond a guess

_MOST_BYTES_TO_EDIT = 2000
_SECONDS_FOR_A_VARIANT = 0.5


class InputSources:
    """Makes one problem's inputs. Each of `cases` is a sample's input and answer."""

    def __init__(
        self,
        description: Description,
        cases: Sequence[tuple[bytes, bytes]] = (),
        constants: Sequence[int] = (),
    ) -> None:
        self.description, self._constants = description, constants
        self.samples = Samples(description, cases)
        self.guesses = Guesses(description, self.samples)
        self.doubter = Doubter(description, self.samples, self.guesses)
        self._editable = [each for each in self.samples.inputs if len(each) <= _MOST_BYTES_TO_EDIT]
        self._barren: set[Description] = set()  # variants that no input could be made from

    def make(self, method: str, seed: int, size: int, shape: str) -> bytes:
        """Return an input. Where a method gives none, it is a random one."""
        rng, description, data = random.Random(seed), self.description, None
        narrowed = self.guesses.narrowed
        if method == SAMPLE:
            data = self.samples.inputs[seed % len(self.samples.inputs)]
        elif method == EDITED_SAMPLE:
            data = self._edited_sample(
                narrowed if narrowed and seed % 3 else description, rng, size
            )
        elif method == NARROWED and narrowed:
            data = self._from_variant(narrowed, seed, size, shape)
        elif method == WIDENED and self.guesses.widened:
            wide, needs_sample = rng.choice(self.guesses.widened)
            if needs_sample:
                data = self._edited_sample(wide, rng, 1)
            else:
                data = self._from_variant(wide, seed, size, shape)
        data = data or self._random(rng, seed, size, shape)
        if method == EDITED_RANDOM and len(data) <= _MOST_BYTES_TO_EDIT:
            return Editor(description, rng, self._constants).edited(data, rng.randint(1, 4)) or data
        return data

    def tightest_description(self, data: bytes, may_narrow: bool) -> Description:
        """Return the variant of the description with the strictest rules that an input meets."""
        description, guesses = self.description, self.guesses
        if not guesses.rules:
            return description
        scope = read(description, data)
        widened = (each.description for each in guesses.widened)
        variants = guesses.narrowed if may_narrow else None, description, *widened
        fitting = (each for each in variants if each and not broken_rule(each, each.rules, scope))
        return next(fitting, description)

    def _random(self, rng: random.Random, seed: int, size: int, shape: str) -> bytes:
        try:
            return generate(self.description, seed, size, shape)
        except BadFile:
            # Guesses may be too hard to meet at some sizes, and that must not end a search.
            if not (self.guesses.rules and self._editable):
                raise
            return self._edited_sample(self.description, rng, size) or self._editable[0]

    def _edited_sample(self, rules: Description, rng: random.Random, size: int) -> bytes | None:
        if not self._editable:
            return None
        count = 1 + int(rng.random() * size / 2)
        return Editor(rules, rng, self._constants).edited(rng.choice(self._editable), count)

    def _from_variant(self, variant: Description, seed: int, size: int, shape: str) -> bytes | None:
        if variant not in self._barren:
            with contextlib.suppress(BadFile):
                return generate(variant, seed, size, shape, _SECONDS_FOR_A_VARIANT)
            self._barren.add(variant)
        return None
