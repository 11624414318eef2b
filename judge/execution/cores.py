"""The cores that the judge may use, and keeping a thread to some of them."""

import contextlib
import os
from collections.abc import Iterator


def _allowed() -> set[int]:
    """Return this thread's cores, or none where the system cannot say, as on macOS."""
    return os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else set()


ALL_CORES = _allowed()


def usable_cores() -> int:
    return len(ALL_CORES) or os.cpu_count() or 1


def cores_for_searching(workers: int) -> list[set[int]]:
    """Give each worker one core. With cores to spare, all get all: some may be busy."""
    cores = sorted(ALL_CORES)
    if not 0 < len(cores) <= workers:
        return [ALL_CORES] * workers
    return [{cores[number % len(cores)]} for number in range(workers)]


@contextlib.contextmanager
def kept_to(cores: set[int]) -> Iterator[None]:
    """Keep this thread to some cores within the block. A process that it starts stays on them."""
    before = _allowed()
    _allow(cores)
    try:
        yield
    finally:
        _allow(before)


def _allow(cores: set[int]) -> None:
    if cores:
        with contextlib.suppress(OSError):  # A container may forbid it, which costs only speed.
            os.sched_setaffinity(0, cores)
