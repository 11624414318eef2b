"""Writes files atomically: a reader, or a kill half way, finds the old content or the new."""

import contextlib
import fcntl
import os
import re
import shutil
import signal
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from judge.model.errors import BadFile
from judge.workspace.files.names import shown
from judge.workspace.files.text import cause_of

# Hidden, so that a leftover is never read as a case or a problem.
_TEMPORARY = re.compile(r"\.judge-[0-9a-f]+\.tmp")


def clear_leftovers(*folders: Path) -> None:
    """Remove the temporary files that a killed judge left. A living one holds a lock on its own."""
    for folder in folders:
        with contextlib.suppress(OSError):
            for name in filter(_TEMPORARY.fullmatch, os.listdir(folder)):
                with contextlib.suppress(OSError), _opened(folder / name) as descriptor:
                    fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    _remove(folder / name)


@contextlib.contextmanager
def _temporary(folder: Path, create: Callable[[Path], None]) -> Iterator[Path]:
    """Yield a new file or folder that `clear_leftovers` leaves alone, and remove it after."""
    while True:
        path = folder / f".judge-{os.urandom(6).hex()}.tmp"
        with contextlib.ExitStack() as stack:
            stack.callback(_remove, path)
            create(path)
            # Until it is locked, another judge may take it for a leftover.
            with contextlib.suppress(FileNotFoundError):
                stack.enter_context(locked(path))
            if path.exists():
                yield path
                return


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path, ignore_errors=True)
    with contextlib.suppress(OSError):
        path.unlink()


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[int]:
    descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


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
    """Yield an empty folder in `root` to build a tree in, and remove what is left there after."""
    with contextlib.ExitStack() as stack:
        with writing_to(root):
            stage = stack.enter_context(_temporary(root, Path.mkdir))
        yield stage


@contextlib.contextmanager
def staged(path: Path, chunks: Iterable[bytes], durable: bool = True) -> Iterator[Path]:
    """Yield a complete temporary file beside `path`, and remove it unless it was renamed."""
    with writing_to(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if durable:  # Other writes go to the judge's caches, which are too large to list here.
            clear_leftovers(path.parent)
        with _temporary(path.parent, lambda new: new.touch(exist_ok=False)) as temporary:
            with open(temporary, "wb") as file:
                file.writelines(chunks)
                file.flush()
                if durable:
                    os.fsync(file.fileno())
            yield temporary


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
def locked(path: Path) -> Iterator[None]:
    """Lock a folder or file against other judge processes, as between a check and a rename."""
    with _opened(path) as descriptor:
        with contextlib.suppress(OSError):  # Some network file systems have no locks.
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


@contextlib.contextmanager
def signals_held() -> Iterator[None]:
    """Delay Ctrl-C and other stop signals until the block ends."""
    held = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
    before = signal.pthread_sigmask(signal.SIG_BLOCK, held)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
