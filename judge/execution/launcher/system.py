"""What differs between systems: watching a run's processes, and adopting its orphans."""

from __future__ import annotations

import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal as signal
else:
    import _signal as signal  # `signal` itself would load `enum`.

# JUDGE_PORTABLE forces the fallback, so that Linux can test it.
IS_LINUX = sys.platform == "linux" and not os.environ.get("JUDGE_PORTABLE")
MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024
ENVIRONMENT = dict(os.environ)

_PAGE = os.sysconf("SC_PAGE_SIZE")
_TICKS = os.sysconf("SC_CLK_TCK")
_SET_PDEATHSIG, _SET_CHILD_SUBREAPER = 1, 36
_SCHEDULER_CLOCK = 2

libc = None
if IS_LINUX:
    try:
        import ctypes

        libc = ctypes.CDLL(None)
    except (ImportError, OSError):
        pass


class Snapshot:
    """The processes of a run at one moment, and what they use."""

    def __init__(self) -> None:
        self.pids: list[int] = []
        self.resident_bytes = 0
        self.cpu_seconds = 0.0
        self.wants_cpu = False


def become_supervisor() -> None:
    """Adopt the orphans of every run, so that they can be measured and killed."""
    if libc:
        libc.prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def die_with_launcher() -> None:
    if libc:
        libc.prctl(_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)


def resident_bytes(pid: int) -> int:
    """Return the resident memory of one process, where that is cheap to learn; else 0."""
    fields = _read(f"/proc/{pid}/statm").split() if IS_LINUX else []
    return int(fields[1]) * _PAGE if fields else 0


def cpu_seconds(pid: int) -> float:
    """Return the exact CPU time of one process's threads, where that is cheap to learn; else 0."""
    try:
        # The number is what clock_getcpuclockid gives, which Python does not offer.
        return time.clock_gettime(~pid << 3 | _SCHEDULER_CLOCK) if sys.platform == "linux" else 0.0
    except OSError:  # The process has ended.
        return 0.0


def take_snapshot(group: int, memory_limit: int) -> Snapshot:
    """Measure the run whose process group is `group`."""
    snapshot = _snapshot_from_proc(memory_limit) if IS_LINUX else _snapshot_from_ps(group)
    snapshot.wants_cpu = snapshot.wants_cpu or not snapshot.pids  # A failure is not idleness.
    return snapshot


def descendants() -> list[int]:
    """Return every process below this one. Linux only."""
    me = os.getpid()
    by_parent: dict[int, list[int]] | None = None
    if not os.path.exists(f"/proc/{me}/task/{me}/children"):  # an optional kernel feature
        by_parent = {}
        for name in filter(str.isdigit, os.listdir("/proc")):
            if fields := _stat(f"/proc/{name}"):
                by_parent.setdefault(int(fields[1]), []).append(int(name))
    found = [me]
    for pid in found:
        if by_parent is not None:
            found += by_parent.pop(pid, [])
        else:
            found += [int(c) for task in _tasks(pid) for c in _read(f"{task}/children").split()]
    return found[1:]


def _snapshot_from_proc(memory_limit: int) -> Snapshot:
    snapshot = Snapshot()
    for pid in descendants():
        fields = _stat(f"/proc/{pid}")
        if not fields:
            continue
        snapshot.pids.append(pid)
        # The kernel scales these to the exact total, then rounds them down.
        snapshot.cpu_seconds += sum(map(int, fields[11:15])) / _TICKS
        snapshot.resident_bytes += int(fields[21]) * _PAGE
        snapshot.wants_cpu = snapshot.wants_cpu or any(
            _stat(task)[:1] in ([b"R"], [b"D"]) for task in _tasks(pid)
        )
    if len(snapshot.pids) > 1 and snapshot.resident_bytes > memory_limit:
        # Forked processes share pages, which the sum above counts once for each.
        snapshot.resident_bytes = sum(map(_proportional_bytes, snapshot.pids))
    return snapshot


def _snapshot_from_ps(group: int) -> Snapshot:
    import subprocess

    snapshot = Snapshot()
    each_thread = ["-L"] if sys.platform == "linux" else []  # macOS sums up threads by itself.
    columns = [f"-o{column}=" for column in ("pid", "ppid", "pgid", "rss", "state", "time")]
    try:
        listing = subprocess.run(["/bin/ps", "-A", *each_thread, *columns], capture_output=True)
    except OSError:
        return snapshot
    rows = [
        row for row in map(bytes.split, listing.stdout.splitlines()) if len(row) == len(columns)
    ]
    snapshot.pids = list({int(row[0]) for row in rows if int(row[2]) == group})
    for pid in snapshot.pids:
        snapshot.pids += {int(r[0]) for r in rows if int(r[1]) == pid and int(r[2]) != group}
    ours = [row for row in rows if int(row[0]) in snapshot.pids]
    snapshot.resident_bytes = max((int(row[3]) * 1024 for row in ours), default=0)
    snapshot.wants_cpu = any(row[4][:1] in b"RDU" for row in ours)
    snapshot.cpu_seconds = sum(_least_seconds(row[5]) for row in ours)
    return snapshot


def _least_seconds(clock: bytes) -> float:
    """Read the CPU time that ps prints: `1:02.50`, rounded, on macOS; else `[1-]00:01:02`."""
    parts = reversed(clock.replace(b"-", b":").split(b":"))
    seconds = sum(float(part) * unit for part, unit in zip(parts, (1, 60, 3600, 86400)))  # noqa: B905
    return max(0.0, seconds - 0.005)


def _proportional_bytes(pid: int) -> int:
    fields = _read(f"/proc/{pid}/smaps_rollup").partition(b"\nPss:")[2].split()
    return int(fields[0]) * 1024 if fields else resident_bytes(pid)


def _tasks(pid: int) -> list[str]:
    try:
        return [f"/proc/{pid}/task/{name}" for name in os.listdir(f"/proc/{pid}/task")]
    except OSError:
        return []


def _stat(folder: str) -> list[bytes]:
    """Return the fields of /proc/PID/stat after the command name, which may hold spaces."""
    return _read(f"{folder}/stat").rpartition(b")")[2].split()


def _read(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except OSError:  # The process has ended.
        return b""
