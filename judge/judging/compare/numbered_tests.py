"""Finds the first test that differs, where each test's answer begins with `#1`, `#2` and so on."""

import re
from itertools import pairwise

from judge.judging.compare.streams import outputs_match
from judge.model.problem import MB, Blob, Comparison
from judge.model.result import FailedTest, Previews
from judge.workspace.files.text import clean_bytes, clean_chunks, head_of, raw_chunks, size_of

_HEADING = re.compile(rb"^(?:Case )?#(\d{1,9})(?!\d)", re.M)
_LARGEST_BYTES = 8 * MB  # Both texts are held in memory.


def first_failed_test(
    output: Blob, answer: Blob, rules: Comparison, preview_bytes: int
) -> FailedTest | None:
    """Return the first test whose part of a wrong output differs, or None with no such parts."""
    if not _HEADING.match(next(filter(None, clean_chunks(answer)), b"")):
        return None
    if max(size_of(output), size_of(answer)) > _LARGEST_BYTES:
        return None
    if len(wanted := answers_by_test(answer)) < 2:
        return None
    printed = _cut_like(b"".join(raw_chunks(output)), wanted)
    for number, (got, expected) in enumerate(zip(printed, wanted, strict=True), 1):
        # A blank line after a test counts, and would be trimmed were the test the last.
        end = b"end\n" if number < len(wanted) else b""
        if not outputs_match(Blob(data=_ended(got) + end), Blob(data=expected + end), rules):
            texts = (head_of([each], preview_bytes) for each in (expected, got))
            own_lines = b"".join(got.splitlines(keepends=True)[: expected.count(b"\n")])
            has_extra = outputs_match(Blob(data=own_lines), Blob(data=expected), rules)
            return FailedTest(number, len(wanted), Previews("", *texts), has_extra)
    return None


def answers_by_test(answer: Blob) -> list[bytes]:
    """Return each test's part of an answer, or [] unless the headings count up from 1."""
    text = clean_bytes(answer)
    headings = list(_HEADING.finditer(text))
    if [int(each[1]) for each in headings] != list(range(1, len(headings) + 1)):
        return []
    return [text[a:b] for a, b in pairwise([*(each.start() for each in headings), len(text)])]


def as_only_test(answer: bytes) -> bytes:
    """Renumber one test's answer: `#3 42` gives `#1 42`."""
    return re.sub(rb"\d+", b"1", answer, count=1)


def _cut_like(output: bytes, answers: list[bytes]) -> list[bytes]:
    """Cut an output at each test's heading, or where that is missing, after the answer's lines."""
    headings: dict[int, list[int]] = {}
    for heading in _HEADING.finditer(output):
        headings.setdefault(int(heading[1]), []).append(heading.start())
    cuts = [0]
    for number, before in enumerate(answers[:-1], 2):
        cut = next((start for start in headings.get(number, ()) if start >= cuts[-1]), None)
        if cut is None:
            cut = cuts[-1]
            for _ in range(before.count(b"\n")):
                cut = output.find(b"\n", cut) + 1 or len(output)
        cuts.append(cut)
    return [output[a:b] for a, b in pairwise([*cuts, len(output)])]


def _ended(text: bytes) -> bytes:
    return text if text.endswith(b"\n") or not text else text + b"\n"
