"""Makes a counterexample smaller while it fails in the same way, and gains no doubts."""

import contextlib
import itertools
import random
import time
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from judge.execution.worker import Worker
from judge.inputs.deadline import OutOfTime, ending_by
from judge.inputs.search.doubts import ORDINARY_ANSWER
from judge.inputs.search.sources import NARROWED
from judge.inputs.shrink import text_edits, value_edits
from judge.inputs.shrink.described_edits import edits_for
from judge.inputs.shrink.edits import Edit, simpler_choices, simplicity
from judge.judging.case_runner import CaseRunner
from judge.model.errors import ProblemFault
from judge.model.reports import Counterexample
from judge.model.result import CaseResult, Verdict
from judge.practice.generators import ProgramGenerator
from judge.practice.legality import Legality
from judge.practice.stress.runner import StressRunner
from judge.practice.stress.search import FailedRound

Candidate = TypeVar("Candidate")
_REGENERATIONS = 120
# Editing the input shrinks it most, so the generator's passes are kept short.
_REPLAYS_BEFORE_EDITING = 60
_GENERATORS_SHARE = 0.25
SMALL_BYTES = 4000  # A larger input may fail for its size, whatever the values.
_SHORT_LIMIT_SECONDS = 0.4


class Shrinker:
    """Shrinks one counterexample. `best` has failed, but perhaps only in a resident process."""

    def __init__(
        self, runner: StressRunner, failure: FailedRound, legality: Legality, seconds: float
    ) -> None:
        self.best = failure.found
        self._runner, self._call, self._seconds = runner, failure.call, seconds
        self._legality, self._kind = legality, _kind_of(failure.found.result)
        self._tried: set[int] = set()
        self._deadline = 0.0

    def run(self) -> None:
        verdict = self.best.result.verdict
        if verdict not in (Verdict.WA, Verdict.RE) and len(self.best.input) > SMALL_BYTES:
            return  # Its size is what makes it fail.
        if verdict is Verdict.TLE:
            self._shrink_slow()
        else:
            self._shrink()

    def _shrink_slow(self) -> None:
        """Shrink a TLE under a short limit, and keep the result if it fails the true one too."""
        runner, first = self._runner, self.best
        true = runner.case_runner
        self._seconds -= true.limits.time + true.grace_seconds
        if self._seconds <= 0 or first.result.has_ended:
            return
        short = replace(true.limits, time=min(true.limits.time, _SHORT_LIMIT_SECONDS))
        runner.case_runner = CaseRunner(true.programs, true.program, short, not true.is_warm)
        try:
            self._shrink()
        finally:
            shrunk, self.best, runner.case_runner = self.best, first, true
        if shrunk is not first:
            with runner.pool.worker() as worker, contextlib.suppress(ProblemFault):
                again = runner.repeat(worker, shrunk)
                if again and again.result.verdict is Verdict.TLE and not again.result.has_ended:
                    self.best = again

    def _shrink(self) -> None:
        edits, generator, started = self._edits(), self._call.generator, time.monotonic()
        self._deadline = started + (_GENERATORS_SHARE if edits else 1) * self._seconds
        self._regenerate(_REGENERATIONS // (3 if edits else 1))
        if isinstance(generator, ProgramGenerator):
            self._simplify_choices(generator, _REPLAYS_BEFORE_EDITING if edits else None)
        self._deadline = started + self._seconds
        self._edit(edits)

    def _rank(self, data: bytes, answer: bytes | None) -> tuple[int, ...]:
        return self._legality.doubts(data, answer, self._call).rank

    def _has_time(self) -> bool:
        return time.monotonic() < self._deadline

    def _edits(self) -> Sequence[Edit]:
        """Return the ways to edit an input: none unless a description or validator checks them."""
        problem = self._runner.problem
        if description := self._legality.description_to_shrink_by(self._call, self.best.input):
            return edits_for(description, self._has_time)
        blind = value_edits.EDITS if problem.function else text_edits.EDITS
        return blind if problem.validators else ()

    def _regenerate(self, count: int) -> None:
        rng, start = random.Random(self._call.seed), self._call
        if not self._legality.doubts(self.best.input, self.best.answer, start).lines:
            start = replace(start, method=NARROWED)
        calls = [
            replace(start, seed=rng.randrange(1, 2**31), size=1 + n * start.size // count)
            for n in range(count)
        ]
        while (
            index := self._first_gain(lambda worker, call: call.make(worker), calls)
        ) is not None:
            self._call = calls[index]
            calls = [call for call in calls[index + 1 :] if call.size <= self._call.size + 5]

    def _simplify_choices(self, generator: ProgramGenerator, most_attempts: int | None) -> None:
        """Replay a Python generator with simpler results from `random`."""
        with self._runner.pool.worker() as worker:
            if not generator.can_replay(worker):
                return

        def replayed(worker: Worker, choices: list[int]) -> bytes:
            return generator.replay(worker, self._call, choices)

        def made_from(worker: Worker, choices: list[int]) -> list[int]:
            try:
                return generator.choices_made(worker, self._call, choices)
            except ProblemFault:
                return []

        [choices] = self._runner.pool.map(made_from, [[]])
        skipped = 0
        while True:
            candidates = itertools.islice(simpler_choices(choices), skipped, most_attempts)
            index = self._first_gain(replayed, candidates)
            if index is not None:
                skipped += index
                if most_attempts is not None:  # A gain uses up an attempt too.
                    most_attempts = max(0, most_attempts - _REPLAYS_BEFORE_EDITING // 10)
                winner = next(itertools.islice(simpler_choices(choices), skipped, None))
                [choices] = self._runner.pool.map(made_from, [winner])
            elif skipped and most_attempts is None:
                skipped = 0
            else:
                return

    def _edit(self, edits: Iterable[Edit]) -> None:
        """Apply the edits in turn, until none of them makes the input simpler."""
        before = None
        while before is not self.best:
            before = self.best
            for edit in edits:
                # After a gain, go on from the same place: the earlier edits have just failed.
                skipped = 0
                while True:
                    candidates = itertools.islice(edit(self.best.input), skipped, None)
                    if (index := self._first_gain(lambda _, data: data, candidates)) is None:
                        break
                    skipped += index

    def _first_gain(
        self, make: Callable[[Worker, Candidate], bytes], candidates: Iterable[Candidate]
    ) -> int | None:
        """Adopt the first candidate that is simpler and fails alike, and return its index."""
        best, to_beat = self.best, simplicity(self.best.input)
        rank = self._rank(best.input, best.answer)

        def attempt(worker: Worker, candidate: Candidate) -> tuple[int, Counterexample | None]:
            digest = 0
            try:
                # The caller confirms the result in a fresh process.
                with worker.searching(), ending_by(self._deadline):
                    data = make(worker, candidate)
                    digest = hash(data)
                    if simplicity(data) >= to_beat or digest in self._tried:
                        return 0, None
                    if self._rank(data, best.answer and ORDINARY_ANSWER) > rank:
                        return digest, None
                    case = self._runner.prepare(worker, data, best.is_answered)
                    found = self._runner.run(worker, case, confirm=False)
            except OutOfTime:
                return 0, None
            except ProblemFault:
                return digest, None
            is_gain = (
                found
                and _kind_of(found.result) == self._kind
                and simplicity(found.input) < to_beat
                and self._rank(found.input, found.answer) <= rank
            )
            return digest, found if is_gain else None

        in_time = itertools.takewhile(lambda _: self._has_time(), candidates)
        outcomes = self._runner.pool.map(attempt, in_time, stop_at=lambda pair: pair[1] is not None)
        # Remember only what one worker would have tried, so that -j does not change the path.
        self._tried.update(digest for digest, _ in outcomes)
        if outcomes and (gain := outcomes[-1][1]):
            self.best = gain
            return len(outcomes) - 1
        return None


def _kind_of(result: CaseResult) -> tuple[Verdict, str, int]:
    """Return what shrinking must keep, such as (RE, "IndexError", 12), to stay the same bug."""
    # Where the stack runs out is chance.
    is_overflow = result.crash_kind in ("RecursionError", "StackOverflowError", "RangeError")
    return result.verdict, result.crash_kind, 0 if is_overflow else result.crash_line
