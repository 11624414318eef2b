"""Names the line on which a slow run spends its time, and the well-known trap that it is in."""

import re
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from judge.diagnosis.profiles import Sample
from judge.languages.program import Program
from judge.model.result import Finding
from judge.workspace.outline import parse, tokens

_LEAST_SAMPLES = 8
_LEAST_SHARE = 0.1
# A trap must fill this much of its line's time, and of the whole profile's.
_TRAP_SHARE_OF_LINE, _TRAP_SHARE = 0.5, 0.25


class _Trap(Struct, frozen=True):
    details: str  # a pattern for the samples that show it
    advice: str
    word: str = ""  # a token that the line must hold


_TRAPS = {
    "python": (
        _Trap("in-list", "`in` searches a list item by item, so use a set"),
        _Trap("pop-front", "`pop(0)` moves the whole list, so use a deque's `popleft`"),
        _Trap("insert-front", "`insert(0, …)` moves the whole list, so use a deque's `appendleft`"),
        _Trap("builtin-input", "`input()` is slow for many lines, so use `sys.stdin.readline`"),
    ),
    "cpp": (
        _Trap(r"::flush\(", "`endl` flushes the output every time, so write '\\n'", "endl"),
        _Trap(
            r"(getc|stdio_sync_filebuf).*istream",
            "`cin` is slow while in step with stdio, so call `ios::sync_with_stdio(false)` first",
            "cin",
        ),
    ),
    "java": (
        _Trap(r"java\.util\.Scanner\.", "`Scanner` is slow, so use a `BufferedReader`"),
        _Trap(
            r"java\.io\.PrintStream\.print",
            "`System.out` writes at every call, so gather the output in a `StringBuilder`",
            "out",
        ),
        _Trap(
            r"java\.lang\.StringBuilder\.\S+$",
            "`+=` copies the whole string every time, so use a `StringBuilder`",
            "String +=",
        ),
    ),
    "javascript": (
        _Trap("long-shift", "`shift()` moves the whole array, so keep an index to its front"),
        _Trap(
            "node:internal/console",
            "`console.log` writes at every call, so join the lines and print once",
            "log",
        ),
    ),
}


def hot_line(program: Program, samples: Sequence[Sample]) -> Finding | None:
    """Return the busiest line, unless the profile is too short or too flat to have one."""
    weights: dict[int, float] = defaultdict(float)
    for sample in samples:
        weights[sample.line] += sample.weight
    total = sum(weights.values())
    line = max(weights, key=weights.__getitem__, default=0)
    if not line or total < _LEAST_SAMPLES or weights[line] < _LEAST_SHARE * total:
        return None
    message = f"this line took {weights[line] / total:.0%} of the profiled time"
    least = max(_TRAP_SHARE_OF_LINE * weights[line], _TRAP_SHARE * total)
    for trap in _TRAPS.get(program.language.driver, ()):
        shown = (s.weight for s in samples if s.line == line and re.search(trap.details, s.details))
        if sum(shown) >= least and (not trap.word or trap.word in _words_on(program, line)):
            return Finding("hot-line", line, f"{message}: {trap.advice}")
    return Finding("hot-line", line, message)


def _words_on(program: Program, line: int) -> set[str]:
    """Return a line's tokens, and `TYPE +=` if it adds to a variable that is declared so."""
    driver, text = program.language.driver, program.source.text
    words = tokens(parse(driver, "".join(text.split("\n")[line - 1 : line])))
    added_to = {name for name, sign in zip(words, words[1:], strict=False) if sign == "+="}
    every = tokens(parse(driver, text))
    declared = zip(every, every[1:], strict=False)
    return {*words, *(f"{kind} +=" for kind, name in declared if name in added_to)}
