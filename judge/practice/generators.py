"""The two ways to make an input: the problem's description, and a generator program."""

import os
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

from judge.execution.worker import Worker
from judge.judging.problem_programs import ProblemPrograms
from judge.model.errors import ProblemFault
from judge.model.problem import Source
from judge.workspace.files.text import raw_chunks

if TYPE_CHECKING:
    from judge.inputs.search.sources import InputSources

_MOST_CHOICE_BYTES = 1 << 20


class GeneratorFailed(ProblemFault):
    """A generator program does not build, or ended badly."""


class Generator(Protocol):
    name: str
    is_described: bool

    def make(self, worker: Worker, call: "GeneratorCall") -> bytes: ...


class GeneratorCall(Struct, frozen=True):
    """One call of a generator. Only a description heeds the shape and the method."""

    generator: Generator
    seed: int
    size: int  # from 1 (tiny) to 100 (the problem's limits)
    shape: str = "mixed"
    method: str = "random"  # one of those in inputs/search/sources.py

    def __str__(self) -> str:
        return f"{self.generator.name} {self.seed} {self.size}"

    @property
    def is_described(self) -> bool:
        return self.generator.is_described

    def make(self, worker: Worker) -> bytes:
        return self.generator.make(worker, self)


class DescriptionGenerator:
    """Makes inputs from the `input:` of problem.yaml, inside the judge's own process."""

    name, is_described = "the description", True

    def __init__(self, sources: "InputSources") -> None:
        self.sources = sources

    def make(self, worker: Worker, call: GeneratorCall) -> bytes:
        return self.sources.make(call.method, call.seed, call.size, call.shape)


class ProgramGenerator:
    """Runs a generator program with the arguments SEED SIZE."""

    is_described = False

    def __init__(self, programs: ProblemPrograms, source: Source) -> None:
        self._programs, self._source, self.name = programs, source, source.path

    def make(self, worker: Worker, call: GeneratorCall) -> bytes:
        try:
            return self._run(worker, call)
        except ProblemFault as error:
            raise GeneratorFailed(str(error)) from None

    def can_replay(self, worker: Worker) -> bool:
        return self._programs.program(worker, self._source, "generator").language.driver == "python"

    def replay(self, worker: Worker, call: GeneratorCall, choices: list[int]) -> bytes:
        """Return the input that a Python generator makes from these random choices."""
        return self._run(worker, call, " ".join(map(str, choices)).encode() + b"\n")

    def choices_made(self, worker: Worker, call: GeneratorCall, choices: list[int]) -> list[int]:
        """Return all the choices of a replay. The worker must not be searching."""
        self.replay(worker, call, choices)
        with open(worker.path("helper.err"), "rb") as errors:
            listing = errors.read(_MOST_CHOICE_BYTES).removesuffix(b"\n").rpartition(b"\n")[2]
        return [int(word) for word in listing.split() if word.isdigit()]

    def _run(self, worker: Worker, call: GeneratorCall, stdin: bytes = b"") -> bytes:
        program = self._programs.program(worker, self._source, "generator")
        command = program.command(self._programs.limits, (str(call.seed), str(call.size)))
        output = self._programs.output_of(worker, program, "generator", command, stdin)
        data = output.data or b"".join(raw_chunks(output))
        if output.path:
            os.unlink(output.path)
        return data


def generators_of(
    programs: ProblemPrograms, with_description: bool = True, sources: "InputSources | None" = None
) -> list[Generator]:
    """Return a problem's generators. With no `sources`, its description knows of no samples."""
    found: list[Generator] = [ProgramGenerator(programs, s) for s in programs.problem.generators]
    if programs.description and with_description:
        from judge.inputs.search.sources import InputSources

        found.append(DescriptionGenerator(sources or InputSources(programs.description)))
    return found
