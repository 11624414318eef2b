"""A cache of values on disk, keyed by a hash of what they depend on.

An entry is one file that begins with its checksum and appears by a rename. So judges can share
the folder without locks, and a cut or damaged entry is only a miss.
"""

import contextlib
import hashlib
import os
import time
import zlib
from pathlib import Path
from typing import TypeVar

import msgspec
from platformdirs import user_cache_path

from judge.model.errors import BadFile
from judge.model.problem import MB
from judge.workspace.files.writing import replace_file

Value = TypeVar("Value")
_MOST_BYTES = 1024 * MB
_STALE_SECONDS = 3600


def key_of(*parts: object) -> str:
    """Return a cache key that is a hash of these values."""
    return hashlib.sha256(msgspec.msgpack.encode(_portable(parts))).hexdigest()[:32]


def default_folder() -> Path:
    if chosen := os.environ.get("JUDGE_CACHE_DIR"):
        return Path(chosen).absolute()
    return user_cache_path("practice-judge")


class Cache:
    """A folder of msgpack values by key, pruned to about 1 GB."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.trouble = ""  # why entries cannot be kept, if so
        self._entries = folder / "entries"

    def get(self, key: str, kind: type[Value]) -> Value | None:
        try:
            data = (self._entries / key).read_bytes()
            if data[:4] == _checksum(key, data[4:]):
                return msgspec.msgpack.decode(data[4:], type=kind)
        except (OSError, msgspec.DecodeError):
            pass
        return None

    def put(self, key: str, value: object) -> None:
        """Store a value. A failure only sets `trouble`, since a verdict does not need the cache."""
        try:
            data = msgspec.msgpack.encode(value)
            replace_file(self._entries / key, [_checksum(key, data), data], durable=False)
        except (BadFile, UnicodeError) as error:
            cause = error.cause if isinstance(error, BadFile) else "cannot hold a file's name"
            self.trouble = f"the cache {self.folder} {cause}"
        if key.startswith("00"):  # One write in 256 pays for the listing.
            with contextlib.suppress(OSError):
                self._prune()

    def _prune(self) -> None:
        total = 0
        for entry in sorted(os.scandir(self._entries), key=lambda e: -e.stat().st_mtime):
            total += entry.stat().st_size
            is_old = time.time() - entry.stat().st_mtime > _STALE_SECONDS
            if total > _MOST_BYTES or (entry.name.startswith(".") and is_old):
                os.unlink(entry.path)


def _checksum(key: str, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(key.encode())).to_bytes(4, "big")


def _portable(part: object) -> object:
    """Turn text into bytes throughout, as msgpack refuses file names that are not UTF-8."""
    if isinstance(part, str):
        return os.fsencode(part)
    if isinstance(part, msgspec.Struct):
        return _portable(msgspec.structs.astuple(part))
    if isinstance(part, dict):
        return _portable(list(part.items()))
    return [_portable(item) for item in part] if isinstance(part, (list, tuple)) else part
