"""Watches one run until it ends or passes a limit, then removes every process it made."""

from __future__ import annotations

import os
import select
import time

from . import system
from .jail import Jail
from .protocol import Request

_SIGKILL = 9
_POLL_SECONDS = 0.01
_CENSUS_SECONDS = 0.05 if system.IS_LINUX else 0.1
_MOST_PROCESSES = 256
# The last resort for a run that is never idle, yet gets next to no CPU.
_STARVED_FACTOR = 40


class Supervisor:
    def __init__(self, pid: int, request: Request, started: float, jail: Jail | None) -> None:
        self._pid, self._request, self._started, self._jail = pid, request, started, jail
        self._last_census = started
        self._known: list[int] = []
        self._idle = self._cpu = 0.0
        self._cpu_seen = self._cpu_at_census = 0.0  # never more than the run has used
        self._peak = 0

    def watch(self, child_ended: int, channel: int) -> str:
        """Returns the reply's words."""
        stopped = ""
        while True:
            ready = select.select([child_ended, channel], [], [], _POLL_SECONDS)[0]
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
        self._bill(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
        self._sweep()
        code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        stopped = self._wrote_too_much() or stopped or "-"
        cpu = max(self._cpu, self._cpu_seen)  # A child that nobody waited for is billed to nobody.
        return f"{code} {cpu} {wall} {self._idle} {self._peak} {stopped}"

    def _bill(self, cpu_seconds: float, maxrss: int) -> None:
        self._cpu += cpu_seconds
        self._peak = max(self._peak, maxrss * system.MAXRSS_UNIT)

    def _wrote_too_much(self) -> str:
        limit = self._request.output_bytes
        if any(os.fstat(stream).st_size > limit for stream in self._request.streams[1:]):
            return "output"
        return "scratch" if self._jail and self._jail.is_overfull() else ""

    def _passed_limit(self) -> str:
        request, now = self._request, time.monotonic()
        if written := self._wrote_too_much():
            return written
        self._peak = max(self._peak, system.resident_bytes(self._pid))
        self._cpu_seen = max(self._cpu_seen, system.cpu_seconds(self._pid))
        if now - self._last_census >= _CENSUS_SECONDS:
            census = system.take_census(self._pid, request.memory_bytes)
            self._known = census.pids
            self._cpu_seen = max(self._cpu_seen, census.cpu_seconds)
            if not census.wants_cpu:
                # Capped, since a launcher that was itself kept waiting saw little of the gap.
                gap = min(now - self._last_census, 4 * _CENSUS_SECONDS)
                # Threads that take turns can each be seen asleep, though one always works.
                self._idle += max(0.0, gap - (self._cpu_seen - self._cpu_at_census))
            self._last_census, self._cpu_at_census = now, self._cpu_seen
            if census.resident_bytes > request.memory_bytes:
                self._peak = max(self._peak, census.resident_bytes)
            if len(census.pids) > _MOST_PROCESSES:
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

    def _sweep(self) -> None:
        _kill(-self._pid)
        if self._jail:
            self._jail.kill_all()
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
                self._bill(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
                continue
            for pid in system.descendants():
                _kill(pid)
            time.sleep(0.001)


def _kill(pid: int) -> None:
    try:
        os.kill(pid, _SIGKILL)
    except OSError:  # It has ended.
        return
