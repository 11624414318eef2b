"""The two ways to check an input: the problem's description, and a validator program."""

from typing import TYPE_CHECKING, Protocol

from judge.execution.worker import Worker
from judge.model import bounds

if TYPE_CHECKING:
    from judge.inputs.description import Description


class Validator(Protocol):
    def __call__(self, worker: Worker, input_path: str, /) -> None:
        """Raise InvalidInput, with the reason, unless the file is a valid input."""


def description_validator(description: "Description") -> Validator:
    from judge.inputs.checking import check

    def validate(_: Worker, input_path: str) -> None:
        with open(input_path, "rb") as file:
            data = file.read(bounds.DESCRIBED_CASE_BYTES + 1)
        bounds.check_size("a case", len(data), bounds.DESCRIBED_CASE_BYTES, "a described input")
        check(description, data)

    return validate
