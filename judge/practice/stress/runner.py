"""The two moves of stress testing: generate an input, and try a solution on one."""

import os

from msgspec import Struct
from msgspec.structs import replace

from judge.execution.worker import Worker
from judge.judging.case_runner import CaseRunner
from judge.judging.notices import warm_start_notice
from judge.judging.prepared_cases import PreparedCase, prepare
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import ProblemFault
from judge.model.findings import Counterexample
from judge.model.problem import Blob, Case, Source
from judge.model.result import Verdict
from judge.workspace.text import raw_chunks

CASE_NAME = "counterexample"
_MOST_CHOICE_BYTES = 1 << 20


class GeneratorCall(Struct, frozen=True):
    """One call of a generator."""

    generator: Source
    seed: int
    size: int

    def __str__(self) -> str:
        return f"{self.generator.path} {self.seed} {self.size}"


class StressRunner:
    """Generates inputs, and tries one solution on them."""

    def __init__(self, judge: ProblemJudge, case_runner: CaseRunner) -> None:
        self.case_runner, self.programs, self.pool = case_runner, judge.programs, judge.pool
        self.problem, self._registry = judge.problem, judge.runtime.registry
        self.notice = ""

    def generate(self, worker: Worker, call: GeneratorCall) -> bytes:
        return self._generate(worker, call, None)

    def replay(
        self, worker: Worker, call: GeneratorCall, choices: list[int]
    ) -> tuple[bytes, list[int]]:
        """Run a Python generator on these random choices. Returns its input and its choices."""
        data = self._generate(worker, call, choices)
        with open(worker.path("helper.err"), "rb") as errors:
            listing = errors.read(_MOST_CHOICE_BYTES).removesuffix(b"\n").rpartition(b"\n")[2]
        return data, [int(word) for word in listing.split() if word.isdigit()]

    def can_replay(self, call: GeneratorCall) -> bool:
        return self._registry.language_of(call.generator).driver == "python"

    def prepare(self, worker: Worker, data: bytes) -> PreparedCase:
        return prepare(self.programs, worker, Case(CASE_NAME, Blob(data=data)), as_given=True)

    def attempt(self, worker: Worker, data: bytes, confirm: bool = True) -> Counterexample | None:
        """Run the solution, and return None if it is right. Raises ProblemFault."""
        prepared = self.prepare(worker, data)
        case_runner = self.case_runner
        result = case_runner.run(worker, prepared)
        confirmed = case_runner.confirm(worker, prepared, result) if confirm else result
        if confirmed is None:
            self.notice = warm_start_notice("an input", result.verdict)
            self.case_runner = case_runner.cold()
        result = confirmed or self.case_runner.run(worker, prepared)
        if (
            prepared.answer and prepared.answer.path
        ):  # A large one, which would pile up round by round.
            os.unlink(prepared.answer.path)
        if result.verdict is Verdict.JE:
            raise ProblemFault(result.message)
        if result.verdict is Verdict.AC:
            return None
        return Counterexample(b"".join(prepared.input_chunks()), result)

    def _generate(self, worker: Worker, call: GeneratorCall, choices: list[int] | None) -> bytes:
        program = self.programs.program(worker, call.generator, "generator")
        command = program.command(self.programs.limits, (str(call.seed), str(call.size)))
        stdin = os.devnull
        if choices is not None:
            command = replace(command, environment=command.environment | {"JUDGE_CHOICES": "1"})
            stdin = worker.write("choices", [" ".join(map(str, choices)).encode(), b"\n"])
        output = self.programs.output_of(worker, program, "generator", command, stdin)
        data = b"".join(raw_chunks(output))
        if output.path:
            os.unlink(output.path)
        return data
