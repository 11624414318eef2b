"""Text in each encoding that users save, including those that charset-normalizer alone misreads."""

import pytest

from judge.model.problem import Blob
from judge.workspace.files.text import decode, encoding_note

SOURCE = "def solution(numbers):\n    total = sum(numbers)  # {}\n    return total\n"
NUMBERS = "".join(f"{n} {n * n}\n" for n in range(2000))
KOREAN = {
    "statement": "첫째 줄에 정수 N이 주어진다. (1 ≤ N ≤ 100)\n둘째 줄에 합을 출력한다.\n" * 80,
    "word": "사이에\n",
    "one-word comment": SOURCE.format("합"),
    "one word in a long case": f"{NUMBERS}불가능\n{NUMBERS}",
    "beside Latin letters": "x값 a a\nxb값aa 1\n",
    "common and rare syllables": "x1똠\nxaa값\n",
    "only a symbol": "1 ≤ N ≤ 100\n",
    "only a symbol in a comment": SOURCE.format("a × b"),
    "only symbols": "■□■\n",
    "Hanja beside Latin letters": "3\nab申cd\nefg\n",
}
WESTERN = {
    "statement": "Don’t print the “empty” line – it isn’t needed.\n" * 80,
    "word": "señales\n",
    "one-word comment": SOURCE.format("café"),
    "one word in a long case": f"{NUMBERS}naïve\n{NUMBERS}",
    "apostrophe": SOURCE.format("don’t do it"),
    "only a symbol": "5 €\n",
}
ASCII = {"one character": "?", "case": "1 2\n", "long case": NUMBERS}
EVERY_TEXT = {
    f"{kind} {name}": text
    for kind, texts in (("Korean", KOREAN), ("Western", WESTERN), ("ASCII", ASCII))
    for name, text in texts.items()
}


@pytest.mark.parametrize("text", KOREAN.values(), ids=KOREAN)
def test_cp949_is_read_with_a_note(text):
    assert decode(text.encode("cp949")) == text
    assert "1.in was read as CP949" in encoding_note(Blob("1.in", text.encode("cp949")))


@pytest.mark.parametrize("text", WESTERN.values(), ids=WESTERN)
def test_cp1252_is_read_with_a_note(text):
    assert decode(text.encode("cp1252")) == text
    assert "1.in was read as CP1252" in encoding_note(Blob("1.in", text.encode("cp1252")))


@pytest.mark.parametrize("text", EVERY_TEXT.values(), ids=EVERY_TEXT)
def test_unicode_with_a_byte_order_mark_needs_no_note(text):
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
        saved = f"\ufeff{text}".encode(encoding)
        assert (decode(saved), encoding_note(Blob(data=saved))) == (text, ""), encoding


@pytest.mark.parametrize("text", EVERY_TEXT.values(), ids=EVERY_TEXT)
def test_unicode_without_a_byte_order_mark(text):
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-be"):
        assert decode(text.encode(encoding)) == text, encoding


@pytest.mark.parametrize("text", ASCII.values(), ids=ASCII)
def test_utf_32_le_without_a_byte_order_mark(text):
    assert decode(text.encode("utf-32-le")) == text


def test_a_stray_zero_byte_stays():
    assert decode(b"1 2 3\n\0") == "1 2 3\n\0"


def test_bytes_that_are_no_text_are_kept_with_a_note():
    assert decode(b"x \x90 \xff\n") == "x \x90 \xff\n"
    assert "read as LATIN-1" in encoding_note(Blob(data=b"x \x90 \xff\n"))
