"""Finds the lines around the first difference between two texts, however far in it lies."""

from judge.judging.compare.streams import (
    NEWLINE,
    Chunks,
    first_difference,
    first_token_difference,
    normalised,
    tokens,
)
from judge.model.problem import Blob, Comparison
from judge.model.result import Difference, Excerpt
from judge.workspace.files.text import clean_chunks, raw_chunks

_REACH = 4096  # bytes read on each side of the difference
_KEPT = 80  # characters of each line
_NEIGHBOURS = 2


def difference_of(output: Blob, answer: Blob, rules: Comparison) -> Difference | None:
    def streams(rules: Comparison) -> tuple[Chunks, Chunks]:
        return normalised(raw_chunks(output), rules), normalised(clean_chunks(answer), rules)

    as_written = Comparison("exact" if rules.mode == "exact" else "lines")
    if rules.tolerance is None and rules.mode != "tokens":
        if (offset := first_difference(*streams(rules))) is None:
            return None
        offsets = [offset, offset]
    elif found := first_token_difference(*streams(rules), rules):
        offsets = [_offset_of(each, found[0], rules.mode) for each in streams(as_written)]
    else:
        return None
    got, expected = map(_Surroundings, streams(as_written), offsets)
    for ended, other in ((got, expected), (expected, got)):
        # Where one text just stops, what differs is the other's next line.
        if not ended.after and other.after.startswith(NEWLINE) and other.after.strip():
            other.advance(len(other.after) - len(other.after.lstrip(NEWLINE)))
            if ended.before:
                ended.after = NEWLINE
                ended.advance(1)
            break
    return Difference(expected.excerpt(), got.excerpt())


def _offset_of(chunks: Chunks, index: int, mode: str) -> int:
    """Return where the token with this index begins, counting tokens as the mode does."""
    offset = 0
    for each in tokens(chunks, "exact"):
        word = each.strip()
        index -= bool(word) or mode == "exact" or (mode == "lines" and each == NEWLINE)
        if index < 0:
            break
        offset += len(word or each)
    return offset


class _Surroundings:
    """The bytes on each side of one offset in a stream."""

    def __init__(self, chunks: Chunks, offset: int) -> None:
        self.line, self.before, self.after = 1, b"", b""
        self._is_cut = offset > _REACH
        for chunk in chunks:
            passed, offset = chunk[:offset], max(0, offset - len(chunk))
            self.line += passed.count(NEWLINE)
            self.before = (self.before + passed[-_REACH:])[-_REACH:]
            self.after += chunk[len(passed) :][:_REACH]
            if len(self.after) >= _REACH:
                break
        # The first byte to differ may lie inside a character.
        while self.after and self.before[-1:] >= b"\x80" and 0x80 <= self.after[0] < 0xC0:
            self.before, self.after = self.before[:-1], self.before[-1:] + self.after

    def advance(self, newlines: int) -> None:
        self.line += newlines
        self.before, self.after = self.before + self.after[:newlines], self.after[newlines:]

    def excerpt(self) -> Excerpt:
        *above, before = (("…" if self._is_cut else "") + _text(self.before)).split("\n")
        after, *below = _text(self.after).removesuffix("\n").split("\n")
        return Excerpt(
            self.line,
            tuple(line[:_KEPT] for line in above[-_NEIGHBOURS:]),
            before[-_KEPT:],
            after[:_KEPT],
            tuple(line[:_KEPT] for line in below[:_NEIGHBOURS]),
            has_ended=not (before or self.after),
            goes_on=len(below) > _NEIGHBOURS or len(self.after) >= _REACH,
        )


def _text(data: bytes) -> str:
    return data.decode(errors="backslashreplace")
