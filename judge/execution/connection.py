"""The judge's end of one launcher."""

import contextlib
import os
import signal
import socket
import stat
import subprocess
import threading

from judge.execution.command import FOLDER, Command, Exceeded, Outcome
from judge.execution.environment import run_environment, search_paths
from judge.execution.launcher import protocol
from judge.execution.limits import stack_bytes
from judge.model.errors import MachineFault
from judge.model.problem import MB

START_SCRIPT = os.path.join(os.path.dirname(os.path.abspath(__file__)), "launcher", "start.py")
_EXIT_WAIT_SECONDS = 2.0


class LauncherDied(MachineFault):
    """The launcher closed its socket or stopped answering."""

    def __init__(self, detail: str = "") -> None:
        super().__init__(f"the launcher that runs programs died{detail and ': '}{detail}")


class Connection:
    """Starts a launcher process, sends it one run at a time and reads the replies."""

    def __init__(
        self, argv: list[str], environment: dict[str, str], log: str, is_confined: bool = False
    ) -> None:
        self._log, self._is_confined = log, is_confined
        self._unread = b""
        self._run_pid = 0
        self._sending = threading.Lock()
        self._socket, theirs = socket.socketpair()
        try:
            with open(log, "wb") as errors:
                # In a session of its own, Ctrl-C spares the launcher, which then ends its run.
                self._process = subprocess.Popen(
                    argv,
                    env=environment,
                    stdin=theirs.fileno(),
                    stdout=subprocess.DEVNULL,
                    stderr=errors,
                    start_new_session=True,
                )
        except OSError as error:
            raise MachineFault(f"{argv[0]} cannot be started: {error.strerror}") from None
        finally:
            theirs.close()
        self._search_paths = search_paths()

    def fileno(self) -> int:
        return self._socket.fileno()

    def start(self, command: Command, folder: str, cwd: str | None, streams: list[int]) -> None:
        """Ask for a run, whose descriptors 0, 1, 2 and so on will be `streams`."""
        self._command, self._folder = command, folder
        limits = command.limits
        idle_seconds = command.idle_seconds or limits.time + 0.5
        fields: dict[str, object] = {
            "argv": [argument.replace(FOLDER, folder) for argument in command.argv],
            "cwd": cwd,
            "environment": run_environment(command, self._search_paths, is_build=cwd is not None),
            "script_at": command.script_at,
            "modules": list(command.modules),
            "has_pipes": stat.S_ISFIFO(os.fstat(streams[0]).st_mode),
            "may_close_output": command.may_close_output,
            "cpu_seconds": limits.time + command.grace_seconds,
            "idle_seconds": idle_seconds,
            "memory_bytes": (limits.memory + command.memory_slack) * MB,
            "stack_bytes": stack_bytes(limits.memory * MB),
            "output_bytes": int(limits.output * MB),
        }
        # Longer than the launcher lets any run live, so only a frozen launcher meets it.
        self._socket.settimeout(50 * (limits.time + command.grace_seconds + 1) + idle_seconds)
        self._send(protocol.RUN, fields, streams)

    def has_ended(self) -> bool:
        """Wait for the launcher's next reply, and say whether the run is over."""
        while True:
            if self._unread.startswith(b"started ") and b"\n" in self._unread:
                line, _, self._unread = self._unread.partition(b"\n")
                # A process id from a sandbox would name some other process out here.
                self._run_pid = 0 if self._is_confined else int(line.split()[1])
                return b"\n" in self._unread
            if b"\n" in self._unread:
                return True
            try:
                more = self._socket.recv(4096)
            except OSError:
                more = b""
            if not more:
                raise self._died()
            self._unread += more

    def finish(self, output: str, errors: str) -> Outcome:
        """Wait for the run to end, and return its outcome."""
        command = self._command
        while not self.has_ended():
            pass
        line, _, self._unread = self._unread.partition(b"\n")
        self._run_pid = 0
        kind, _, rest = line.decode(errors="replace").partition(" ")
        if kind == "failed":
            raise MachineFault(f"a program could not be started: {rest}")
        code, cpu, wall, idle, peak, stopped = rest.split()
        if stopped == "starved" and float(cpu) <= command.limits.time:
            raise MachineFault("the machine is too busy to give the program its CPU time")
        memory_mb = int(peak) / MB
        exceeded = _exceeded(command, stopped, float(cpu), memory_mb)
        figures = float(cpu), float(wall), float(idle), memory_mb
        return Outcome(int(code), *figures, exceeded, output, errors, self._folder)

    def cancel(self) -> None:
        """Stop the current run, if there is one. Any thread may call this."""
        with contextlib.suppress(LauncherDied):
            self._send(protocol.CANCEL, {}, [])

    def quit(self) -> None:
        with contextlib.suppress(LauncherDied):
            self._send(protocol.QUIT, {}, [])

    def wait(self) -> None:
        """Wait for the launcher to exit after `quit`, and kill it if it does not."""
        try:
            self._process.wait(_EXIT_WAIT_SECONDS)
        except subprocess.TimeoutExpired:
            with contextlib.suppress(OSError):  # It has just exited.
                os.killpg(self._process.pid, signal.SIGKILL)  # with bubblewrap's children
            self._process.wait()

    def _send(self, kind: bytes, fields: dict[str, object], streams: list[int]) -> None:
        try:
            with self._sending:
                protocol.send(self._socket, kind, fields, streams)
        except OSError:
            raise self._died() from None

    def _died(self) -> LauncherDied:
        """Kill the dead launcher's run, and return an error with the last line of its log."""
        if self._run_pid:
            with contextlib.suppress(OSError):
                os.killpg(self._run_pid, signal.SIGKILL)
            self._run_pid = 0
        try:
            with open(self._log, errors="replace") as log:
                return LauncherDied(log.read(4096).strip().rpartition("\n")[2])
        except OSError:
            return LauncherDied()


def _exceeded(command: Command, stopped: str, cpu: float, memory_mb: float) -> Exceeded | None:
    """Return the limit to blame. Output and memory rank above time, as they often cost time too."""
    if stopped == "cancelled":
        return Exceeded.CANCELLED
    if stopped in ("output", "scratch"):
        return Exceeded(stopped)
    if memory_mb > command.limits.memory + command.memory_slack:
        return Exceeded.MEMORY
    if cpu > command.limits.time:
        return Exceeded.TIME
    return None if stopped == "-" else Exceeded(stopped)
