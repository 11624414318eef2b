"""The two ways to check an input: the problem's description, and a validator program."""

import io
from typing import TYPE_CHECKING, Protocol

from judge.execution.worker import Worker
from judge.model import bounds

if TYPE_CHECKING:
    from judge.inputs.notation.description import Description


class Validator(Protocol):
    def __call__(self, worker: Worker, stdin: str | bytes, /) -> None:
        """Raise InvalidInput, with the reason, unless the path or the bytes are a valid input."""


def description_validator(description: "Description") -> Validator:
    from judge.inputs.check.validation import check

    def validate(_: Worker, stdin: str | bytes) -> None:
        with open(stdin, "rb") if isinstance(stdin, str) else io.BytesIO(stdin) as file:
            data = file.read(bounds.DESCRIBED_CASE_BYTES + 1)
        bounds.check_size("a case", len(data), bounds.DESCRIBED_CASE_BYTES, "a described input")
        check(description, data)

    return validate
