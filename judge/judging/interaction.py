"""Runs a solution against a problem's interactor."""

from msgspec.structs import replace

from judge.execution.command import Command, Exceeded, Outcome
from judge.execution.dialogue import converse
from judge.execution.worker import Worker
from judge.judging.problem_programs import ProblemPrograms


def interact(
    programs: ProblemPrograms, worker: Worker, command: Command, given: str, answer: str
) -> tuple[Outcome, str | None]:
    """Return the solution's outcome, and any complaint of the interactor, which outranks it."""
    problem = programs.problem
    assert problem.interactor
    program = programs.program(worker, problem.interactor, "interactor")
    # The interactor is idle while the solution works, which takes long on a busy machine.
    patience = programs.limits.time + 4 * command.limits.time
    while True:
        transcript = worker.write("interaction", [])
        asking = program.command(
            programs.limits, programs.arguments(worker, given, transcript, answer)
        )
        asking = replace(asking, idle_seconds=patience)
        dialogue = converse(worker, command, asking, programs.accepting_status)
        solution, interactor = dialogue.solution, dialogue.interactor
        kept_waiting = interactor.wall_seconds - interactor.idle_seconds > command.limits.time / 4
        gave_up = solution.exceeded is Exceeded.IDLE and not interactor.exceeded
        if not (gave_up and kept_waiting and command.idle_seconds is None):
            break
        # Time spent waiting for a working interactor is not the solution's, so try with more.
        command = replace(command, idle_seconds=patience)
        patience *= 2

    solution_failed_first = not solution.succeeded and not dialogue.interactor_ended_first
    if solution_failed_first and not interactor.exceeded:
        return solution, None  # The interactor's complaint would only be of its closed input.
    complaint = programs.complaint_of(worker, program, asking, "interactor", interactor)
    has_checker = problem.checker and problem.protocol != "kattis"
    if complaint is None and has_checker and solution.succeeded:
        complaint = programs.check(worker, given, transcript, answer)
    return solution, complaint
