"""Gives a share of a search's rounds to the sanitizers."""

import itertools

from judge.diagnosis.sanitizers import Sanitizer
from judge.execution.worker import Worker
from judge.judging.prepared_cases import PreparedCase
from judge.model.result import Finding
from judge.workspace.text import size_of

# The first rounds find most failures, and should not wait for a second build.
_FIRST_ROUND = 16
# A sanitized run costs ten plain ones, so the gap grows with the rounds that found nothing.
_LEAST_GAP, _GAP_SHARE = 5, 0.05
_MOST_BYTES = 100_000


class SanitizedRounds:
    """Looks for undefined behaviour on inputs that the solution passed, until it finds some."""

    def __init__(self, sanitizer: Sanitizer) -> None:
        self.sanitizer = sanitizer
        self.findings: list[Finding] = []
        self.input = b""  # that showed them
        self._passed = itertools.count(1)
        self._due = _FIRST_ROUND

    def consider(self, worker: Worker, case: PreparedCase) -> None:
        passed = next(self._passed)
        if passed < self._due or not self.sanitizer.applies:
            return
        if self.findings or self.sanitizer.is_building:
            return
        self._due = passed + max(_LEAST_GAP, int(passed * _GAP_SHARE))
        if size_of(case.input) <= _MOST_BYTES and (found := self.sanitizer.findings(worker, case)):
            self.findings, self.input = found, b"".join(case.input_chunks())
