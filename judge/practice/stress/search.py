"""The search loop: it plays rounds until one fails on an input that is as sure as can be."""

import itertools
import math
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

from judge.execution.worker import Worker
from judge.inputs.deadline import OutOfTime, ending_by
from judge.inputs.search.doubts import ORDINARY_ANSWER, InputDoubts
from judge.model.errors import InvalidInput, ProblemFault, Unjudgeable
from judge.model.reports import Counterexample
from judge.model.result import Verdict
from judge.practice.generators import GeneratorCall
from judge.practice.legality import Legality
from judge.practice.stress.generator_faults import GeneratorFaults
from judge.practice.stress.rounds import Filter, Rounds
from judge.practice.stress.runner import StressRunner
from judge.practice.stress.sanitizing import SanitizedRounds
from judge.practice.stress.schedule import Schedule

_HOPELESS = 40  # If the reference fails on this many inputs before it answers one, it never will.
_LEAST_SECONDS = 1.0  # to make an input, however small the budget
_ROUNDS_FOR_A_SURER_INPUT = 1500
_UNWIELDY_BYTES = 100_000
_FEWEST_TO_SURVEY, _LEAST_SURVEY_SECONDS = 4, 3.0


class FailedRound(NamedTuple):
    """A round that failed. Of two, the one with the lower `key` is reported."""

    number: int
    call: GeneratorCall
    found: Counterexample
    doubts: InputDoubts

    @property
    def is_unwieldy(self) -> bool:
        """Whether a small input may show the same, where shrinking this one would not get far."""
        is_wrong = self.found.result.verdict is Verdict.WA
        return is_wrong and self.call.is_described and len(self.found.input) > _UNWIELDY_BYTES

    @property
    def key(self) -> tuple[tuple[int, ...], bool, int]:
        return self.doubts.rank, self.is_unwieldy, self.number


class Search:
    """One search for a failing input. Its attributes say how it went."""

    def __init__(
        self,
        runner: StressRunner,
        schedule: Schedule,
        legality: Legality,
        sanitized: SanitizedRounds | None,
    ) -> None:
        self._runner, self._schedule, self._legality = runner, schedule, legality
        self._budget, self.has_answers = schedule.budget, schedule.has_answers
        self._rounds = Rounds(runner, schedule.generators, schedule.budget, sanitized)
        self._started = self._deadline = 0.0
        self._failures: list[FailedRound] = []  # Some may lie beyond the rounds that count.
        self.rounds, self.seconds, self.tally = 0, 0.0, self._rounds.tally
        self._played = 0  # Rounds after the failure count too.
        self.failure: FailedRound | None = None
        self.fault = ""  # why the search ended in JE
        self.generator_faults = GeneratorFaults(schedule.generators)

    @property
    def distinct(self) -> int:
        return len({digest for digest, _ in self._tried()})

    @property
    def largest_bytes(self) -> int:
        return max((length for _, length in self._tried()), default=0)

    def run(self, on_round: Callable[[], None]) -> None:
        """Play the rounds. Raises Unjudgeable if only the site could judge the solution."""
        budget, pool, self._started = self._budget, self._runner.pool, time.monotonic()
        self._deadline = self._started + (budget.seconds or math.inf)

        def play(worker: Worker, number: int) -> FailedRound | str | None:
            call = self._rounds.within_reach(self._schedule.call(number))
            outcome = self._play(worker, call, number, self._filter(call, number))
            if isinstance(outcome, FailedRound):
                self._failures.append(outcome)
            on_round()
            return outcome

        outcomes = pool.map(play, [0])  # One round is played, however small the budget.
        if not _is_final(outcomes[0]):
            numbers = itertools.islice(itertools.count(), 1, budget.rounds)
            outcomes += pool.map(play, itertools.takewhile(self._goes_on, numbers), _is_final)
        self.rounds, self.seconds = len(outcomes), time.monotonic() - self._started
        self._played = self.rounds
        if failures := [each for each in outcomes if isinstance(each, FailedRound)]:
            self.failure = min(failures, key=lambda each: each.key)
            self.rounds = self.failure.number + 1
        elif isinstance(outcomes[-1], str):
            self.fault = outcomes[-1]
        elif not self.tally.checked(bool(self._runner.problem.reference)):
            faults = [] if self._rounds.tried else self.generator_faults.notices()
            cause = faults[0] if faults else self.tally.main_obstacle()
            self.fault = f"seed {budget.seed}: no input could be judged, as {cause}"

    def set_failure_aside(self) -> None:
        """Count every round that was played, as in a search that found nothing."""
        self.rounds = self._played

    def survey(self, least_share: float) -> tuple[int, int] | None:
        """Return how many ordinary inputs fail, of how many, if enough do and no sample does."""
        samples, others = self._schedule.calls_for_survey()
        first = max(self._rounds.tried, default=0) + 1
        # The hunt for a surer input may have used up the budget.
        self._deadline = max(self._deadline, time.monotonic() + _LEAST_SURVEY_SECONDS)

        def play(worker: Worker, pair: tuple[int, GeneratorCall]) -> FailedRound | str | None:
            return self._play(worker, pair[1], pair[0], lambda _: True)

        if not samples or any(self._runner.pool.map(play, enumerate(samples, first), bool)):
            return None
        calls = enumerate(others, first := first + len(samples))
        in_time = itertools.takewhile(lambda _: time.monotonic() < self._deadline, calls)
        outcomes = self._runner.pool.map(play, in_time)
        tried = {digest for number, (digest, _) in self._rounds.tried.items() if number >= first}
        failed = {each.found.input for each in outcomes if isinstance(each, FailedRound)}
        is_common = len(tried) >= _FEWEST_TO_SURVEY and len(failed) >= least_share * len(tried)
        return (len(failed), len(tried)) if is_common else None

    def _tried(self) -> Iterable[tuple[int, int]]:
        return (each for number, each in self._rounds.tried.items() if number < self.rounds)

    def _goes_on(self, number: int) -> bool:
        budget, tally = self._budget, self.tally
        is_hopeless = tally.dropped >= _HOPELESS and not tally.answered
        has_enough = budget.inputs and len(self._rounds.answered) >= budget.inputs
        first = min((each.number for each in self._failures), default=number)
        has_given_up = number > first + _ROUNDS_FOR_A_SURER_INPUT
        return time.monotonic() < self._deadline and not (is_hopeless or has_enough or has_given_up)

    def _filter(self, call: GeneratorCall, number: int) -> Filter | None:
        """Return which inputs could beat an earlier round's failure, or None if none could."""
        if not (earlier := [each for each in self._failures if each.number < number]):
            return lambda _: True
        best = min(earlier, key=lambda each: each.key)
        if call.is_described and call.size == self._budget.largest_size:
            return None
        answer = ORDINARY_ANSWER if self.has_answers else None

        def could_beat(data: bytes) -> bool:
            rank = self._legality.doubts(data, answer, call).rank
            return (rank, len(data) > _UNWIELDY_BYTES) < best.key[:2]

        return could_beat

    def _play(
        self, worker: Worker, call: GeneratorCall, number: int, is_wanted: Filter | None
    ) -> FailedRound | str | None:
        """Return a round's failure, or the fault that ends the search."""
        if not is_wanted:
            return None
        try:
            with ending_by(max(self._deadline, self._started + _LEAST_SECONDS)):
                found = self.generator_faults.play_unless_faulty(
                    call, lambda: self._rounds.play(worker, call, number, is_wanted)
                )
        except OutOfTime as error:
            self.tally.hard_rule = error.rule or self.tally.hard_rule
            return None
        except Unjudgeable:
            raise
        except ProblemFault as error:
            is_invalid = isinstance(error, InvalidInput)
            lead = "the generator made an invalid input: " if is_invalid else ""
            return f"seed {self._budget.seed}, round {number + 1} (`{call}`): {lead}{error}"
        if not found:
            return None
        return FailedRound(
            number, call, found, self._legality.doubts(found.input, found.answer, call)
        )


def _is_final(outcome: FailedRound | str | None) -> bool:
    """Whether a round ends the search: with a fault, or with as sure a failure as can be."""
    if not isinstance(outcome, FailedRound):
        return outcome is not None
    # Each further TLE would cost a whole time limit.
    is_slow = outcome.found.result.verdict is Verdict.TLE and not outcome.doubts.broken
    return is_slow or not (outcome.doubts.are_avoidable or outcome.is_unwieldy)
