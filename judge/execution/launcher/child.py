"""Turns a freshly forked launcher into the run: its streams, folder and limits."""

from __future__ import annotations

import errno
import os
import resource
import sys
import time

from . import system
from .protocol import Request
from .system import signal

_BUSY_RETRIES = 100
_LARGE_STACK = 1 << 30
_HARD_LIMITS = {
    kind: resource.getrlimit(kind)[1]
    for kind in (resource.RLIMIT_FSIZE, resource.RLIMIT_CPU, resource.RLIMIT_STACK)
}


def restart_with_large_stack() -> None:
    """Restart the launcher with a 1 GB stack limit, where warm runs could not raise it later.

    From 3.14, Python measures its stack once, at its start, and raises RecursionError at that size
    whatever limit a fork is given later.
    """
    if sys.version_info >= (3, 14) and not sys.flags.no_site:
        before = resource.getrlimit(resource.RLIMIT_STACK)[0]
        _limit(resource.RLIMIT_STACK, _LARGE_STACK)
        if resource.getrlimit(resource.RLIMIT_STACK)[0] != before:
            os.execv(sys.executable, sys.orig_argv)


def enter(request: Request, work_folder: str) -> None:
    """Give this process the run's session, streams, folder and resource limits."""
    os.setsid()
    signal.set_wakeup_fd(-1)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    # The launcher keeps low descriptors taken, so no stream is overwritten before it is copied.
    for number, stream in enumerate(request.streams):
        os.dup2(stream, number)
    for stream in request.streams:
        os.close(stream)
    os.chdir(request.cwd or work_folder)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    _limit(resource.RLIMIT_FSIZE, request.output_bytes + 1)
    # Only for a run that outlives its launcher. The kernel's CPU timers count ticks, and on a busy
    # machine fire after as little as two thirds of their time, so this one is set far off.
    _limit(resource.RLIMIT_CPU, int(4 * request.cpu_seconds) + 5)
    _limit(resource.RLIMIT_STACK, request.stack_bytes)


def execute(request: Request) -> None:
    """Replace this process with the run's program."""
    system.die_with_launcher()  # Warm runs skip this: they share the launcher's process name.
    # Python ignores these two, and an ignored signal stays ignored across exec.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    environment = {**system.ENVIRONMENT, **request.environment}
    for retries_left in reversed(range(_BUSY_RETRIES)):
        try:
            os.execve(request.argv[0], request.argv, environment)
        except OSError as error:
            # A process that the judge is just starting may still hold the new binary open.
            if error.errno != errno.ETXTBSY or not retries_left:
                raise
            time.sleep(0.005)


def _limit(kind: int, value: int) -> None:
    hard = _HARD_LIMITS[kind]
    allowed = value if hard == resource.RLIM_INFINITY else min(value, hard)
    # The stack's hard limit stays, because solutions commonly raise the soft one to it.
    try:
        resource.setrlimit(kind, (allowed, hard if kind == resource.RLIMIT_STACK else allowed))
    except ValueError:
        if kind != resource.RLIMIT_STACK:  # macOS may refuse a larger stack.
            raise
