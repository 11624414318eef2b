"""Writes files atomically: a reader, or a kill half way, finds the old content or the new."""

import contextlib
import os
import shutil
import signal
from collections.abc import Iterable, Iterator
from pathlib import Path

from judge.model.errors import BadFile
from judge.workspace.names import shown
from judge.workspace.text import cause_of


def temporary_name(beside: Path) -> Path:
    """Return an unused hidden name, so that a leftover is never read as a case or a problem."""
    return beside.with_name(f".judge-{os.urandom(6).hex()}.tmp")


@contextlib.contextmanager
def writing_to(path: Path | str) -> Iterator[None]:
    """Turn an OSError in the block into a BadFile that says `path` cannot be written."""
    try:
        yield
    except OSError as error:
        name = shown(path) if isinstance(path, Path) else path
        raise BadFile(name, f"cannot be written: {cause_of(error)}") from None


@contextlib.contextmanager
def staging_folder(root: Path) -> Iterator[Path]:
    """Yield an unused path in `root` to build a tree at, and remove what is left there after."""
    stage = temporary_name(root / "any")
    try:
        yield stage
    finally:
        shutil.rmtree(stage, ignore_errors=True)


@contextlib.contextmanager
def staged(path: Path, chunks: Iterable[bytes], durable: bool = True) -> Iterator[Path]:
    """Yield a complete temporary file beside `path`, and remove it unless it was renamed."""
    temporary = temporary_name(path)
    try:
        with writing_to(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            with open(temporary, "xb") as file:
                file.writelines(chunks)
                file.flush()
                if durable:
                    os.fsync(file.fileno())
            yield temporary
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def replace_file(path: Path, chunks: Iterable[bytes], durable: bool = True) -> None:
    with staged(path, chunks, durable) as temporary:
        os.replace(temporary, path)


def create_file(path: Path, data: bytes) -> None:
    """Write a new file atomically, and raise BadFile if it exists."""
    with staged(path, [data]) as temporary, locked(path.parent):
        if os.path.lexists(path):
            raise BadFile(shown(path), "exists already, and was left as it is")
        os.replace(temporary, path)


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Lock a folder against other judge processes, between a check and a rename."""
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        with contextlib.suppress(OSError):  # Some network file systems have no locks.
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


@contextlib.contextmanager
def signals_held() -> Iterator[None]:
    """Delay Ctrl-C and other stop signals until the block ends."""
    held = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
    before = signal.pthread_sigmask(signal.SIG_BLOCK, held)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
