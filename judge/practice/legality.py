"""Tells how sure the judge can be that an input is legal, from all that is known."""

import re
from collections.abc import Iterable

from judge.inputs.notation.description import Description
from judge.inputs.search.doubts import InputDoubts
from judge.inputs.search.sources import InputSources
from judge.judging.prepared_cases import PreparedCase, canonical_input
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import InvalidInput
from judge.model.problem import Blob, Source
from judge.practice.generators import GeneratorCall
from judge.workspace.bare_code import without_comments
from judge.workspace.files.text import clean_bytes, head_of, raw_chunks, size_of

_LARGEST_SAMPLE = 60_000  # in bytes
_CONSTANT = re.compile(r"(?<![\w.])[1-9]\d{0,17}(?![\w.])")
_ANSWER_HEAD = 1000


def start_of(answer: Blob) -> bytes:
    """Return as much of an answer as it takes to tell what kind it is."""
    return head_of(raw_chunks(answer), _ANSWER_HEAD).encode()


class Legality:
    """The doubts about one problem's inputs. `sources` is None if it has no description."""

    def __init__(self, judge: ProblemJudge, solution: Source | None = None) -> None:
        problem, description = judge.problem, judge.programs.description
        self.sources, self._has_library_answers = None, problem.has_library_answers
        if description:
            constants = _constants_in(filter(None, (solution, problem.reference)))
            self.sources = InputSources(description, list(_samples_of(judge)), constants)
        # A validator program has the last word on an input, whatever the description guessed.
        self.is_validated = bool(problem.validators)

    @property
    def marked_lines(self) -> list[str]:
        """The guessed and unread lines that may bear on a described input."""
        return self.sources.description.doubts if self.sources and not self.is_validated else []

    def doubts(self, data: bytes, answer: bytes | None, call: GeneratorCall | None) -> InputDoubts:
        """Return the doubts about an input. There are none if it stems from a program's `call`."""
        if not (self.sources and self.marked_lines) or (call and not call.is_described):
            return InputDoubts()
        doubts = self.sources.doubter.doubts(data, answer)
        # Only with a library's answers is such an input set aside, and so ranked after all others.
        return doubts if self._has_library_answers else doubts._replace(is_unlike_samples=False)

    def lines_bearing_on(self, case: PreparedCase) -> tuple[str, ...]:
        """Return the guessed and unread lines that may forbid an input that the user gave."""
        answer = start_of(case.answer) if case.answer else None
        return self.doubts(b"".join(case.input_chunks()), answer, None).lines

    def description_to_shrink_by(self, call: GeneratorCall, data: bytes) -> Description | None:
        # Editing by guessed rules would make a generator program's certain failure only possible.
        if not self.sources or (self.marked_lines and not call.is_described):
            return None
        try:
            return self.sources.tightest_description(data, may_narrow=not self.is_validated)
        except InvalidInput:  # A generator program's input need not fit a guessed layout.
            return self.sources.description


def _samples_of(judge: ProblemJudge) -> Iterable[tuple[bytes, bytes]]:
    for case in judge.checks.samples:
        if size_of(case.input) <= _LARGEST_SAMPLE:
            answer = start_of(case.answer) if case.answer else b""
            try:
                yield clean_bytes(canonical_input(judge.problem, case)), answer
            except InvalidInput:  # Judging the case says what is wrong with it.
                continue


def _constants_in(sources: Iterable[Source]) -> list[int]:
    """Return the numbers that programs compare with, less those that small inputs hold anyway."""
    texts = (without_comments(source.text) for source in sources)
    return sorted({int(each) for text in texts for each in _CONSTANT.findall(text)} - {1, 2, 3, 4})
