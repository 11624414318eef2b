"""Unpacks a zip into a temporary folder, within stated limits."""

import contextlib
import io
import os
import re
import shutil
import stat
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from judge.model import bounds
from judge.model.errors import BadFile
from judge.model.problem import MB, Blob
from judge.workspace.files.names import composed
from judge.workspace.files.text import cause_of, encoding_of

_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_OTHER_STARTS = (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd")
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_INDEX_BYTES = 32 * MB
_LINK_BYTES = 4096
_UNPACK_IT = "unpack it yourself, and import the folder"


def is_archive(path: Path) -> bool:
    """Whether the file is an archive. Damaged and unsupported ones count, for a clear error."""
    if not os.path.isfile(path):  # A pipe can be read only once, so it is not probed.
        return False
    named = path.suffix.lower() in (".zip", ".kpp")
    return named or _start_of(path).startswith(_ZIP_STARTS) or _is_other_kind(path)


@contextlib.contextmanager
def unpacked(path: Path, label: str) -> Iterator[Path]:
    if _is_other_kind(path):
        raise BadFile(label, f"is an archive, but no zip; {_UNPACK_IT}")
    with tempfile.TemporaryDirectory(prefix="judge-import-") as folder:
        try:
            with _BoundedReader(io.FileIO(path)) as file, ZipFile(file) as archive:
                _unpack(archive, _check_entries(archive.infolist(), label), Path(folder))
        except _IndexTooLarge:
            raise BadFile(label, bounds.TOO_MANY_ENTRIES) from None
        except (FileExistsError, NotADirectoryError):
            raise BadFile(label, f"two of its entries have one name; {_UNPACK_IT}") from None
        except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError):
            raise BadFile(label, "is damaged, or is no zip; get it again") from None
        except OSError as error:
            raise BadFile(label, f"cannot be unpacked: {cause_of(error)}") from None
        yield Path(folder)


class _IndexTooLarge(Exception):
    pass


class _BoundedReader(io.BufferedReader):
    """Refuses a huge read, since zipfile parses a whole index before it can be counted."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > _INDEX_BYTES:
            raise _IndexTooLarge
        return super().read(size)


def _start_of(path: Path) -> bytes:
    with contextlib.suppress(OSError), open(path, "rb") as file:
        return file.read(512)
    return b""


def _is_other_kind(path: Path) -> bool:
    start = _start_of(path)
    return start.startswith(_OTHER_STARTS) or start[257:263] in (b"ustar\0", b"ustar ")


def _check_entries(entries: list[ZipInfo], label: str) -> list[tuple[str, ZipInfo]]:
    """Check the entries and return the files by name. zipfile enforces each stated size."""
    if len(entries) > bounds.IMPORT_ENTRIES:
        raise BadFile(label, bounds.TOO_MANY_ENTRIES)
    bounds.check_size(label, sum(e.file_size for e in entries), bounds.IMPORT_BYTES, "an import")
    files = []
    folders: set[str] = set()
    for name, entry in zip(_names_of(entries), entries, strict=True):
        parts = name.split("/")
        if ".." in parts or re.match(r"/|[A-Za-z]:/", name):
            raise BadFile(label, f"its entry {name[:100]!r} would leave the folder")
        if len(parts) > bounds.NESTING:
            raise BadFile(label, bounds.TOO_DEEP)
        if entry.flag_bits & _ENCRYPTED:
            raise BadFile(label, f"is encrypted; {_UNPACK_IT}")
        # zipfile expands the other methods with no bound on memory.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadFile(label, f"is compressed by another method than deflate; {_UNPACK_IT}")
        if parts[-1] not in ("", ".") and "__MACOSX" not in parts:
            files.append((name, entry))
            folders.update("/".join(parts[:depth]) for depth in range(1, len(parts)))
        if len(files) + len(folders) > bounds.IMPORT_ENTRIES:
            raise BadFile(label, bounds.TOO_MANY_ENTRIES)
    return files


def _names_of(entries: list[ZipInfo]) -> Iterator[str]:
    """Yield the entries' names. An unstated encoding is guessed from all the names together."""
    unstated = {
        entry: entry.filename.encode("cp437")
        for entry in entries
        if not entry.flag_bits & _UTF8_NAME and entry.filename == entry.orig_filename
    }
    encoding = encoding_of(Blob(data=b"\n".join(unstated.values())))
    for entry in entries:
        name = unstated[entry].decode(encoding) if entry in unstated else entry.filename
        yield composed(name.replace("\\", "/"))


def _unpack(archive: ZipFile, files: list[tuple[str, ZipInfo]], folder: Path) -> None:
    links = []
    for name, entry in files:
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(entry) as packed:
            if stat.S_ISLNK(entry.external_attr >> 16):
                links.append((composed(os.fsdecode(packed.read(_LINK_BYTES))), path))
            else:
                with open(path, "xb") as file:
                    shutil.copyfileobj(packed, file)
    # Last, when every folder exists, so that nothing is ever written through a link.
    for target, path in links:
        path.symlink_to(target)
