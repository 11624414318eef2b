"""Writes up to 100 of the inputs that a search would judge: `write_inputs.py PROBLEM FOLDER`.

It runs the problem's own programs, so `describe_pages` starts it in the sandbox.
"""

import contextlib
import sys
from pathlib import Path

from judge.cli.output import Progress
from judge.execution.worker import Worker
from judge.inputs.generate.random_values import SHAPES
from judge.judging.prepared_cases import prepare
from judge.model.errors import JudgeError, ProblemFault
from judge.model.problem import Blob, Case
from judge.practice.context import Context
from judge.practice.generators import GeneratorCall, generators_of

_INPUTS, _LARGEST_SIZE = 100, 25


def main(problem: str, folder: Path) -> None:
    context = Context(Path.cwd(), print, Progress)
    folder.mkdir()
    with context.runtime() as runtime:
        programs = context.problem_judge(runtime, problem).programs
        generators, programs.reference_seconds = generators_of(programs), 1
        needs_answer = bool(programs.description and programs.description.answer_rules)

        def write(worker: Worker, seed: int) -> None:
            generator, shape = generators[seed % len(generators)], SHAPES[seed % len(SHAPES)]
            with contextlib.suppress(JudgeError, ProblemFault):  # A search drops such an input.
                data = GeneratorCall(generator, seed, 1 + seed % _LARGEST_SIZE, shape).make(worker)
                prepare(programs, worker, Case("", Blob(data=data)), True, needs_answer)
                (folder / str(seed)).write_bytes(data)

        runtime.pool.map(write, range(_INPUTS))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
