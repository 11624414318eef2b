"""Counts a search's inputs and time, to explain a search that checked little."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import TypeVar

from judge.model.errors import Disputed, ProblemFault, ReferenceFailed

Value = TypeVar("Value")
# A search of fewer inputs than this has not even tried each shape at each small size.
_FEW = 25
_FEWEST_TO_GENERALIZE = 5
GENERATING, PREPARING, RUNNING = "making inputs", "the reference or validator", "the solution"


class Tally:
    """How many inputs were answered, refused or dropped, and the seconds spent on each step."""

    def __init__(self) -> None:
        self.answered = 0
        self.unanswered = 0  # judged for crashes and limits only
        self.refused = 0  # by a rule or a validator, or beyond the solution's types
        self.dropped = 0  # as the reference failed on them
        self.disputed = 0  # of those, the ones on which a library's authors differ, or one crashed
        self.refusal = self.reference_failure = self.reference_too_slow = ""  # the first of each
        self.hard_rule = ""  # the rule that the generator was stuck on when time ran out
        self._seconds: dict[str, float] = defaultdict(float)

    def timed(self, activity: str, step: Callable[[], Value]) -> Value:
        """Call `step`, and count its time as this activity's."""
        started = time.monotonic()
        try:
            return step()
        finally:
            self._seconds[activity] += time.monotonic() - started

    def count_lost(self, error: ProblemFault) -> None:
        """Count an input that was not judged, because of this error."""
        if isinstance(error, ReferenceFailed):
            self.dropped += 1
            self.disputed += isinstance(error, Disputed)
            self.reference_failure = self.reference_failure or str(error)
        else:
            self.refused += 1
            self.refusal = self.refusal or str(error)

    @property
    def dispute(self) -> str:
        """Says so if a library's authors could not agree on most inputs; else it is ""."""
        total = self.disputed + self.answered
        if self.disputed <= self.answered or total < _FEWEST_TO_GENERALIZE:
            return ""
        return (
            f"the library's solutions disagree or crash on most inputs ({self.disputed:,} of "
            f"{total:,}), so the problem probably has a promise that those break"
        )

    def checked(self, has_reference: bool) -> int:
        return self.answered if has_reference else self.answered + self.unanswered

    def main_obstacle(self) -> str:
        """Return why most inputs went unchecked, such as "the time went on making inputs"."""
        lost = {
            self.reference_too_slow: self.unanswered,
            self.reference_failure: self.dropped,
            self.refusal: self.refused,
        }
        lost.pop("", None)
        if lost and max(lost.values()) >= self.answered:
            return max(lost, key=lost.__getitem__)
        activity = max(self._seconds, key=self._seconds.__getitem__, default=GENERATING)
        rule = f" that meet `{self.hard_rule}`" if activity == GENERATING and self.hard_rule else ""
        return f"the time went on {activity}{rule}"

    def shortfall(self, has_reference: bool) -> str:
        """Return why the search checked so few inputs, or "" if it checked enough."""
        return self.main_obstacle() if self.checked(has_reference) < _FEW else ""

    def notices(self) -> Iterator[str]:
        if self.answered and self.unanswered:
            count = self.unanswered
            yield f"the answers to {count:,} inputs were not checked, as {self.reference_too_slow}"
        if self.dropped:
            verb = "was" if self.dropped == 1 else "were"
            yield f"{self.dropped:,} of the inputs {verb} dropped, as {self.reference_failure}"
        if self.dispute:
            yield self.dispute
