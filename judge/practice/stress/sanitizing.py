"""Runs some of a search's passing inputs again under the sanitizers."""

import itertools
import time

from judge.diagnosis.sanitizers import Sanitizer
from judge.execution.worker import Worker
from judge.judging.prepared_cases import PreparedCase
from judge.model.result import Finding
from judge.workspace.files.text import size_of

# The first rounds find most failures, and should not wait for a second build.
_FIRST_ROUND = 16
# A sanitized run costs ten plain ones, so the gap grows with the rounds that found nothing.
_LEAST_GAP, _GAP_SHARE = 5, 0.05
# Overflows and short arrays show on large inputs, so each is tried, in up to 30% of the time.
_LARGE_BYTES, _LARGE_SHARE = 20_000, 0.3


class SanitizedRounds:
    """Looks for undefined behaviour on inputs that the solution passed, until it finds some."""

    def __init__(self, sanitizer: Sanitizer) -> None:
        self.sanitizer = sanitizer
        self.findings: list[Finding] = []
        self.input = b""  # the input that gave the findings
        self._passed = itertools.count(1)
        self._due = _FIRST_ROUND
        self._started, self._seconds_on_large = time.monotonic(), 0.0

    def consider(self, worker: Worker, case: PreparedCase) -> None:
        passed, sanitizer = next(self._passed), self.sanitizer
        if passed < _FIRST_ROUND or not sanitizer.applies or self.findings:
            return
        if size_of(case.input) >= _LARGE_BYTES:
            if self._seconds_on_large <= _LARGE_SHARE * (time.monotonic() - self._started):
                sanitizer.build(worker)
                started = time.monotonic()
                self._try(worker, case)
                self._seconds_on_large += time.monotonic() - started
        elif passed >= self._due and not sanitizer.is_building:
            self._due = passed + max(_LEAST_GAP, int(passed * _GAP_SHARE))
            self._try(worker, case)

    def _try(self, worker: Worker, case: PreparedCase) -> None:
        if found := self.sanitizer.run(worker, case):
            self.findings, self.input = found, b"".join(case.input_chunks())
