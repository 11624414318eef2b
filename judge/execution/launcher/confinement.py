"""A launcher's duties inside the sandbox, where it is process 1 and outlives many runs."""

from __future__ import annotations

import os
import resource

from . import scratch, system
from .protocol import SCRATCH_BYTES, SCRATCH_FILES, SCRATCH_FOLDERS
from .system import signal

_MOST_THREADS = 1024
_SET_DUMPABLE, _REMOVE_IPC = 4, 0


class Confinement:
    """Limits a sandbox's scratch space, and resets the sandbox between runs."""

    def __init__(self) -> None:
        assert os.getpid() == 1, "the launcher is not in a sandbox"
        self._mounts = {folder: set(os.listdir(folder)) for folder in SCRATCH_FOLDERS}
        self._ipc_lists = {
            kind: os.open(f"/proc/sysvipc/{kind}", os.O_RDONLY)
            for kind in ("shm", "msg", "sem")
            if os.path.exists(f"/proc/sysvipc/{kind}")
        }
        self._protect(True)
        resource.setrlimit(resource.RLIMIT_MSGQUEUE, (0, 0))
        # An older kernel would count the user's processes outside the sandbox too.
        if [int(part) for part in os.uname().release.split("-")[0].split(".")[:2]] >= [5, 14]:
            hard = resource.getrlimit(resource.RLIMIT_NPROC)[1]
            most = hard if 0 <= hard < _MOST_THREADS else _MOST_THREADS
            resource.setrlimit(resource.RLIMIT_NPROC, (most, most))

    def undo_in_child(self) -> None:
        self._protect(False)
        for descriptor in self._ipc_lists.values():
            os.close(descriptor)

    def is_overfull(self) -> bool:
        return any(
            (use.f_blocks - use.f_bfree) * use.f_frsize > SCRATCH_BYTES
            or use.f_files - use.f_ffree > SCRATCH_FILES
            for use in map(os.statvfs, SCRATCH_FOLDERS)
        )

    def kill_all(self) -> None:
        """Kill every other process in the sandbox in one call, which forking cannot outpace."""
        try:
            os.kill(-1, signal.SIGKILL)
        except ProcessLookupError:
            return

    def wipe(self) -> None:
        """Remove the files and IPC objects that a run could leave for the next."""
        for folder, mounts in self._mounts.items():
            os.chmod(folder, 0o700)
            for name in set(os.listdir(folder)) - mounts:
                try:
                    os.unlink(f"{folder}/{name}")
                except OSError:
                    scratch.remove_tree(f"{folder}/{name}")
        for kind, listing in self._ipc_lists.items():
            while system.libc and (rows := os.pread(listing, 4096, 0).split(b"\n")[1:-1]):
                for row in rows:
                    remove = getattr(system.libc, f"{kind}ctl")
                    if remove(int(row.split()[1]), _REMOVE_IPC, _REMOVE_IPC, None):
                        raise OSError(f"a run's {kind} object cannot be removed")

    def _protect(self, is_on: bool) -> None:
        """Turn on or off the launcher's protection from a run's SIGINT and tracing."""
        signal.signal(signal.SIGINT, signal.SIG_DFL if is_on else signal.default_int_handler)
        if system.libc:
            system.libc.prctl(_SET_DUMPABLE, int(not is_on), 0, 0, 0)
