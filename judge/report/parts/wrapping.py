"""Wraps prose to the screen, without breaking what a reader would copy or search for."""

import re
from collections.abc import Iterator, Sequence

from judge.report.parts.terminal import WIDTH, indented, one_line, shortened, visible, width_of

_GLUE = "\0"  # A space that is never broken. `visible` leaves no such character in users' text.
# Code in backticks, a quoted value, and a command that ends a sentence after a colon.
_UNBROKEN = re.compile(
    r"`[^`]{,70}`|`npm [^`]*`|(?<!\w)'[^']{,60}'(?!\w)|(?<=: )(?:judge|make) [a-zC-]+ .*"
)
_CLAUSE_END = re.compile(r"(?<=[.,:;?]) ")
_QUOTED_SOURCE = re.compile(r" *\d* \|| *[~^]+$")
_SHORT_CLAUSE = 44
_LONGEST_WORD = 200  # Past this, a word is data and not a path or an address.


def wrapped(text: str, width: int = WIDTH, hang: int = 0, keep: Sequence[str] = ()) -> str:
    """Wrap each line of safe text, indenting its later parts by `hang`. `keep` stays whole."""
    return "\n".join(part for line in text.split("\n") for part in _parts(line, width, hang, keep))


def prose(*lines: str) -> str:
    """Make each sentence safe, and wrap it with a hanging indent."""
    return wrapped("\n".join(map(one_line, lines)), hang=2)


def indented_prose(lines: Sequence[str]) -> str:
    return wrapped(indented(visible("\n".join(lines))), hang=2)


def notes_view(notices: Sequence[str], keep: Sequence[str] = ()) -> str:
    return wrapped("\n".join(f"Note: {one_line(each)}." for each in notices), hang=6, keep=keep)


def message_view(message: str) -> str:
    """Indent a compiler's safe text. Quoted source is cut, as wrapping would move its pointer."""
    lines = indented(message).split("\n")
    cut = (shortened(line, WIDTH) if _QUOTED_SOURCE.match(line) else line for line in lines)
    return wrapped("\n".join(cut), hang=2)


def _parts(line: str, width: int, hang: int, keep: Sequence[str]) -> Iterator[str]:
    if width_of(line) <= width:
        yield line
        return
    body = line.lstrip(" ")
    margin = line[: len(line) - len(body)]
    for phrase in map(one_line, keep):
        body = body.replace(phrase, phrase.replace(" ", _GLUE))
    body = _UNBROKEN.sub(lambda match: match[0].replace(" ", _GLUE), body)
    first, *rest = _pieces(body, max(width - len(margin) - hang, 8))
    current = margin + first
    for piece in rest:
        if width_of(current) + 1 + width_of(piece) <= width:
            current += f" {piece}"
        elif piece:
            yield current.rstrip()
            current = margin + " " * hang + piece
    yield current


def _pieces(text: str, room: int) -> Iterator[str]:
    """Yield what stays on one line: a short clause, or a word of a longer one."""
    for clause in _CLAUSE_END.split(text):
        is_short = width_of(clause.replace(_GLUE, " ")) <= min(room, _SHORT_CLAUSE)
        for word in [clause] if is_short else clause.split(" "):
            if len(word) > _LONGEST_WORD and "/" not in word and _GLUE not in word:
                step = room if word.isascii() else room // 2
                yield from (word[start : start + step] for start in range(0, len(word), step))
            else:
                yield word.replace(_GLUE, " ")
