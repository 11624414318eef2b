"""Runs a solution and an interactor, each reading what the other writes."""

import contextlib
import os
import select
import time

from msgspec import Struct
from msgspec.structs import replace

from judge.execution.command import Cancelled, Command, Exceeded, Outcome
from judge.execution.connection import Connection
from judge.execution.worker import Worker
from judge.model.errors import MachineFault
from judge.model.problem import MB

# After a solution fails, an interactor gets this long to exit before its input is closed.
_GRACE_SECONDS = 0.25
_START_SECONDS = 60


class Dialogue(Struct, frozen=True):
    """How both programs of an interactive run ended."""

    solution: Outcome  # it is stopped as soon as the interactor rejects it
    interactor: Outcome
    interactor_ended_first: bool  # before its input was closed, so not because the solution ended


class _Side:
    """One of the two programs, with the pipe that is its input."""

    def __init__(self, name: str, command: Command) -> None:
        self.name, self.command = name, command
        self.input_reader, self.input_writer = os.pipe()
        self.connection: Connection | None = None
        self.outcome: Outcome | None = None
        self.unread = 0  # bytes that arrived after it had ended
        self.is_drained = False

    def start(self, worker: Worker, output: int, lane: str = "") -> Connection:
        os.close(worker.create(f"{self.name}.out"))
        with open(worker.create(f"{self.name}.err"), "wb") as errors:
            streams = [self.input_reader, output, errors.fileno()]
            self.connection = worker.start(self.command, streams, lane=lane)
        return self.connection

    def finish(self, worker: Worker) -> Outcome:
        """Wait for the program to end, unless it already has."""
        if connection := self.connection:
            self.connection = None
            self.outcome = worker.finish(connection, self.name)
        assert self.outcome
        return self.outcome

    def fileno(self) -> int:
        """What `select` waits for: the launcher's reply, and after that any unread input."""
        return self.connection.fileno() if self.connection else self.input_reader

    def close_input(self) -> None:
        if self.input_writer >= 0:
            os.close(self.input_writer)
            self.input_writer = -1


def converse(
    worker: Worker, solution: Command, interactor: Command, accepting_status: int
) -> Dialogue:
    """Run both programs to their end.

    The judge keeps both reading ends open too, so that neither program dies of a closed pipe.
    """
    ours = _Side("solution", solution)
    theirs = _Side("interactor", replace(interactor, may_close_output=True))
    try:
        connection = theirs.start(worker, ours.input_writer, lane="interactor")
        # Waiting for the interactor's launcher must not count as the solution's idle time.
        select.select([connection], [], [], _START_SECONDS)
        ours.start(worker, theirs.input_writer)
        ours.close_input()  # Now the interactor ends the solution's input by closing its output.
        return _wait_for_both(worker, ours, theirs, accepting_status)
    finally:
        for side in (ours, theirs):
            if side.connection:
                side.connection.cancel()
                with contextlib.suppress(Cancelled, MachineFault):
                    side.finish(worker)
            side.close_input()
            os.close(side.input_reader)


def _wait_for_both(
    worker: Worker, solution: _Side, interactor: _Side, accepting_status: int
) -> Dialogue:
    """Wait for the programs to end, draining the input of the one that ends first."""
    interactor_first = False
    grace_ends = None
    while solution.connection or interactor.connection:
        sides = [side for side in (interactor, solution) if side.connection or not side.is_drained]
        timeout = None if grace_ends is None else max(0.0, grace_ends - time.monotonic())
        ready = select.select(sides, [], [], timeout)[0]
        for side in sorted(ready, key=sides.index):  # The interactor's end is noticed first.
            if not side.connection:
                unread = os.read(side.input_reader, 1 << 16)
                side.unread, side.is_drained = side.unread + len(unread), not unread
                continue
            with worker.forgetting_if_dead(side.connection):
                if not side.connection.has_ended():
                    continue
            outcome = side.finish(worker)
            if side is interactor:
                interactor_first = interactor.input_writer >= 0
                if outcome.exit_code != accepting_status or outcome.exceeded:
                    if solution.connection:
                        solution.connection.cancel()
                    return Dialogue(solution.finish(worker), outcome, interactor_first)
            elif interactor.connection:
                grace_ends = time.monotonic() + (0 if outcome.succeeded else _GRACE_SECONDS)
        if grace_ends is not None and time.monotonic() >= grace_ends:
            interactor.close_input()
            grace_ends = None
    assert solution.outcome and interactor.outcome
    if interactor.unread > solution.command.limits.output * MB:
        solution.outcome = replace(solution.outcome, exceeded=Exceeded.OUTPUT)
    return Dialogue(solution.outcome, interactor.outcome, interactor_first)
