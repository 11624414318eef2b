"""Gets an answer from solutions by different authors, which check each other and the input."""

import math
import os
import re
from collections.abc import Callable
from typing import NamedTuple

from judge.execution.worker import Worker
from judge.model.errors import Disputed, ReferenceFailed
from judge.model.problem import NODES, Blob, Problem, Source

MOST_AUTHORS = 3
LONE_AUTHOR_DOUBT = "only one contributed solution gave the answer, and it can be wrong"
_REPLY_DOUBT = "the expected answer comes only from a chat assistant's reference"
_UNTRIED_DOUBT = "the problem has no sample to try the library's solutions on; import its page"
_SMALL_BYTES = 4000  # An accepted solution that does not end on a smaller input probably hangs.

Ask = Callable[[Worker, Source, str | bytes], Blob]
# Takes the input, an output and an answer, and returns how the two differ.
Compare = Callable[[Worker, str | bytes, Blob, Blob], str | None]


class Answer(NamedTuple):
    text: Blob
    authors: int  # how many solutions gave it


class Authors:
    """The solutions that answer a problem's inputs: its one reference, or a few of a library's."""

    def __init__(self, problem: Problem, ask: Ask, compare: Compare) -> None:
        self._problem, self._ask, self._compare = problem, ask, compare
        # `SampleChecks` replaces these with the library's solutions that pass the samples.
        self.solutions = [problem.reference] if problem.reference else []
        self.have_passed_a_sample = False
        self._too_large: dict[str, float] = {}  # by author, the smallest input it was too slow for

    def answer(self, worker: Worker, stdin: str | bytes) -> Answer:
        """Return the answer that all give. Raises ReferenceFailed, or its kind Disputed."""
        answers: list[tuple[Source, Blob]] = []
        size = len(stdin) if isinstance(stdin, bytes) else os.path.getsize(stdin)
        try:
            self._gather(worker, stdin, size, answers)
            (first, answer), *others = answers
            differing = [s for s, other in others if self._compare(worker, stdin, other, answer)]
            if differing and not self._problem.lacks_checker:
                cause = f"the solutions of {first.author} and {differing[0].author} disagree"
                raise Disputed(cause, cause)
            if self._is_impossible(answer):
                cause = f"the solution of {first.author} gives a result that the site cannot expect"
                raise Disputed(cause, cause)
            del answers[0]
            return Answer(answer, 1 + len(others) - len(differing))
        finally:
            for _, unused in answers:
                if unused.path:  # Large answers would pile up round by round.
                    os.unlink(unused.path)

    def doubt(self, count: int) -> str:
        """Return why an answer that this many solutions gave may be wrong, or "" if it is sure."""
        problem = self._problem
        if not (count and problem.reference):
            return ""
        if not problem.has_library_answers:
            return _REPLY_DOUBT if count == 1 and problem.reference.is_from_reply else ""
        if count == 1:
            return LONE_AUTHOR_DOUBT
        return "" if self.have_passed_a_sample else _UNTRIED_DOUBT

    def _is_impossible(self, answer: Blob) -> bool:
        """Whether no test of the site's can have this result: infinity, or too large a number."""
        function, text = self._problem.function, (answer.data or b"").strip()
        if not (function and function.returns and self._problem.has_library_answers):
            return False
        if re.fullmatch(rb"-?[0-9]{10,}", text):
            is_int = function.declaration("java").startswith("int ")
            return is_int and (len(text) > 11 or not -(2**31) <= int(text) < 2**31)
        may_be_null = any(each.type.base in NODES for each in function.parameters)
        return text in (b"Infinity", b"-Infinity", b"NaN") or (text == b"null" and not may_be_null)

    def _gather(
        self, worker: Worker, stdin: str | bytes, size: int, answers: list[tuple[Source, Blob]]
    ) -> None:
        """Add each author's answer. One that is merely slow is passed over while others answer.

        A search asks only one about a large or validated input, and all of them once it fails.
        """
        may_be_slow = size > _SMALL_BYTES or bool(self._problem.validators)
        able = [s for s in self.solutions if size < self._too_large.get(s.author, math.inf)]
        asked = (worker.is_searching and able) or self.solutions
        for source in asked:
            if answers and worker.is_searching and may_be_slow:
                return
            try:
                answers.append((source, self._ask(worker, source, stdin)))
            except ReferenceFailed as error:
                if not error.is_too_slow and self.solutions[1:]:
                    raise Disputed(str(error), error.cause) from None
                is_last = source is asked[-1] and not answers
                if is_last or not (may_be_slow or source.is_from_reply):
                    raise
                self._too_large[source.author] = min(size, self._too_large.get(source.author, size))
