"""Asks a problem's explain program for the best play on one input."""

from collections.abc import Callable

import msgspec

from judge.execution.worker import Worker
from judge.judging.prepared_cases import prepare
from judge.judging.problem_judge import ProblemJudge
from judge.judging.problem_programs import ProblemPrograms
from judge.model.errors import InvalidInput, JudgeError, ProblemFault
from judge.model.problem import Blob, Case
from judge.model.reports import Replay
from judge.model.result import Result
from judge.workspace.files.names import folded, nearest
from judge.workspace.files.text import clean_bytes

_REPLAYS_A_PROBLEM = 8


def case_named(name: str | None, cases: list[Case]) -> Case:
    """Return the case with this name, or the first one."""
    if not cases:
        raise JudgeError("the problem has no cases; give an input with --input")
    by_name = {folded(case.name): case for case in cases}
    wanted = folded(name or cases[0].name)
    if case := by_name.get(wanted) or by_name.get(f"added/{wanted}"):
        if case.fault:
            raise ProblemFault(case.fault)
        return case
    close = nearest(wanted, (case.name for case in cases))
    raise JudgeError(f"there is no case {name!r}; the nearest is {close!r}")


def replays_of(
    judge: ProblemJudge, results: list[Result], notify: Callable[[str], None]
) -> dict[str, Replay]:
    """Return, by case, a replay of each solution's smallest failure and of the first case."""
    failures = (r.smallest_failure for r in results if r.problem == judge.problem.id)
    names = dict.fromkeys([*(case.name for case in failures if case), judge.cases[0].name])
    inputs, replays = {case.name: case.input for case in judge.cases}, {}
    for name in list(names)[:_REPLAYS_A_PROBLEM] if judge.problem.explainer else ():
        try:
            replays[name] = explain(judge.programs, inputs[name])
        except JudgeError as error:
            notify(f"the page has no replay of {name}: {error}")
    return replays


def explain(programs: ProblemPrograms, given: Blob) -> Replay:
    problem = programs.problem
    explainer = problem.explainer
    if explainer is None:
        raise JudgeError(f"{problem.id} has no replay; write problems/{problem.id}/explain.py")

    has_answer_rules = bool(programs.description and programs.description.answer_rules)

    def ask(worker: Worker, case: Case) -> bytes:
        stdin = prepare(programs, worker, case, with_answer=has_answer_rules).input_file(worker)
        program = programs.program(worker, explainer, "explain program")
        command = program.command(programs.limits)
        return clean_bytes(programs.output_of(worker, program, "explain program", command, stdin))

    try:
        [printed] = programs.pool.map(ask, [Case("input", given)])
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
