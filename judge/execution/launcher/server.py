"""The launcher's loop.

Its arguments are the runs' working folder and, unless it is in a sandbox, the judge's own folder.
"""

from __future__ import annotations

import _socket
import os
import sys
import time

from . import child, protocol, scratch, system, warm
from .confinement import Confinement
from .supervisor import Supervisor
from .system import signal

_SETUP_FAILED = 127


def serve() -> warm.Script:
    """Serve requests until told to quit. Returns only in a child that is to run a Python script."""
    work_folder, judge_folder = sys.argv[1], sys.argv[-1]
    server = _Server(work_folder, is_confined=len(sys.argv) == 2)
    while True:
        kind, request = protocol.receive(server.channel)
        if kind == protocol.RUN:
            if script := server.run(request):
                return script
        elif kind != protocol.CANCEL:
            break
    # Unless told to quit, the launcher has outlived the judge and cleans up for it.
    for _ in range(1 if kind == protocol.QUIT else 3):  # Others delete it too.
        scratch.remove_tree(work_folder if kind == protocol.QUIT else judge_folder)
    os._exit(0)


class _Server:
    """Forks and supervises the runs that the judge asks for."""

    def __init__(self, work_folder: str, is_confined: bool) -> None:
        self._work_folder = work_folder
        os.closerange(3, 1024)  # whatever the judge's own parent left open
        # The descriptors after the standard three are a run's to use.
        self._placeholders = [
            os.open(os.devnull, os.O_RDONLY) for _ in range(3, protocol.MOST_STREAMS)
        ]
        self.channel = _socket.socket(fileno=os.dup(0))
        self._child_ended, self._wake = os.pipe()
        self._setup_errors, self._report_error = os.pipe()
        os.set_blocking(self._wake, False)
        os.set_blocking(self._setup_errors, False)
        # Blocked and ignored signals are inherited too, as from `nohup` or a background job.
        signal.pthread_sigmask(signal.SIG_SETMASK, ())
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        signal.set_wakeup_fd(self._wake, warn_on_full_buffer=False)
        system.become_supervisor()
        self._confinement = Confinement() if is_confined else None
        warm.hide_launcher()

    def run(self, request: protocol.Request) -> warm.Script | None:
        """Carry out one request. Returns a script in a warm child, and None in the launcher."""
        try:
            os.mkdir(self._work_folder, 0o700)
            if request.script_at:
                warm.preload(request.modules)
                if warm.is_shadowed(request):
                    request.script_at = 0
            started = time.monotonic()
            pid = os.fork()
        except OSError as error:
            reply = f"failed {error!r}"
        else:
            if pid == 0:
                return self._enter_child(request)
            if request.may_close_output:
                os.dup2(self._placeholders[0], request.streams[1])
            self._reply(f"started {pid}")
            supervisor = Supervisor(pid, request, started, self._confinement)
            reply = "ended " + supervisor.watch(self._child_ended, self.channel.fileno())
            if reply.startswith(f"ended {_SETUP_FAILED} ") and (cause := self._setup_error()):
                reply = f"failed {cause}"
        # Reply before closing the streams, so the judge learns of the end before an interactor.
        self._reply(reply)
        for stream in request.streams:
            os.close(stream)
        scratch.remove_tree(self._work_folder)
        if self._confinement:
            self._confinement.wipe()
        return None

    def _enter_child(self, request: protocol.Request) -> warm.Script:
        try:
            os.closerange(3, protocol.MOST_STREAMS)
            if self._confinement:
                self._confinement.undo_in_child()
            child.enter(request, self._work_folder)
            if not request.script_at:
                child.execute(request)
            script = warm.Script(request)
        except BaseException as error:
            os.write(self._report_error, str(error).replace("\n", " ").encode(errors="replace"))
            os._exit(_SETUP_FAILED)
        self.channel.close()
        for descriptor in (self._child_ended, self._wake, self._setup_errors, self._report_error):
            os.close(descriptor)
        return script

    def _setup_error(self) -> str:
        try:
            return os.read(self._setup_errors, 4096).decode(errors="replace")
        except BlockingIOError:
            return ""

    def _reply(self, line: str) -> None:
        try:
            self.channel.sendall(line.encode() + b"\n")
        except OSError:  # The judge has gone, which the next read will show.
            return
