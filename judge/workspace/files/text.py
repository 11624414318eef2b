"""Turns saved bytes into clean text: UTF-8, LF line ends and no byte-order mark."""

import codecs
import io
import json
import math
import os
import re
import stat
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from judge.model import bounds
from judge.model.errors import BadFile
from judge.model.problem import Blob

CHUNK = 1 << 16
_COMMON_HANGUL = re.compile(rb"[\xb0-\xc8][\xa1-\xfe]")  # the 2,350 syllables of EUC-KR
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200b\u202f\u205f\u2060\u3000\ufeff]")
LEGACY_ENCODINGS = ("cp949", "cp1252")


def read_bytes(path: str | os.PathLike[str], limit: int, kind: str) -> bytes:
    """Read a whole file or pipe, and refuse it if it is larger than `limit`."""
    try:
        with open(path, "rb") as file:
            status = os.fstat(file.fileno())
            bounds.check_size(path, status.st_size, limit, kind)
            data = file.read() if stat.S_ISREG(status.st_mode) else file.read(limit + 1)
    except OSError as error:
        raise unreadable(path, error) from None
    bounds.check_size(path, len(data), limit, kind)
    return data


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def unreadable(path: object, error: OSError) -> BadFile:
    return BadFile(path, f"cannot be read: {cause_of(error)}")


def read_text(path: str | os.PathLike[str], limit: int, kind: str) -> str:
    return decode(read_bytes(path, limit, kind))


def decode(data: bytes) -> str:
    return b"".join(utf8_chunks(Blob(data=data))).decode()


def encoding_of(text: Blob) -> str:
    """Return the name of the codec that the text is read with."""
    with _open(text) as file:
        return _encoding_of(file)


def encoding_note(text: Blob) -> str:
    """Return a note that says which legacy encoding was guessed for the text, or "" for UTF."""
    encoding = encoding_of(text)
    if encoding.startswith("utf"):
        return ""
    name = os.path.basename(text.path) or "the text"
    return f"{name} was read as {encoding.upper()}; if that is wrong, save it as UTF-8"


def odd_space_note(text: Blob) -> str:
    """Return a note on the first look-alike space, such as U+00A0, in the first chunk, or ""."""
    head = head_of(utf8_chunks(text), CHUNK)
    if not (odd := _ODD_SPACE.search(head)):
        return ""
    name, line = os.path.basename(text.path) or "the text", head.count("\n", 0, odd.start()) + 1
    return f"line {line} of {name} holds U+{ord(odd[0]):04X}, which is no plain space"


def with_plain_spaces(text: Blob) -> Blob:
    """Return the text without the odd spaces that copying from a web page brings."""
    whole = b"".join(utf8_chunks(text)).decode()
    plain = _ODD_SPACE.sub(lambda odd: " " if odd[0].isspace() else "", whole)
    return Blob(text.path, plain.encode())


def size_of(text: Blob) -> int:
    if text.data is not None:
        return len(text.data)
    try:
        return os.path.getsize(text.path)
    except OSError as error:
        raise unreadable(text.path, error) from None


def raw_chunks(text: Blob) -> Iterator[bytes]:
    with _open(text) as file:
        yield from _chunks_of(file)


def utf8_chunks(text: Blob) -> Iterator[bytes]:
    """Yield the text as UTF-8 with LF, leaving its ending as it was saved."""
    with _open(text) as file:
        # Plain ASCII reads the same in every encoding but the wide ones, which hold zeros.
        plain = 0
        while (head := file.read(CHUNK)).isascii() and b"\r" not in head and b"\0" not in head:
            yield head
            plain += len(head)
            if len(head) < CHUNK:
                return
        encoding = _encoding_of(file)
        file.seek(plain)
        characters = codecs.getincrementaldecoder(encoding)("replace")
        lines = io.IncrementalNewlineDecoder(characters, translate=True)
        for chunk in _chunks_of(file):
            yield lines.decode(chunk).encode()
        yield lines.decode(b"", True).encode()


def clean_chunks(text: Blob) -> Iterator[bytes]:
    """Yield the text as UTF-8 with LF. Unless empty, it ends in one newline and no blank line."""
    held: list[bytes] = []
    for chunk in utf8_chunks(text):
        body = chunk.rstrip(b" \t\n")
        if body:
            yield from held
            yield body
            held = [chunk[len(body) :]]
        elif chunk:
            hold_blanks(held, chunk)
    for blanks in held:
        on_last_line, newline, _ = blanks.partition(b"\n")
        yield on_last_line
        if newline:
            break
    if held:
        yield b"\n"


def clean_bytes(text: Blob) -> bytes:
    return b"".join(clean_chunks(text))


def has_blank_tail(text: Blob) -> bool:
    """Whether the text ends in blank lines, which `clean_chunks` drops."""
    tail = b""
    for chunk in utf8_chunks(text):
        tail = (tail + chunk[-CHUNK:])[-CHUNK:]
    return b"\n" in tail[len(tail.rstrip(b" \t\n")) : -1]


def hold_blanks(held: list[bytes], blanks: bytes) -> None:
    """Append white space that may yet be trailing. Equal chunks share one object, to save RAM."""
    held.append(held[-1] if held and held[-1] == blanks else blanks)


def head_of(chunks: Iterable[bytes], limit: int) -> str:
    """Return the first `limit` bytes as text, with bad bytes escaped and a last line `…` if cut."""
    head = b""
    for chunk in chunks:
        head += chunk
        if len(head) > limit:
            characters = codecs.getincrementaldecoder("utf-8")("backslashreplace")
            return characters.decode(head[:limit]).removesuffix("\n") + "\n…"
    return head.decode(errors="backslashreplace")


def _open(text: Blob) -> BinaryIO:
    if text.data is not None:
        return io.BytesIO(text.data)
    try:
        return open(text.path, "rb")
    except OSError as error:
        raise unreadable(text.path, error) from None


def _chunks_of(file: BinaryIO) -> Iterator[bytes]:
    return iter(lambda: file.read(CHUNK), b"")


def _encoding_of(file: BinaryIO) -> str:
    """Return the codec to read a file with. Only a file that is not UTF-8 is held in memory."""
    if _is_plain_utf8(file):
        return "utf-8-sig"
    from charset_normalizer import from_bytes

    file.seek(0)
    data = file.read()
    # Offered every Unicode form, the library takes a short CP949 or CP1252 text for UTF-16. So it
    # gets the forms that the first bytes suggest, and the last two, which are usually a newline.
    forms = (json.detect_encoding(part).removesuffix("-sig") for part in (data, data[-2:]))
    candidates = [*forms, "euc_kr", *LEGACY_ENCODINGS]
    # By default a short file counts as noise, and code with a Korean comment passes for English.
    matches = from_bytes(data, threshold=math.inf, language_threshold=1.0, cp_isolation=candidates)
    # Nearly any bytes are valid CP1252, and the library prefers it for `1 ≤ N` or `x값` in CP949.
    # So it comes last, unless it reads flawlessly and nothing in the bytes suggests Korean.
    is_euc_kr = any("euc_kr" in match.could_be_from_charset for match in matches)
    is_korean = is_euc_kr or _COMMON_HANGUL.search(data) is not None
    best = min(
        matches, key=lambda m: m.encoding == "cp1252" and (is_korean or m.chaos > 0), default=None
    )
    return best.encoding if best else "latin-1"  # which keeps any bytes, a character for each


def _is_plain_utf8(file: BinaryIO) -> bool:
    """Whether the file is UTF-8 without zero bytes, which would suggest UTF-16 or UTF-32."""
    file.seek(0)
    try:
        return not any("\0" in piece for piece in codecs.iterdecode(_chunks_of(file), "utf-8"))
    except UnicodeError:
        return False
