"""The worker, which runs programs on one core."""

import contextlib
import os
import shutil
import sys
import threading
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from judge.execution.command import INSIDE, Cancelled, Command, Outcome, Sandbox
from judge.execution.connection import START_SCRIPT, Connection, LauncherDied
from judge.execution.cores import ALL_CORES, kept_to
from judge.execution.environment import launcher_environment
from judge.execution.launcher.scratch import empty
from judge.execution.program_folders import ProgramFolders, write_files
from judge.execution.resident import RESIDENT_LANE, Residency, Residents
from judge.model.errors import MachineFault
from judge.model.problem import MB

# Launches everything that is not a warm Python run.
PLAIN_INTERPRETER = (sys.executable, "-S")
_PROGRAMS_KEPT = 24
BUILD_FOLDER, TOOL_CACHE = "build", "tool-cache"
_CONFINED_FOLDER, _LIBRARY_FOLDER = "confined", "library"
_FRESH_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | os.O_APPEND


class _LauncherKind(NamedTuple):
    """The settings that commands must have in common to share a launcher."""

    interpreter: tuple[str, ...] = PLAIN_INTERPRETER
    lane: str = ""
    sandbox: Sandbox | None = None
    is_confined_build: bool = False

    @property
    def is_for_resident(self) -> bool:
        return self.lane.startswith(RESIDENT_LANE)


class Worker:
    """Runs one command at a time. It owns a folder, and launchers that start when first needed."""

    def __init__(
        self, folder: str, judge_folder: str, residency: Residency, cores: set[int]
    ) -> None:
        self._folder, self._judge_folder, self._search_cores = folder, judge_folder, cores
        self._programs = ProgramFolders(f"{folder}/programs", _PROGRAMS_KEPT)
        # A sandbox sees this whole folder, so it holds only the program that is to run.
        self._confined_programs = ProgramFolders(f"{folder}/{_CONFINED_FOLDER}", 1)
        self._library_programs = ProgramFolders(f"{folder}/{_LIBRARY_FOLDER}", _PROGRAMS_KEPT)
        self._connections: dict[_LauncherKind, Connection] = {}
        self._residents = Residents(
            residency,
            folder,
            lambda command, streams, lane: self.start(command, streams, lane=lane),
        )
        self.is_searching = False
        self._launched = 0
        self._lock = threading.Lock()
        self._cancelled = self._closed = False

    def path(self, name: str) -> str:
        return f"{self._folder}/{name}"

    def seen_from(self, sandbox: Sandbox | None, path: str) -> str:
        """Return the path by which a run in `sandbox` reaches one of this worker's files."""
        return INSIDE + path.removeprefix(self._folder) if sandbox else path

    def share(self, name: str, path: str) -> str:
        """Copy a file to where a library's sandbox sees it, and return its path in there."""
        copy = self.path(f"{_LIBRARY_FOLDER}/{name}")
        with self._disk():
            os.makedirs(os.path.dirname(copy), exist_ok=True)
            shutil.copyfile(path, copy)
        return f"{INSIDE}/{_LIBRARY_FOLDER}/{name}"

    def write(self, name: str, chunks: Iterable[bytes]) -> str:
        with self._disk(), open(self.create(name), "wb") as file:
            file.writelines(chunks)
        return self.path(name)

    def create(self, name: str) -> int:
        """Open a new file. An old one is not reused, as a stray process could still write to it."""
        with self._disk():
            try:
                os.unlink(self.path(name))
            except FileNotFoundError:
                os.makedirs(self._folder, exist_ok=True)
            return os.open(self.path(name), _FRESH_FILE, 0o600)

    def fill_folder(self, name: str, files: dict[str, bytes]) -> str:
        """Make a folder hold just these files. It is emptied in place: a sandbox may mount it."""
        with self._disk():
            os.makedirs(self.path(name), exist_ok=True)
            empty(self.path(name))
            write_files(self.path(name), files)
        return self.path(name)

    def run(self, command: Command, name: str, stdin: str | bytes = b"", cwd: str = "") -> Outcome:
        """Run a command to its end, with its output in `name`.out and its errors in `name`.err.

        `stdin` is a path, or the input itself.
        """

        def fresh() -> Outcome:
            path = stdin or os.devnull
            if isinstance(path, bytes):
                path = self.write("input", [path])
            try:
                return self._run(command, name, path, cwd)
            except LauncherDied:  # Perhaps by accident; a second death is reported.
                return self._run(command, name, path, cwd)

        if not (self.is_searching and command.hosting and isinstance(stdin, bytes)):
            return fresh()
        if self._cancelled or self._closed:
            raise Cancelled
        return self._residents.run(command, stdin, fresh)

    @contextlib.contextmanager
    def searching(self) -> Iterator[None]:
        """Let runs go to resident processes. Their times and memory then mean nothing."""
        self.is_searching, self._residents.has_reused_a_process = True, False
        try:
            # The thread and its residents take turns, and waking another core for each is slow.
            with kept_to(self._search_cores):
                yield
        finally:
            self.is_searching = False

    @property
    def has_reused_a_process(self) -> bool:
        """Whether an outcome in this `searching` block may rest on an earlier run's state."""
        return self.is_searching and self._residents.has_reused_a_process

    def _run(self, command: Command, name: str, stdin: str, cwd: str) -> Outcome:
        with (
            open(stdin, "rb", buffering=0) as given,
            open(self.create(f"{name}.out"), "wb", buffering=0) as output,
            open(self.create(f"{name}.err"), "wb", buffering=0) as errors,
        ):
            rest = (errors, errors, output) if command.has_result_stream else (output, errors)
            connection = self.start(command, [f.fileno() for f in (given, *rest)], cwd)
        return self.finish(connection, name)

    def start(
        self, command: Command, streams: list[int], cwd: str = "", lane: str = ""
    ) -> Connection:
        """Start a command. Runs that overlap need different lanes, which have a launcher each."""
        sandbox = command.sandbox
        programs = self._programs
        if sandbox:
            programs = self._library_programs if sandbox.is_for_library else self._confined_programs
        with self._disk():
            place = programs.place(command.bundle) if command.bundle else cwd
        folder = self.seen_from(sandbox, place)
        interpreter = command.argv[: command.script_at] or PLAIN_INTERPRETER
        kind = _LauncherKind(interpreter, lane, sandbox, bool(sandbox and cwd))
        with self._lock:
            if self._cancelled or self._closed:
                raise Cancelled
            connection = self._connection(kind)
            with self.forgetting_if_dead(connection):
                connection.start(command, folder, folder if cwd else None, streams)
        return connection

    def finish(self, connection: Connection, name: str) -> Outcome:
        with self.forgetting_if_dead(connection):
            outcome = connection.finish(self.path(f"{name}.out"), self.path(f"{name}.err"))
        if self._cancelled or self._closed:
            raise Cancelled
        return outcome

    @contextlib.contextmanager
    def forgetting_if_dead(self, connection: Connection) -> Iterator[None]:
        """Drop the connection if its launcher dies, so that the next run starts a new one."""
        try:
            yield
        except LauncherDied:
            if self._closed:
                raise Cancelled from None
            self._connections = {k: c for k, c in self._connections.items() if c is not connection}
            connection.wait()
            raise

    def check_disk(self) -> None:
        """Raise MachineFault if the disk is full, so that no program is blamed for cut output."""
        status = os.statvfs(self._folder)
        if status.f_blocks and status.f_bavail * status.f_frsize < MB // 16:
            raise self._disk_fault("no space left on device")

    def cancel(self) -> None:
        """From another thread: ends the current run, and refuses more until `resume`."""
        with self._lock:
            self._cancelled = True
            for kind, connection in self._connections.items():
                if not kind.is_for_resident:  # A resident's runs are all short.
                    connection.cancel()

    def resume(self) -> None:
        self._cancelled = False

    def close(self) -> list[Connection]:
        """Tell the launchers to exit, and return them to be waited for."""
        with self._lock:
            self._closed = True
            for connection in self._connections.values():
                connection.quit()
            return list(self._connections.values())

    def _connection(self, kind: _LauncherKind) -> Connection:
        if kind.sandbox and not self._connections:
            # Only an unconfined launcher can clean up after a killed judge.
            self._connection(_LauncherKind())
        if kind not in self._connections:
            # A run that decides a verdict has every core, even if a search starts its launcher.
            with kept_to(self._search_cores if kind.is_for_resident else ALL_CORES):
                self._connections[kind] = self._launch(kind)
        return self._connections[kind]

    def _launch(self, kind: _LauncherKind) -> Connection:
        self._launched += 1
        work_folder = self.path(f"work-{self._launched}")
        log = f"{work_folder}.log"
        if kind.sandbox is None:
            argv = [*kind.interpreter, START_SCRIPT, work_folder, self._judge_folder]
            return Connection(argv, launcher_environment(kind.interpreter[0], work_folder), log)
        from judge.execution.sandbox import WORK_FOLDER, sandboxed_argv

        shared = {_LIBRARY_FOLDER if kind.sandbox.is_for_library else _CONFINED_FOLDER: False}
        if kind.is_confined_build:
            shared = {BUILD_FOLDER: True, TOOL_CACHE: True}
        with self._disk():
            argv = sandboxed_argv(kind.interpreter, kind.sandbox, self._folder, shared)
        environment = launcher_environment(kind.interpreter[0], WORK_FOLDER)
        return Connection(argv, environment, log, is_confined=True)

    @contextlib.contextmanager
    def _disk(self) -> Iterator[None]:
        """Turn a failure to write into a MachineFault."""
        if self._closed:
            raise Cancelled
        try:
            yield
        except OSError as error:
            raise self._disk_fault(error.strerror or str(error)) from None

    def _disk_fault(self, cause: str) -> MachineFault:
        place = os.path.dirname(self._judge_folder)
        return MachineFault(f"{place} cannot be written: {cause.lower()}; make room or set TMPDIR")
