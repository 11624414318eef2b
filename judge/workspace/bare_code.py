"""A program's text without its comments, found by one pattern that roughly fits every language."""

import re

from judge.model.problem import Source

_COMMENT = re.compile(
    r'#(?! ?define).*|(?:^|(?<=[;{}]))[ \t]{0,80}//.*|/\*[^\0]{0,5000}?\*/|"""[^\0]{0,5000}?"""',
    re.M,
)
_LONGEST = 100_000


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text[:_LONGEST])


def bare_code(source: Source) -> str:
    """Return what a copy of a solution shares with it: all but comments and spacing."""
    return "".join(without_comments(source.text).split())
