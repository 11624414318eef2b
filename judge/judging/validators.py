"""The two ways to check an input: the problem's description, and a validator program."""

import io
from collections.abc import Callable
from typing import TYPE_CHECKING

from judge.execution.worker import Worker
from judge.model import bounds

if TYPE_CHECKING:
    from judge.inputs.notation.description import Description

# Takes an input's path or its bytes, and raises InvalidInput with the reason unless it is valid.
Validator = Callable[[Worker, str | bytes], None]


def description_validator(description: "Description") -> Validator:
    from judge.inputs.check.validation import check

    def validate(_: Worker, stdin: str | bytes) -> None:
        with open(stdin, "rb") if isinstance(stdin, str) else io.BytesIO(stdin) as file:
            data = file.read(bounds.DESCRIBED_CASE_BYTES + 1)
        bounds.check_size("a case", len(data), bounds.DESCRIBED_CASE_BYTES, "a described input")
        check(description, data)

    return validate
