"""The two moves of stress testing: generate an input, and try a solution on one."""

import os

from msgspec import Struct
from msgspec.structs import replace

from judge.execution.worker import Worker
from judge.grading.examiner import Examiner
from judge.grading.solution import warm_start_notice
from judge.grading.trials import Trial, prepare
from judge.model.errors import ProblemFault
from judge.model.findings import Counterexample
from judge.model.problem import Case, Source, Text
from judge.model.result import Verdict
from judge.workspace.text import raw_chunks

CASE_NAME = "counterexample"
_MOST_CHOICE_BYTES = 1 << 20


class Draw(Struct, frozen=True):
    """One call of a generator."""

    generator: Source
    seed: int
    size: int

    def __str__(self) -> str:
        return f"{self.generator.path} {self.seed} {self.size}"


class Arena:
    def __init__(self, examiner: Examiner) -> None:
        self.examiner, self.helpers = examiner, examiner.helpers
        self.pool = self.helpers.engine.pool
        self.notice = ""

    def generate(self, worker: Worker, draw: Draw) -> bytes:
        return self._generate(worker, draw, None)

    def replay(self, worker: Worker, draw: Draw, choices: list[int]) -> tuple[bytes, list[int]]:
        """For a Python generator: its input from these random choices, and those that it made."""
        data = self._generate(worker, draw, choices)
        with open(worker.path("helper.err"), "rb") as errors:
            listing = errors.read(_MOST_CHOICE_BYTES).removesuffix(b"\n").rpartition(b"\n")[2]
        return data, [int(word) for word in listing.split() if word.isdigit()]

    def can_replay(self, draw: Draw) -> bool:
        return self.helpers.engine.catalog.language_of(draw.generator).driver == "python"

    def trial(self, worker: Worker, data: bytes) -> Trial:
        return prepare(self.helpers, worker, Case(CASE_NAME, Text(data=data)), as_given=True)

    def attempt(self, worker: Worker, data: bytes, confirm: bool = True) -> Counterexample | None:
        """None if the solution is right. Raises ProblemFault, InvalidInput included."""
        trial = self.trial(worker, data)
        examiner = self.examiner
        result = examiner.examine(worker, trial)
        confirmed = examiner.confirm(worker, trial, result) if confirm else result
        if confirmed is None:
            self.notice = warm_start_notice(replace(result, name="an input"))
            self.examiner = examiner.cold()
        result = confirmed or self.examiner.examine(worker, trial)
        if trial.answer and trial.answer.path:  # A large one, which would pile up round by round.
            os.unlink(trial.answer.path)
        if result.verdict is Verdict.JE:
            raise ProblemFault(result.message)
        if result.verdict is Verdict.AC:
            return None
        return Counterexample(b"".join(trial.input_chunks()), result)

    def _generate(self, worker: Worker, draw: Draw, choices: list[int] | None) -> bytes:
        program = self.helpers.program(worker, draw.generator, "generator")
        command = program.command(self.helpers.limits, (str(draw.seed), str(draw.size)))
        stdin = os.devnull
        if choices is not None:
            command = replace(command, environment=command.environment | {"JUDGE_CHOICES": "1"})
            stdin = worker.write("choices", [" ".join(map(str, choices)).encode(), b"\n"])
        output = self.helpers.output_of(worker, program, "generator", command, stdin)
        data = b"".join(raw_chunks(output))
        if output.path:
            os.unlink(output.path)
        return data
