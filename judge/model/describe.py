"""What `judge describe` returns."""

from msgspec import Struct

from judge.model.problem import InputSpec, Problem


class Described(Struct, frozen=True):
    """A problem with its stored or drafted description, if it has either."""

    problem: Problem
    spec: InputSpec | None
    doubts: list[str]


class Fault(Struct, frozen=True):
    """One thing that is wrong with a chat assistant's reply."""

    message: str
    input: bytes | None = None  # that shows it


class ReplyOutcome(Struct, frozen=True):
    """What became of a reply: its faults, or else the files that it changed."""

    problem: str
    faults: list[Fault] = []
    written: list[str] = []
    old_files: str = ""  # the folder that keeps what was replaced
    notices: list[str] = []
