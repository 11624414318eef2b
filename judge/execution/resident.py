"""Keeps a program alive across the small inputs of a search, in place of a process for each.

A launcher starts the resident like any run, so limits and clean-up are the same. Its standard
streams are files that are emptied before each input. It reads each run's arguments from descriptor
4, and writes the exit status to descriptor 5. Only a quick, successful run counts: anything else is
run again in a fresh process, whose outcome is the true one.
"""

import contextlib
import os
import select
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from judge.execution.command import Command, Outcome
from judge.execution.connection import Connection
from judge.model.errors import MachineFault

RESIDENT_LANE = "resident-"
MOST_BYTES = 1 << 16
_MOST_RESIDENTS = 8  # for each worker
_FOR_EVER = 10**6
_EXTRA_MB = 128  # for the runtime's own growth over thousands of runs
_WAIT_SECONDS, _START_SECONDS = 1.0, 10.0
_RUNS_BEFORE_STARTING = 2
_CHECK_EVERY = 256
_FREE_RESTARTS = 3


class Residency:
    """Decides, for all the workers, which programs may stay resident and which runs to repeat."""

    def __init__(self) -> None:
        self._runs: dict[str, int] = {}
        self._restarts: dict[str, int] = {}
        self._barred: set[str] = set()
        self.is_off = bool(os.environ.get("JUDGE_NO_RESIDENTS"))

    def admits(self, key: str) -> bool:
        """Count a run, and say whether a resident may take it. Starting one costs a few runs."""
        self._runs[key] = self._runs.get(key, 0) + 1
        return not (self.is_off or key in self._barred) and self._runs[key] > _RUNS_BEFORE_STARTING

    def wants_check(self, key: str) -> bool:
        """Whether to repeat this run in a fresh process. Leaked state shows early, if ever."""
        runs = self._runs[key]
        return runs % _CHECK_EVERY == 0 or runs in (4, 8, 16, 64)

    def note_restart(self, key: str) -> None:
        self._restarts[key] = self._restarts.get(key, 0) + 1
        if self._restarts[key] > _FREE_RESTARTS + self._runs[key] // 50:
            self.bar(key)

    def bar(self, key: str) -> None:
        self._barred.add(key)


class Resident:
    """One resident process, and the files that stand for its streams."""

    def __init__(
        self,
        command: Command,
        path: str,
        create: Callable[[str], int],
        start: Callable[[Command, list[int]], Connection],
    ) -> None:
        """`create(suffix)` makes the file `path` + suffix, and `start` calls a launcher."""
        assert command.hosting
        self._path, self._is_new = path, True
        self._input = os.open(f"{path}.in", os.O_RDWR | os.O_CREAT | os.O_TRUNC, 0o600)
        self._output, self._errors = create(".out"), create(".err")
        (theirs, self._requests), (self._replies, ours) = os.pipe(), os.pipe()
        out, err = self._output, self._errors
        streams = (err, err, out) if command.has_result_stream else (out, err, err)
        lasting = replace(
            command,
            argv=command.hosting.argv,
            bundle=command.hosting.bundle,
            limits=replace(command.limits, time=_FOR_EVER),
            memory_slack=command.memory_slack + _EXTRA_MB,
            script_at=0,
        )
        try:
            self._connection = start(lasting, [self._input, *streams, theirs, ours])
        finally:
            os.close(theirs)
            os.close(ours)
        self._ready = select.poll()
        self._ready.register(self._replies, select.POLLIN)

    def run(self, command: Command, data: bytes) -> Outcome | None:
        """Return the outcome of one input, or None if the process can take no more."""
        assert command.hosting
        os.pwrite(self._input, data, 0)
        os.ftruncate(self._input, len(data))
        os.lseek(self._input, 0, os.SEEK_SET)
        for stream in (self._output, self._errors):
            if os.fstat(stream).st_size:
                os.ftruncate(stream, 0)
        # Well inside the time limit, so that no TLE can pass unseen.
        limit = min(_START_SECONDS if self._is_new else _WAIT_SECONDS, command.limits.time / 2)
        try:
            if self._is_new and not (
                self._ready.poll(_START_SECONDS * 1000) and os.read(self._replies, 64)
            ):
                return None
            started, self._is_new = time.monotonic(), False
            os.write(self._requests, os.fsencode("\t".join(command.hosting.arguments) + "\n"))
            reply = os.read(self._replies, 64) if self._ready.poll(limit * 1000) else b""
        except OSError:
            return None
        if not reply.strip().isdigit():
            return None
        seconds, path = time.monotonic() - started, self._path
        return Outcome(int(reply), seconds, seconds, 0, 0, None, f"{path}.out", f"{path}.err", "")

    def close(self) -> None:
        """End the process, and leave its launcher ready for another."""
        self._connection.cancel()
        with contextlib.suppress(MachineFault):
            self._connection.finish("", "")
        for descriptor in (self._input, self._output, self._errors, self._requests, self._replies):
            os.close(descriptor)


class Residents:
    """One worker's residents. `start(command, streams, lane)` hands a command to a launcher."""

    def __init__(
        self,
        residency: Residency,
        folder: str,
        create: Callable[[str], int],
        start: Callable[[Command, list[int], str], Connection],
    ) -> None:
        self._residency, self._folder, self._create, self._start = residency, folder, create, start
        self._lanes: dict[object, str] = {}
        self._alive: dict[object, Resident] = {}
        self.were_used = False

    def run(self, command: Command, name: str, stdin: str, fresh: Callable[[], Outcome]) -> Outcome:
        """Run a command in its resident if that is sound, and else by calling `fresh`."""
        hosting = command.hosting
        assert hosting
        key = hosting.bundle.key
        is_plain = command.environment == hosting.environment and all(
            map(str.isprintable, hosting.arguments)
        )
        if not (is_plain and self._residency.admits(key)):
            return fresh()
        wants_check = self._residency.wants_check(key)
        data = _head(stdin, MOST_BYTES + 1)
        outcome = (
            self._run((key, name, command.limits), command, data)
            if len(data) <= MOST_BYTES
            else None
        )
        if not (outcome and outcome.succeeded):
            true = fresh()
            if outcome and true.succeeded:
                self._residency.bar(key)
            return true
        if os.path.getsize(outcome.output) > MOST_BYTES:  # The caller may keep a large output.
            outcome = replace(
                outcome, output=shutil.copy(outcome.output, f"{self._folder}/{name}.big")
            )
        if not wants_check:
            self.were_used = True
            return outcome
        true = fresh()
        if not (
            true.succeeded and Path(true.output).read_bytes() == Path(outcome.output).read_bytes()
        ):
            self._residency.bar(key)
        return true

    def _run(self, slot: tuple[str, str, object], command: Command, data: bytes) -> Outcome | None:
        if slot not in self._alive:
            if slot not in self._lanes and len(self._lanes) >= _MOST_RESIDENTS:
                oldest = next(iter(self._lanes))
                if resident := self._alive.pop(oldest, None):
                    resident.close()
                self._lanes[slot] = self._lanes.pop(oldest)
            lane = self._lanes.setdefault(slot, f"{RESIDENT_LANE}{len(self._lanes)}")
            self._alive[slot] = Resident(
                command,
                f"{self._folder}/{lane}",
                lambda suffix: self._create(lane + suffix),
                lambda lasting, streams: self._start(lasting, streams, lane),
            )
        outcome = self._alive[slot].run(command, data)
        if outcome is None:
            self._alive.pop(slot).close()
            self._residency.note_restart(slot[0])
        return outcome


def _head(path: str, count: int) -> bytes:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        return os.read(descriptor, count)
    finally:
        os.close(descriptor)
