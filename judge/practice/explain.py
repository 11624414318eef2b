"""Asks a problem's explain program for the best play on one input."""

import msgspec

from judge.execution.worker import Worker
from judge.judging.prepared_cases import prepare
from judge.judging.problem_programs import ProblemPrograms
from judge.model.errors import InvalidInput, JudgeError, ProblemFault
from judge.model.findings import Replay
from judge.model.problem import Blob, Case
from judge.workspace.text import clean_bytes


def explain(programs: ProblemPrograms, given: Blob) -> Replay:
    problem = programs.problem
    explainer = problem.explainer
    if explainer is None:
        raise JudgeError(f"{problem.id} has no replay; write problems/{problem.id}/explain.py")

    def ask(worker: Worker, case: Case) -> bytes:
        stdin = worker.write("input", prepare(programs, worker, case).input_chunks())
        program = programs.program(worker, explainer, "explain program")
        command = program.command(programs.limits)
        return clean_bytes(programs.output_of(worker, program, "explain program", command, stdin))

    try:
        # The stand-in answer spares the reference a run.
        [printed] = programs.runtime.pool.map(ask, [Case("input", given, Blob(data=b""))])
        replay = msgspec.json.decode(printed, type=Replay)
    except InvalidInput as error:
        raise JudgeError(f"{given.path or 'the input'} is invalid: {error}") from None
    except msgspec.DecodeError as error:
        raise ProblemFault(f"{explainer.path} did not print a replay: {error}") from None
    for row, column, letter in (mark for step in replay.steps for mark in step.marks):
        on_board = 0 <= row < len(replay.board) and 0 <= column < len(replay.board[row])
        if not on_board or len(letter) != 1:
            raise ProblemFault(
                f"{explainer.path}: {[row, column, letter]} is no letter on its board"
            )
    return replay
