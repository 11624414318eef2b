"""Compares solutions' fast runs with cold ones, and prints JSON: `compare_runs.py PROBLEM FILE…`.

It runs the solutions, so `agreement_pages` starts it in the sandbox.
"""

import contextlib
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

from judge.cli.output import Progress, notify
from judge.execution.command import Outcome
from judge.execution.resident import Residency
from judge.execution.worker import Worker
from judge.inputs.generate.random_values import SHAPES
from judge.judging.problem_judge import ProblemJudge
from judge.languages.program import Program
from judge.model.errors import JudgeError, ProblemFault
from judge.model.problem import Limits
from judge.practice.context import Context
from judge.practice.generators import GeneratorCall, generators_of
from judge.workspace.contributed import read_program
from judge.workspace.files.text import CHUNK, raw_chunks

_GENERATED, _LARGEST_SIZE = 30, 15
_LIMITS = Limits(time=2)
_MOST_STOPPED = 2  # runs past a limit, which cost seconds each


def main(problem: str, files: list[str]) -> None:
    context = Context(Path.cwd(), notify, Progress)
    # A search's own spot checks would put a fresh run in the place of one that differs.
    unchecked = mock.patch.object(Residency, "wants_check", return_value=False)
    with unchecked, context.runtime() as runtime:
        judge = context.problem_judge(runtime, problem)
        if judge.problem.interactor:  # A dialogue has no resident, and no input to repeat.
            return
        stored = (b"".join(case.input_chunks()) for case in judge.prepared_cases())
        inputs = [data for data in stored if len(data) <= CHUNK]
        with runtime.pool.worker() as worker:
            inputs += _generated(judge, worker)

        def compare(worker: Worker, file: str) -> None:
            with contextlib.suppress(JudgeError):  # It does not build, so it has no runs.
                program = runtime.build_solution(worker, read_program(Path(file)), judge.problem)
                counts = _compare(worker, runtime.builder.add_host(worker, program), inputs)
                row = {"file": file, "language": program.language.name, **counts}
                sys.stdout.write(json.dumps(row) + "\n")

        runtime.pool.map(compare, files)


def _generated(judge: ProblemJudge, worker: Worker) -> Iterator[bytes]:
    generators = generators_of(judge.programs)
    for seed in range(_GENERATED if generators else 0):
        generator, shape = generators[seed % len(generators)], SHAPES[seed % len(SHAPES)]
        with contextlib.suppress(JudgeError, ProblemFault):
            yield GeneratorCall(generator, seed, 1 + seed % _LARGEST_SIZE, shape).make(worker)


def _compare(worker: Worker, program: Program, inputs: list[bytes]) -> dict[str, int]:
    """Count the inputs, the runs of each fast kind, and those that ended unlike the cold run."""
    counts = dict.fromkeys(("inputs", "warm", "resident", "unlike"), 0)
    fast, cold, stopped = program.command(_LIMITS), program.command(_LIMITS, cold=True), 0
    for data in inputs:
        outcome = worker.run(cold, "solution", data)
        if outcome.exceeded:
            if (stopped := stopped + 1) == _MOST_STOPPED:
                break
            continue
        wanted, seen = _ending(outcome), []
        if fast.script_at:
            seen.append(_ending(worker.run(fast, "solution", data)))
        with worker.searching():
            outcome = worker.run(fast, "solution", data)
        seen.append(_ending(outcome))
        counts["resident"] += outcome.data is not None  # Only a resident's output is read already.
        counts["inputs"] += 1
        counts["warm"] += bool(fast.script_at)
        counts["unlike"] += any(each != wanted for each in seen)
    return counts


def _ending(outcome: Outcome) -> object:
    return outcome.exit_code, outcome.exceeded, b"".join(raw_chunks(outcome.printed))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
