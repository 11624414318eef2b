"""Restores formulas that a browser copied in pieces, so that a statement's bounds can be read."""

import re
import unicodedata
from collections.abc import Sequence

# Copied KaTeX has each superscript or subscript on its own line, and a blank one after a subscript.
_SCRIPT = re.compile(r" \n([^\n]{1,30})\n(\n?) ")
_ITALIC = re.compile("[\U0001d400-\U0001d7ffℎ]")
_UNDRAWN = re.compile(r"[\s_^{}\u0338\ue020\u2061-\u2064]")
_MOST_LINES = 3000
_MOST_TOKENS = 80
_LONGEST_TOKEN = 12
_FLAT_POWER = re.compile(r"((?:[≤<⋅·×]|exceed|at most) ?[-−]?10|[-−]10(?=\d+ ?≤))([3-9]|1[0-8])\b")
_FLAT_ERROR = re.compile(r"\b10 ?− ?(\d\d?)\b")


def is_doubled(text: str) -> bool:
    """Tell whether a copy holds the formulas' hidden MathML too, which has italic letters."""
    return _ITALIC.search(text) is not None


def katex_copy_length(lines: Sequence[str], start: int) -> int:
    """Count the lines from `start` that are a formula's hidden copy, which has a symbol a line."""
    window = [_symbols(line[:200]) for line in lines[start : start + 2 * _MOST_TOKENS]]
    spelled, count = "", 0
    for index, token in enumerate(lines[start : start + _MOST_TOKENS], 1):
        if not token or (" " in token and token.strip()) or len(token) > _LONGEST_TOKEN:
            break
        spelled += window[index - 1]
        if not spelled and token != "{":
            break
        # A fraction is drawn from the bottom up.
        if spelled and sorted("".join(window[index:])[: len(spelled)]) == sorted(spelled):
            count = index
    return count


def from_katex(text: str) -> str:
    """Drop each formula's first copy, if it has two, and rejoin the lines that split it."""
    text = text.replace("\n\ue020\n=", "≠")  # KaTeX draws the stroke apart.
    for _ in range(2):  # A superscript may have one of its own.
        text = _SCRIPT.sub(lambda found: ("_" if found[2] else "^") + _grouped(found[1]), text)
    if is_doubled(text) and text.count("\n") < _MOST_LINES:
        lines, kept, index = text.split("\n"), [], 0
        while index < len(lines):
            index += katex_copy_length(lines, index)
            kept.append(lines[index])
            index += 1
        text = "\n".join(kept)
    return text.replace(" \n", " ").replace("∣", "|")


def from_mathjax(text: str) -> str:
    """Drop the second copy of each formula, which has a line per symbol, and rejoin sentences."""
    # NFKC turns 𝑛 into n, but it would also flatten a power such as 10⁵.
    plain = _ITALIC.sub(lambda x: unicodedata.normalize("NFKC", x[0]), text)
    lines, kept, index = plain.split("\n"), [], 0
    while index < len(lines):
        line = lines[index]
        tokens = _second_copy(line, lines[index + 1 : index + _MOST_TOKENS])
        if tokens:
            formula = re.sub(r"(?<=\d)\n(?=−?\n?\d)", "^", "\n".join(tokens)).replace("\n", "")
            line = line.removesuffix("".join(tokens)) + formula
        kept.append(line)
        index += 1 + len(tokens)
    return re.sub(r"(?<=\S)\n(?=[ ),.;:]|-th)", "", "\n".join(kept))


def with_powers(text: str, notes: list[str]) -> str:
    """Read a bound such as 105 as the power of ten that it was before copying flattened it."""
    text, count = _FLAT_POWER.subn(lambda found: f"{found[1]}^{_grouped(found[2])}", text)
    if count:
        notes.append("copying flattens powers, so a bound such as 105 was read as 10^5")
    return _FLAT_ERROR.sub(r"10^{-\1}", text)


def _second_copy(line: str, below: list[str]) -> list[str]:
    """Return the lines below that repeat the end of this one: `n`, `+`, `1` after `is n+1`."""
    spelled, count = "", 0
    for index, token in enumerate(below, 1):
        if not token or " " in token or len(token) > _LONGEST_TOKEN:
            break
        spelled += token
        count = index if line.endswith(spelled) else count
    return below[:count]


def _symbols(text: str) -> str:
    return _UNDRAWN.sub("", unicodedata.normalize("NFKD", text))


def _grouped(tex_script: str) -> str:
    return tex_script if len(tex_script) == 1 else f"{{{tex_script}}}"
