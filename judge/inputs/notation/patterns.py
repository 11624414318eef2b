"""Alphabets, and regular expressions of a subset that matches in linear time."""

import functools
import random
import re
import string
from typing import NamedTuple

_MOST_STATES = 2000
_DEEPEST = 20
_PRINTABLE = "".join(map(chr, range(33, 127)))
_CLASSES = {"d": string.digits, "w": string.ascii_letters + string.digits + "_", "s": " "}
_ALPHABET_RANGE = re.compile("[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]|[가-힣]-[가-힣]|^[ !]-~$")
_CLASS_ITEM = re.compile(r"(\\\W|[^\\])-(\\\W|[^\\])|(\\?.)")
_REPEATS = {"?": (0, 1), "*": (0, None), "+": (1, None)}
_TOKEN = re.compile(r"\[\^?(?:\\.|[^\]\\])+\]|\\.|\{(?:\d{1,9}(?:,\d{0,9})?|,\d{1,9})\}|\(\?:|.")


@functools.cache
def letters_of(alphabet: str) -> str:
    """Expand the ranges of an alphabet such as "a-z0-9". In "+-/", the dash is itself."""
    letters = _ALPHABET_RANGE.sub(lambda ends: _between(ends[0][0], ends[0][2]), alphabet)
    return "".join(dict.fromkeys(letters))


def _between(first: str, last: str) -> str:
    """Return the letters of a range. One that runs backwards, as in `[+-*]`, is three letters."""
    return "".join(map(chr, range(ord(first), ord(last) + 1))) or f"{first}-{last}"


class _Piece(NamedTuple):
    """One of some letters, or one of some sequences of pieces, repeated."""

    options: "str | list[list[_Piece]]"
    least: int = 1
    most: int | None = 1


class Pattern:
    """Letters, classes, groups, `|` and repeats. Raises ValueError for anything else."""

    def __init__(self, text: str) -> None:
        self._text = text
        tokens = _TOKEN.findall(text.removeprefix("^"))[::-1]
        tokens = tokens[1:] if tokens[:1] == ["$"] else tokens
        self._root = _Piece(_alternatives(tokens, 0))
        if tokens:
            raise ValueError("the pattern has a ) too many")
        # A state is the letters that it takes, if any, and the states that follow it.
        self._states: list[tuple[str, list[int]]] = [("", [])]
        self._start = self._reach([self._compile(self._root, 0)])
        self._step = functools.lru_cache(10_000)(self._advance)

    def __repr__(self) -> str:
        return f"pattern({self._text!r})"

    def matches(self, text: str) -> bool:
        return 0 in functools.reduce(self._step, text, self._start)

    def draw(self, rng: random.Random, length: int) -> str:
        """Return a matching text, in which each repeat adds at most `length` turns."""
        room = 2 * length + _MOST_STATES  # Nested repeats would multiply.

        def drawn(piece: _Piece) -> str:
            nonlocal room
            spare = length if piece.most is None else min(length, piece.most - piece.least)
            turns = piece.least + rng.randint(0, max(0, min(spare, room)))
            room -= turns
            if isinstance(piece.options, str):
                return "".join(rng.choices(piece.options, k=turns))
            return "".join(drawn(p) for _ in range(turns) for p in rng.choice(piece.options))

        return drawn(self._root)

    def _compile(self, piece: _Piece, after: int) -> int:
        """Add the states of a piece that leads to `after`, and return its first."""
        start = after
        if piece.most is None:
            start = self._add("", [after])
            self._states[start][1].append(self._once(piece, start))
        for _ in range((piece.most or piece.least) - piece.least):
            start = self._add("", [self._once(piece, start), after])
        for _ in range(piece.least):
            start = self._once(piece, start)
        return start

    def _once(self, piece: _Piece, after: int) -> int:
        if isinstance(piece.options, str):
            return self._add(piece.options, [after])
        starts = [
            functools.reduce(lambda state, each: self._compile(each, state), option[::-1], after)
            for option in piece.options
        ]
        return self._add("", starts)

    def _add(self, letters: str, following: list[int]) -> int:
        if len(self._states) > _MOST_STATES:
            limit = f"the limit of {_MOST_STATES:,} states"
            raise ValueError(f"the pattern passes {limit}; use + or *, with a rule about len()")
        self._states.append((letters, following))
        return len(self._states) - 1

    def _advance(self, states: frozenset[int], letter: str) -> frozenset[int]:
        return self._reach([self._states[s][1][0] for s in states if letter in self._states[s][0]])

    def _reach(self, pending: list[int]) -> frozenset[int]:
        reached = set()
        while pending:
            if (state := pending.pop()) not in reached:
                reached.add(state)
                pending += [] if self._states[state][0] else self._states[state][1]
        return frozenset(reached)


def _alternatives(tokens: list[str], depth: int) -> list[list[_Piece]]:
    if depth > _DEEPEST:
        raise ValueError(f"the pattern nests deeper than the limit of {_DEEPEST} levels")
    options: list[list[_Piece]] = [[]]
    while tokens and tokens[-1] != ")":
        token, sequence = tokens.pop(), options[-1]
        if token == "|":
            options.append([])
        elif token in ("(", "(?:"):
            sequence.append(_Piece(_alternatives(tokens, depth + 1)))
            if not tokens:
                raise ValueError("the pattern has a ( that is never closed")
            tokens.pop()
        elif token in _REPEATS or (token[0] == "{" and len(token) > 1):
            ends = token[1:-1].split(",")
            least, most = _REPEATS.get(token) or (
                int(ends[0] or 0),
                int(ends[-1]) if ends[-1] else None,
            )
            if not sequence or sequence[-1][1:] != (1, 1) or (most is not None and most < least):
                raise ValueError(f"the pattern's {token} has nothing that it can repeat")
            sequence[-1] = _Piece(sequence[-1].options, least, most)
        else:
            sequence.append(_Piece(_letters(token)))
    return options


def _letters(token: str) -> str:
    """Return the letters that a class, a dot, an escape or a plain letter takes."""
    if token == "[" or token.startswith("[[:"):
        raise ValueError(f"a pattern cannot hold {token} here")
    if token[0] != "[":
        return _PRINTABLE if token == "." else _unescaped(token)
    is_negated = token[1] == "^" and len(token) > 3
    letters = "".join(
        _unescaped(single) if single else _between(first[-1], last[-1])
        for first, last, single in _CLASS_ITEM.findall(token[1 + is_negated : -1])
    )
    letters = "".join(c for c in _PRINTABLE if c not in letters) if is_negated else letters
    if not letters:
        raise ValueError(f"the pattern's {token} matches nothing")
    return letters


def _unescaped(token: str) -> str:
    if token[1:].isalnum() and token[1:] not in _CLASSES:
        raise ValueError(f"a pattern cannot hold {token} here")
    return _CLASSES.get(token[1:], token[-1])
