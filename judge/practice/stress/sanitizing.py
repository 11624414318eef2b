"""Gives a share of a search's rounds to the sanitizers."""

import itertools

from judge.diagnosis.sanitizers import Sanitizer
from judge.execution.worker import Worker
from judge.judging.prepared_cases import PreparedCase
from judge.model.result import Finding
from judge.workspace.text import size_of

# The first rounds find most failures, and should not wait for a second build.
_FIRST_ROUND, _EVERY = 16, 5
_MOST_BYTES = 100_000


class SanitizedRounds:
    """Looks for undefined behaviour on inputs that the solution passed, until it finds some."""

    def __init__(self, sanitizer: Sanitizer) -> None:
        self.sanitizer = sanitizer
        self.findings: list[Finding] = []
        self.input = b""  # that showed them
        self._passed = itertools.count(1)

    def consider(self, worker: Worker, case: PreparedCase) -> None:
        passed = next(self._passed)
        is_due = passed >= _FIRST_ROUND and not (passed - _FIRST_ROUND) % _EVERY
        if not (self.sanitizer.applies and is_due) or self.findings or self.sanitizer.is_building:
            return
        if size_of(case.input) <= _MOST_BYTES and (found := self.sanitizer.findings(worker, case)):
            self.findings, self.input = found, b"".join(case.input_chunks())
