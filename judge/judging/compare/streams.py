"""Decides whether two texts match, a chunk at a time."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest

from judge.judging.compare.numbers import is_close
from judge.model.problem import Blob, Comparison, Tolerance
from judge.workspace.files.text import CHUNK, clean_chunks, hold_blanks, raw_chunks, utf8_chunks

Chunks = Iterable[bytes]
NEWLINE = b"\n"
_BLANKS = b" \t\r"
_TO_SPACES = bytes.maketrans(b"\t\n\r\v\f", b"     ")
_NUMBER = re.compile(rb"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
_TOKEN_PATTERNS = {"lines": rb"\S+|\n", "exact": rb"\S+|\s"}


def outputs_match(output: Blob, answer: Blob, rules: Comparison) -> bool:
    is_same = output.data is not None and output.data == answer.data and output.data.isascii()
    if is_same or first_difference(raw_chunks(output), clean_chunks(answer)) is None:
        return True
    # `exact` also takes the answer's ending as it was saved.
    endings = (clean_chunks, utf8_chunks) if rules.mode == "exact" else (clean_chunks,)
    return any(chunks_match(raw_chunks(output), read(answer), rules) for read in endings)


def chunks_match(got: Chunks, expected: Chunks, rules: Comparison) -> bool:
    got, expected = normalised(got, rules), normalised(expected, rules)
    if rules.tolerance is None:
        return first_difference(got, expected) is None
    return first_token_difference(got, expected, rules) is None


def normalised(chunks: Chunks, rules: Comparison) -> Chunks:
    """Drop what the rules ignore, such as trailing spaces, so that texts compare byte by byte."""
    if rules.ignore_case:
        chunks = map(bytes.lower, chunks)
    if rules.mode == "exact":
        return chunks
    if rules.mode == "unwrapped":
        return (chunk.replace(NEWLINE, b" ") for chunk in trimmed(chunks))
    return _single_spaced(chunks) if rules.mode == "tokens" else trimmed(chunks)


def first_difference(left: Chunks, right: Chunks) -> int | None:
    """Return the offset of the first byte that differs, or None if the texts are equal."""
    lefts, rights = filter(None, left), filter(None, right)
    a = b = b""
    offset = 0
    while True:
        a, b = a or next(lefts, b""), b or next(rights, b"")
        length = min(len(a), len(b))
        if not length:
            return offset if a or b else None
        if a[:length] != b[:length]:
            return offset + next(index for index in range(length) if a[index] != b[index])
        a, b, offset = a[length:], b[length:], offset + length


def first_token_difference(
    got: Chunks, expected: Chunks, rules: Comparison
) -> tuple[int, bytes, bytes] | None:
    """Return the index of the first token that differs, and both tokens (empty past the end)."""
    pairs = zip_longest(tokens(got, rules.mode), tokens(expected, rules.mode), fillvalue=b"")
    for index, (ours, theirs) in enumerate(pairs):
        if ours != theirs and not _numbers_match(ours, theirs, rules.tolerance):
            return index, ours, theirs
    return None


def tokens(chunks: Chunks, mode: str) -> Iterator[bytes]:
    """Yield the words, and the whitespace that the mode compares. A huge word comes in pieces."""
    split = re.compile(_TOKEN_PATTERNS[mode]).findall if mode in _TOKEN_PATTERNS else bytes.split

    def batches() -> Iterator[list[bytes]]:
        unfinished = b""
        for whole in chunks:
            for start in range(0, len(whole), CHUNK):
                chunk = whole[start : start + CHUNK]
                batch = split(unfinished + chunk)
                if batch and len(batch[0]) > CHUNK:  # Only the first can be that long.
                    batch[:1] = [batch[0][:CHUNK] + b" ", batch[0][CHUNK:]]
                unfinished = b"" if chunk[-1:].isspace() else batch.pop()
                yield batch
        yield [unfinished] if unfinished else []

    return chain.from_iterable(batches())


def digest_of(output: Blob, is_value: bool) -> str:
    """Hash an output with its whitespace collapsed, or removed if it is a value like `[1, 2]`."""
    import hashlib

    digest = hashlib.sha256()
    for chunk in _single_spaced(raw_chunks(output)):
        digest.update(chunk.replace(b" ", b"") if is_value else chunk)
    return digest.hexdigest()


def is_number(token: bytes) -> bool:
    return _NUMBER.fullmatch(token) is not None


def _numbers_match(got: bytes, expected: bytes, tolerance: Tolerance | None) -> bool:
    if tolerance is None or not (is_number(got) and is_number(expected)):
        return False
    return is_close(got, expected, tolerance)


def trimmed(chunks: Chunks) -> Iterator[bytes]:
    """Yield a text without trailing white space on its lines, or blank lines at its end."""
    newlines = 0  # These and `blanks` count only if more text follows.
    blanks: list[bytes] = []
    for chunk in chunks:
        body = chunk.rstrip(_BLANKS + NEWLINE)
        if body:
            for start in range(0, newlines, CHUNK):
                yield NEWLINE * min(CHUNK, newlines - start)
            if not body.lstrip(_BLANKS).startswith(NEWLINE):
                yield from blanks
            newlines, blanks = 0, []
            yield _lines_stripped(body)
        tail = chunk[len(body) :]
        if NEWLINE in tail:
            newlines, blanks = newlines + tail.count(NEWLINE), []
        hold_blanks(blanks, tail.rpartition(NEWLINE)[2])


def _lines_stripped(text: bytes) -> bytes:
    # Looking for one byte is many times quicker than looking for two.
    blanks = [blank for blank in (b"\r", b" ", b"\t") if blank in text]
    stripped = text
    for blank in blanks:
        stripped = stripped.replace(blank + NEWLINE, NEWLINE)
    if len(stripped) < len(text) and any(blank + NEWLINE in stripped for blank in blanks):
        return NEWLINE.join([line.rstrip(_BLANKS) for line in stripped.split(NEWLINE)])
    return stripped


def _single_spaced(chunks: Chunks) -> Iterator[bytes]:
    started = gap = False
    for chunk in filter(None, chunks):
        spaced = chunk.translate(_TO_SPACES)
        if words := spaced.strip():
            if started and (gap or spaced.startswith(b" ")):
                yield b" "
            started = True
            yield b" ".join(words.split()) if b"  " in words else words
        gap = spaced.endswith(b" ")
