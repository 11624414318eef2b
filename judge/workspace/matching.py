"""Finds the problem that a solution's path names."""

import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import PurePath

from judge.model.problem import Problem
from judge.workspace.contributed import LIBRARY_FOLDER
from judge.workspace.files.names import folded

_NUMBERED_TITLE = re.compile(r"[1-9][0-9]{3,5}\. ")  # as BaekjoonHub names a folder


class PathMatcher:
    """Matches the words of a path against the ids, aliases and titles of problems."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        self._problems = {problem.id: problem for problem in problems}
        self._names = [
            (problem.id, words)
            for problem in problems
            for name in (problem.id, *problem.aliases, problem.title)
            if (words := _words(name))
        ]

    def candidates(self, path: PurePath) -> list[str]:
        """Return the ids that the path may mean: one, several if it is ambiguous, or none."""
        if owner := self.folder_of(path):
            return [owner]
        parts = [*path.parent.parts, path.stem]
        named = [ids for part in reversed(parts) if (ids := self._named_in(_words(part)))]
        if not named:
            return []
        # The nearest part decides; the folders above it only break a tie.
        found = named[0]
        for outer in named[1:]:
            found = (found & outer) or found
        return sorted(key for key in found if not self._is_namesake(parts, key))

    def folder_of(self, path: PurePath) -> str | None:
        """Return the id of the problem whose solutions/<id>/ or library/ the path lies in."""
        pairs = list(pairwise(path.parent.parts))
        if path.parent.name == LIBRARY_FOLDER:
            pairs.append(("solutions", path.parent.parent.name))
        return next((b for a, b in pairs if a == "solutions" and b in self._problems), None)

    def _is_namesake(self, parts: Sequence[str], key: str) -> bool:
        """Whether the path has this problem's title under another number, as `1234. Title`."""
        problem = self._problems[key]
        numbers = [name for name in (key, *problem.aliases) if name.isdigit()]
        own = PathMatcher([Problem(key, "", tuple(numbers))])
        if not numbers or any(own._named_in(_words(part)) for part in parts):
            return False
        numbered = (part for part in parts if _NUMBERED_TITLE.match(folded(part)))
        return any(key in self._named_in(_words(part)) for part in numbered)

    def _named_in(self, words: list[str]) -> set[str]:
        spans = [
            (problem_id, start, end)
            for problem_id, name in self._names
            for start in range(len(words))
            if (end := _end_of(name, words, start))
        ]
        # A name inside a longer one does not count: `sum` in `range-sum`.
        places: dict[str, set[int]] = {}
        for problem_id, start, end in spans:
            if not any(s <= start and end <= e and e - s > end - start for _, s, e in spans):
                places.setdefault(problem_id, set()).add(start)
        # Of two problems with one title, `42839. 소수 찾기` names the one with that number too.
        return {key for key, own in places.items() if not any(own < p for p in places.values())}


def _words(text: str) -> list[str]:
    """Split into runs of digits, Latin letters or other letters: `BOJ13460_구슬` has three."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    return re.findall(r"[0-9]+|[a-z]+|[^\W_a-z0-9]+", folded(spaced))


def _end_of(name: list[str], words: list[str], start: int) -> int | None:
    """Return where `name` ends if it begins at words[start]. A title's spaces may be missing."""
    rest = "".join(name)
    for end, word in enumerate(words[start:], start + 1):
        splits_a_number = word.isdigit() and word not in name
        if splits_a_number or not rest.startswith(word):
            return None
        rest = rest[len(word) :]
        if not rest:
            return end
    return None
