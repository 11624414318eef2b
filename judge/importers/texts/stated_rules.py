"""Finds what a statement says about judging: an allowed error, and several right answers."""

import itertools
import re
import unicodedata

from judge.importers.texts.site_problem import SiteProblem

_MENTION = re.compile(r"오차|\berror\b", re.I)
_ALLOWING = re.compile("허용|정답|인정|맞[는은]|at most|within|exceed|less than|accept|correct")
_BOUND = re.compile(
    # A copied superscript loses its height, so that 10 to the -6 arrives as `10-6`.
    r"(?<![\d.])(?:(?P<factor>\d(?:\.\d{1,3})?) ?(?:[×*·]|\\times|\\cdot) ?)?"
    r"10[\s^{(]{0,4}-\s?(?P<power>\d\d?)(?!\d)"
    r"|(?<![\d.])(?P<plain>\d(?:\.\d{1,3})?e-\d\d?|0\.\d{1,20})(?![\d%])"
)
_REACH = 60  # characters on each side of the word
_MOST_MENTIONS = 50


def carry_rules(problem: SiteProblem) -> None:
    """Sets the rules that the statement gives for printed answers, each with a note."""
    carry_tolerance(problem, problem.statement)


def carry_tolerance(problem: SiteProblem, text: str) -> bool:
    """Sets the tolerance, with a note, if the text states one."""
    for mention in itertools.islice(_MENTION.finditer(text), _MOST_MENTIONS):
        before, after = (
            unicodedata.normalize("NFKC", part).replace("\u2212", "-").lower()
            for part in (
                text[max(mention.start() - _REACH, 0) : mention.start()],
                text[mention.start() : mention.end() + _REACH],
            )
        )
        before, after = re.split(r"\.\s", before)[-1], re.split(r"\.\s", after)[0]
        bound = _BOUND.search(after) or _BOUND.search(before)
        if bound and _ALLOWING.search(before + after):
            size = float(bound["plain"] or f"{bound['factor'] or 1}e-{bound['power']}")
            _set(problem, size, before + after)
            return True
    return False


def _set(problem: SiteProblem, size: float, sentence: str) -> None:
    words = {"absolute": "절대|absolute", "relative": "상대|relative"}
    kinds = [kind for kind in words if re.search(words[kind], sentence)] or ["absolute"]
    problem.rules["tolerance"] = size if len(kinds) == 2 else {kinds[0]: size}
    problem.notes.append(f"numbers may be off by {size:g} ({' or '.join(kinds)}), as the page says")
