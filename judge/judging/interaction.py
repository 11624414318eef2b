"""Runs a solution against a problem's interactor."""

from msgspec.structs import replace

from judge.execution.command import Command, Exceeded, Outcome
from judge.execution.dialogue import converse
from judge.execution.worker import Worker
from judge.judging.problem_programs import ProblemPrograms


def interact(
    programs: ProblemPrograms, worker: Worker, command: Command, given: str, answer: str
) -> tuple[Outcome, str | None]:
    """The solution's outcome, and the complaint about it, if any, which outranks the outcome."""
    problem = programs.problem
    assert problem.interactor
    program = programs.program(worker, problem.interactor, "interactor")
    # The interactor waits while the solution works, on a busy machine for long.
    patience = programs.limits.time + 4 * command.limits.time
    while True:
        transcript = worker.write("interaction", [])
        host = program.command(
            programs.limits, programs.arguments(worker, given, transcript, answer)
        )
        host = replace(host, idle_seconds=patience)
        dialogue = converse(worker, command, host, programs.accepting_status)
        guest, hosted = dialogue.guest, dialogue.host
        kept_waiting = hosted.wall_seconds - hosted.idle_seconds > command.limits.time / 4
        gave_up = guest.exceeded is Exceeded.IDLE and not hosted.exceeded
        if not (gave_up and kept_waiting and command.idle_seconds is None):
            break
        # Time spent waiting for a working interactor is not the solution's, so try with more.
        command = replace(command, idle_seconds=patience)
        patience *= 2

    solution_failed_first = not guest.succeeded and not dialogue.host_ended_first
    if solution_failed_first and not hosted.exceeded:
        return guest, None  # Whatever the interactor did next, it did on finding its input closed.
    complaint = programs.complaint_of(worker, program, host, "interactor", hosted)
    has_checker = problem.checker and problem.protocol != "kattis"
    if complaint is None and has_checker and guest.succeeded:
        complaint = programs.check(worker, given, transcript, answer)
    return guest, complaint
