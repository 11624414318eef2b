"""Keeps a program alive across the small inputs of a search, in place of a process for each.

A launcher starts the resident like any run, so limits and clean-up are the same. Its standard
streams are files that are emptied before each input. It reads each run's arguments from descriptor
4, and writes the exit status and its peak memory in KB to descriptor 5. Only a quick, small and
successful run counts: anything else is run again in a fresh process, whose outcome is the true one.
A compiled program cannot be reset, so its resident starts it anew for each input.
"""

import contextlib
import fcntl
import os
import re
import select
import time
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from judge.execution.command import Command, Outcome
from judge.execution.connection import Connection
from judge.model.errors import MachineFault

RESIDENT_LANE = "resident-"
_MOST_RESIDENTS = 8  # for each worker
_FOR_EVER = 10**6
_MEMORY_SHARE = 0.9  # of the limit. A peak above this might be an MLE in a fresh process.
_WAIT_SECONDS, _FIRST_WAIT_SECONDS, _START_SECONDS = 1.0, 2.0, 10.0
_RUNS_BEFORE_STARTING = 2
_CHECK_EVERY = 256
_FREE_RESTARTS = 3
_REPLY = re.compile(rb"(\d+) (\d+)\n")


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
        self, command: Command, path: str, start: Callable[[Command, list[int]], Connection]
    ) -> None:
        """`start` hands a command and its streams to a launcher."""
        assert command.hosting
        self._is_new = True
        self._input, _ = _stream_file(f"{path}.in", 0)
        self._output, self._output_path = _stream_file(f"{path}.out", os.O_APPEND)
        self._errors, self._errors_path = _stream_file(f"{path}.err", os.O_APPEND)
        (theirs, self._requests), (self._replies, ours) = os.pipe(), os.pipe()
        out, err = self._output, self._errors
        streams = (err, err, out) if command.has_result_stream else (out, err, err)
        lasting = replace(
            command,
            argv=command.hosting.argv,
            bundle=command.hosting.bundle,
            limits=replace(command.limits, time=_FOR_EVER),
            script_at=command.hosting.script_at,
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
        if data:
            os.pwrite(self._input, data, 0)
        for stream, size in ((self._input, len(data)), (self._output, 0), (self._errors, 0)):
            if os.lseek(stream, 0, os.SEEK_END) != size:  # Asking costs far less than cutting.
                os.ftruncate(stream, size)
        os.lseek(self._input, 0, os.SEEK_SET)
        # Well inside the time limit, so that no TLE can pass unseen.
        limit = min(_FIRST_WAIT_SECONDS if self._is_new else _WAIT_SECONDS, command.limits.time / 2)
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
        if not (figures := _REPLY.fullmatch(reply)):
            return None
        status, peak_kb = map(int, figures.groups())
        if peak_kb > _MEMORY_SHARE * 1024 * (command.limits.memory + command.memory_slack):
            return None
        seconds, paths = time.monotonic() - started, (self._output_path, self._errors_path)
        printed = os.pread(self._output, os.lseek(self._output, 0, os.SEEK_END), 0)
        return Outcome(status, seconds, seconds, 0, 0, None, *paths, "", printed)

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
        start: Callable[[Command, list[int], str], Connection],
    ) -> None:
        self._residency, self._folder, self._start = residency, folder, start
        self._lanes: dict[object, str] = {}
        self._alive: dict[object, Resident] = {}
        self.has_reused_a_process = False

    def run(self, command: Command, data: bytes, fresh: Callable[[], Outcome]) -> Outcome:
        """Run a command in its resident process if that is safe, else in a new one with `fresh`."""
        hosting = command.hosting
        assert hosting
        key, is_plain = hosting.bundle.key, "".join(hosting.arguments).isprintable()
        fits_host = is_plain and command.environment == hosting.environment
        if not (fits_host and self._residency.admits(key)):
            return fresh()
        wants_check = self._residency.wants_check(key)
        outcome = self._run(key, command, data)
        if outcome and outcome.succeeded and not wants_check:
            self.has_reused_a_process |= hosting.reuses_process
            return outcome
        true = fresh()
        if outcome and (outcome.succeeded or true.succeeded):
            is_alike = outcome.succeeded and true.succeeded
            if not (is_alike and Path(true.output).read_bytes() == outcome.data):
                self._residency.bar(key)
        return true

    def _run(self, key: str, command: Command, data: bytes) -> Outcome | None:
        slot = key, command.limits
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
                lambda lasting, streams: self._start(lasting, streams, lane),
            )
        outcome = self._alive[slot].run(command, data)
        if outcome is None:
            self._alive.pop(slot).close()
            self._residency.note_restart(key)
        return outcome


def _stream_file(path: str, flags: int) -> tuple[int, str]:
    """Make a file, in memory if possible: emptying one on a disk costs as much as a run."""
    if hasattr(os, "memfd_create") and os.path.isdir("/proc/self/fd"):
        descriptor = os.memfd_create(os.path.basename(path))
        fcntl.fcntl(descriptor, fcntl.F_SETFL, flags)
        return descriptor, f"/proc/self/fd/{descriptor}"
    os.makedirs(os.path.dirname(path), exist_ok=True)
    return os.open(path, os.O_RDWR | os.O_CREAT | os.O_TRUNC | flags, 0o600), path
