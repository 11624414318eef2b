"""Watches one run until it ends or passes a limit, then removes every process it made."""

from __future__ import annotations

import os
import select
import time

from . import system
from .confinement import Confinement
from .protocol import Request
from .system import signal

_POLL_SECONDS = 0.01
_SNAPSHOT_SECONDS = 0.05 if system.IS_LINUX else 0.1
_MOST_PROCESSES = 256
_LONGEST_LIMIT = 100_000  # seconds; only a resident has more
# The last resort for a run that is never idle, yet gets next to no CPU.
_STARVED_FACTOR = 40


class Supervisor:
    """Polls one run's CPU time, memory, output and idle time."""

    def __init__(
        self, pid: int, request: Request, started: float, confinement: Confinement | None
    ) -> None:
        self._pid, self._request, self._confinement = pid, request, confinement
        self._started = self._last_snapshot = started
        self._known: list[int] = []
        self._idle = self._cpu = 0.0
        self._cpu_seen = self._cpu_at_snapshot = 0.0  # never more than the run has used
        self._peak = 0
        self._is_resident = request.cpu_seconds > _LONGEST_LIMIT

    def watch(self, child_ended: int, channel: int) -> str:
        """Wait for the run to end, stopping it at a limit. Return the words of the reply."""
        stopped = ""
        # A resident has no time limit to keep, and polling several often would slow a search.
        poll_seconds = 10 * _POLL_SECONDS if self._is_resident else _POLL_SECONDS
        while True:
            ready = select.select([child_ended, channel], [], [], poll_seconds)[0]
            if child_ended in ready:
                os.read(child_ended, 4096)
            ended, status, usage = os.wait4(self._pid, os.WNOHANG)
            if ended:
                break
            stopped = "cancelled" if channel in ready else self._passed_limit()
            if stopped:
                _kill(self._pid)
                _, status, usage = os.wait4(self._pid, 0)
                break
        wall = time.monotonic() - self._started
        self._add_usage(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
        self._kill_remaining()
        code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        stopped = self._wrote_too_much() or stopped or "-"
        cpu = max(self._cpu, self._cpu_seen)  # wait4 misses a child that was never reaped.
        return f"{code} {cpu} {wall} {self._idle} {self._peak} {stopped}"

    def _add_usage(self, cpu_seconds: float, maxrss: int) -> None:
        self._cpu += cpu_seconds
        self._peak = max(self._peak, maxrss * system.MAXRSS_UNIT)

    def _wrote_too_much(self) -> str:
        limit = self._request.output_bytes
        if any(os.fstat(stream).st_size > limit for stream in self._request.streams[1:]):
            return "output"
        return "scratch" if self._confinement and self._confinement.is_overfull() else ""

    def _passed_limit(self) -> str:
        """Update the measurements, and return the name of a limit that is passed, or ""."""
        request, now = self._request, time.monotonic()
        if written := self._wrote_too_much():
            return written
        self._peak = max(self._peak, system.resident_bytes(self._pid))
        self._cpu_seen = max(self._cpu_seen, system.cpu_seconds(self._pid))
        if now - self._last_snapshot >= (1 if self._is_resident else _SNAPSHOT_SECONDS):
            snapshot = system.take_snapshot(self._pid, request.memory_bytes)
            self._known = snapshot.pids
            self._cpu_seen = max(self._cpu_seen, snapshot.cpu_seconds)
            if not snapshot.wants_cpu:
                # Capped, since a launcher that was itself kept waiting saw little of the gap.
                gap = min(now - self._last_snapshot, 4 * _SNAPSHOT_SECONDS)
                # Threads that take turns can each be seen asleep, though one always works.
                self._idle += max(0.0, gap - (self._cpu_seen - self._cpu_at_snapshot))
            self._last_snapshot, self._cpu_at_snapshot = now, self._cpu_seen
            if snapshot.resident_bytes > request.memory_bytes:
                self._peak = max(self._peak, snapshot.resident_bytes)
            if len(snapshot.pids) > _MOST_PROCESSES:
                return "processes"
        if self._peak > request.memory_bytes:
            return "memory"
        if self._cpu_seen > request.cpu_seconds:
            return "time"
        if self._idle > request.idle_seconds:
            return "idle"
        if now - self._started > _STARVED_FACTOR * (request.cpu_seconds + 1) + request.idle_seconds:
            return "starved"
        return ""

    def _kill_remaining(self) -> None:
        """Kill and reap every process that the run left, adding what each used."""
        _kill(-self._pid)
        if self._confinement:
            self._confinement.kill_all()
        if not system.libc:  # Orphans are not adopted, so only those once seen can be found.
            for pid in self._known:
                if pid != self._pid:
                    _kill(pid)
        while True:
            try:
                ended, _, usage = os.wait4(-1, os.WNOHANG)
            except ChildProcessError:
                return
            if ended:
                self._add_usage(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
                continue
            for pid in system.descendants():
                _kill(pid)
            time.sleep(0.001)


def _kill(pid: int) -> None:
    try:
        os.kill(pid, signal.SIGKILL)
    except OSError:  # It has ended.
        return
