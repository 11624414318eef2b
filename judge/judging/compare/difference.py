"""Puts the first difference between two texts into words."""

import codecs
import re
from itertools import islice

from msgspec.structs import replace

from judge.judging.compare.numbers import distance
from judge.judging.compare.streams import (
    NEWLINE,
    Chunks,
    chunks_match,
    first_difference,
    first_token_difference,
    is_number,
    normalised,
    tokens,
)
from judge.model.problem import Blob, Comparison
from judge.workspace.files.text import CHUNK, clean_bytes, clean_chunks, raw_chunks, size_of

_CONTEXT = 40
_ESCAPES = {"\n": "⏎", "\t": "\\t", "\r": "\\r"}


def describe_difference(output: Blob, answer: Blob, rules: Comparison) -> str:
    is_blank = not any(chunk.strip() for chunk in raw_chunks(output))
    if is_blank and any(chunk.strip() for chunk in clean_chunks(answer)):
        return "nothing was printed"
    only_whitespace = chunks_match(
        raw_chunks(output), clean_chunks(answer), replace(rules, mode="tokens")
    )
    if rules.tolerance is None and rules.mode != "tokens":
        place = _by_line(output, answer, rules, whole_line=only_whitespace)
    else:
        place = _by_token(output, answer, rules)
    kind = "only whitespace differs" if only_whitespace else _kind(output, answer, rules)
    return f"{place}; {kind}" if kind else place


def visible_repr(data: bytes) -> str:
    """Quote bytes for a message, shortened and with escapes: a newline shows as `⏎`."""
    text = data.decode(errors="backslashreplace")
    text = text if len(text) <= 2 * _CONTEXT else text[: 2 * _CONTEXT] + "…"
    visible = (_ESCAPES.get(c) or (c if c.isprintable() else ascii(c)[1:-1]) for c in text)
    return "'" + "".join(visible) + "'"


def _by_line(output: Blob, answer: Blob, rules: Comparison, whole_line: bool) -> str:
    def streams(rules: Comparison) -> tuple[Chunks, Chunks]:
        return normalised(raw_chunks(output), rules), normalised(clean_chunks(answer), rules)

    offset = first_difference(*streams(rules)) or 0
    # Unwrapping keeps every offset, so the lines can be shown as they were.
    as_written = Comparison("lines" if rules.mode == "unwrapped" else rules.mode)
    got, expected = (_Window(each, offset) for each in streams(as_written))
    for ended, other, verb in ((got, expected, "expected"), (expected, got, "got")):
        if not ended.after and other.after.startswith(NEWLINE) and other.after.strip():
            more = other.after.lstrip(NEWLINE)
            line = other.line + len(other.after) - len(more)
            whose = "output" if ended is got else "answer"
            next_line = visible_repr(more.split(NEWLINE)[0])
            return f"line {line}: {verb} {next_line}, but the {whose} has ended"
    if whole_line or got.word() == expected.word() or not (got.word() and expected.word()):
        with_end = rules.mode == "exact" or whole_line
        shown = [visible_repr(each.nearby(with_end)) for each in (expected, got)]
        return f"line {got.line}: expected {shown[0]}, got {shown[1]}"
    place = f"line {got.line}, token {got.token}"
    return f"{place}: expected {visible_repr(expected.word())}, got {visible_repr(got.word())}"


class _Window:
    """The surroundings of one offset in a stream."""

    def __init__(self, chunks: Chunks, offset: int) -> None:
        self.line, self.token = 1, 0
        self.before = self.after = b""
        self._is_cut = False
        for chunk in chunks:
            passed, offset = chunk[:offset], max(0, offset - len(chunk))
            self._advance(passed)
            self.after += chunk[len(passed) :][: 2 * _CONTEXT]
            if len(self.after) >= 2 * _CONTEXT:
                break
        self.token += not self.before[-1:].strip()

    def _advance(self, passed: bytes) -> None:
        if NEWLINE in passed:
            self.line += passed.count(NEWLINE)
            self.token, self.before, self._is_cut = 0, b"", False
            passed = passed.rpartition(NEWLINE)[2]
        continues_a_word = bool(self.before[-1:].strip() and passed[:1].strip())
        self.token += len(passed.split()) - continues_a_word
        self._is_cut = self._is_cut or len(self.before + passed) > _CONTEXT
        self.before = (self.before + passed)[-_CONTEXT:]

    def nearby(self, with_line_end: bool) -> bytes:
        rest, newline, _ = self.after.partition(NEWLINE)
        start = "…".encode() if self._is_cut else b""
        return start + self.before + rest + (newline if with_line_end else b"")

    def word(self) -> bytes:
        return re.split(rb"[ \n]", self.before)[-1] + re.split(rb"[ \n]", self.after)[0]


def _by_token(output: Blob, answer: Blob, rules: Comparison) -> str:
    got, expected = normalised(raw_chunks(output), rules), normalised(clean_chunks(answer), rules)
    index, ours, theirs = first_token_difference(got, expected, rules) or (0, b"", b"")
    line, token = _position(output, rules, index)
    sides = [visible_repr(side) if side else "nothing more" for side in (theirs, ours)]
    text = f"line {line}, token {token}: expected {sides[0]}, got {sides[1]}"
    if rules.tolerance and is_number(theirs) and ours.strip():
        if not is_number(ours):
            return f"{text}, which is not a finite number"
        return f"{text}, off by {float(distance(ours, theirs)):.3g}, more than the tolerance"
    return text


def _position(output: Blob, rules: Comparison, index: int) -> tuple[int, int]:
    """Return the line of the output's token with this index, and its number on that line."""
    line, token = 1, 0
    for each in tokens(raw_chunks(output), "exact" if rules.mode == "exact" else "lines"):
        index -= rules.mode in ("lines", "exact") or each != NEWLINE
        if index < 0:
            break
        line, token = (line + 1, 0) if each == NEWLINE else (line, token + bool(each.strip()))
    return line, token + 1


def _kind(output: Blob, answer: Blob, rules: Comparison) -> str:
    """Name a difference that is easy to overlook, such as letter case or order, or return ""."""
    if chunks_match(raw_chunks(output), clean_chunks(answer), replace(rules, ignore_case=True)):
        return "only letter case differs"
    if max(size_of(output), size_of(answer)) <= CHUNK:
        printed = b"".join(raw_chunks(output))
        if sorted(printed.split()) == sorted(clean_bytes(answer).split()):
            return "only the order differs"
    head, wanted = next(raw_chunks(output), b""), b"".join(islice(clean_chunks(answer), 3))
    for mistyped in (b"\\n", b"/n"):
        if mistyped in head and mistyped not in wanted:
            return f"the output holds a literal {mistyped.decode()} where a newline was meant"
    if head.startswith(codecs.BOM_UTF8):
        return "the output begins with a byte-order mark"
    try:
        codecs.getincrementaldecoder("utf-8")().decode(head)
    except UnicodeError:
        return "the output is not UTF-8"
    return "the output holds terminal escapes" if b"\x1b" in head else ""
