"""Two programs, each reading what the other writes."""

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

# A host that is already on its way out gets this long to go before it is shown the guest's end.
_GRACE_SECONDS = 0.25
_START_SECONDS = 60


class Dialogue(Struct, frozen=True):
    guest: Outcome  # stopped at once if the host fails it
    host: Outcome
    host_ended_first: bool  # and so not in answer to the guest's end


class _Side:
    def __init__(self, name: str, command: Command) -> None:
        self.name, self.command = name, command
        self.reads, self.fed_by = os.pipe()
        self.connection: Connection | None = None
        self.folder = ""
        self.outcome: Outcome | None = None
        self.unheard = 0  # bytes that arrived after it had ended
        self.is_drained = False

    def stop_feeding(self) -> None:
        if self.fed_by >= 0:
            os.close(self.fed_by)
            self.fed_by = -1


def converse(worker: Worker, guest: Command, host: Command, host_success: int) -> Dialogue:
    """The judge holds both reading ends too, so that neither side dies of a closed pipe."""
    sides = _Side("solution", guest), _Side("interactor", replace(host, may_close_output=True))
    try:
        for side, other in (sides[::-1], sides):
            os.close(worker.create(f"{side.name}.out"))
            errors = worker.create(f"{side.name}.err")
            try:
                streams = [side.reads, other.fed_by, errors]
                lane = "" if side is sides[0] else "host"
                side.connection, side.folder = worker.start(side.command, streams, lane=lane)
            finally:
                os.close(errors)
            if side is sides[1]:  # Waiting for the host's launcher is not the guest's idleness.
                select.select([side.connection], [], [], _START_SECONDS)
        sides[0].stop_feeding()  # Closing its output is a host's way to end the guest's input.
        return _follow(worker, *sides, host_success)
    finally:
        for side in sides:
            if side.connection:
                side.connection.cancel()
                with contextlib.suppress(Cancelled, MachineFault):
                    _collect(worker, side)
            side.stop_feeding()
            os.close(side.reads)


def _follow(worker: Worker, guest: _Side, host: _Side, host_success: int) -> Dialogue:
    host_ended_first = False
    grace_ends = None
    while guest.connection or host.connection:
        sides = [side for side in (host, guest) if side.connection or not side.is_drained]
        waiting = [side.connection.fileno() if side.connection else side.reads for side in sides]
        timeout = None if grace_ends is None else max(0.0, grace_ends - time.monotonic())
        ready = select.select(waiting, [], [], timeout)[0]
        for side, descriptor in zip(sides, waiting, strict=True):
            if descriptor not in ready:
                continue
            if not side.connection:
                unheard = os.read(side.reads, 1 << 16)
                side.unheard, side.is_drained = side.unheard + len(unheard), not unheard
                continue
            with worker.forgetting_if_dead(side.connection):
                if not side.connection.has_ended():
                    continue
            outcome = _collect(worker, side)
            if side is host:
                host_ended_first = host.fed_by >= 0
                if outcome.exit_code != host_success or outcome.exceeded:
                    if guest.connection:
                        guest.connection.cancel()
                    return Dialogue(
                        guest.outcome or _collect(worker, guest), outcome, host_ended_first
                    )
            elif host.connection:
                grace_ends = time.monotonic() + (0 if outcome.succeeded else _GRACE_SECONDS)
        if grace_ends is not None and time.monotonic() >= grace_ends:
            host.stop_feeding()
            grace_ends = None
    assert guest.outcome and host.outcome
    if host.unheard > guest.command.limits.output * MB:
        guest.outcome = replace(guest.outcome, exceeded=Exceeded.OUTPUT)
    return Dialogue(guest.outcome, host.outcome, host_ended_first)


def _collect(worker: Worker, side: _Side) -> Outcome:
    connection, side.connection = side.connection, None
    assert connection
    side.outcome = worker.finish(connection, side.command, side.name, side.folder)
    return side.outcome
