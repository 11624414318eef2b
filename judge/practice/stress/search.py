"""The search loop: each round makes an input and runs the solution, until one fails."""

import itertools
import math
import time
from collections import Counter
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from judge.execution.worker import Worker
from judge.inputs.deadline import OutOfTime, ending_by
from judge.judging.prepared_cases import PreparedCase
from judge.model.errors import InvalidInput, ProblemFault, ReferenceFailed, Unjudgeable
from judge.model.reports import Counterexample
from judge.model.result import Verdict
from judge.practice.generators import Generator, GeneratorCall
from judge.practice.stress.generator_faults import GeneratorFaults
from judge.practice.stress.runner import StressRunner
from judge.practice.stress.sanitizing import SanitizedRounds
from judge.practice.stress.schedule import call_for
from judge.practice.stress.tally import GENERATING, PREPARING, RUNNING, Tally

_REPEATS_OF_A_FIXED_INPUT = 3
_HOPELESS = 40  # If the reference fails on this many inputs before it answers one, it never will.
_LEAST_SECONDS = 1.0  # to make an input, however small the budget
_DISAGREEMENT = (
    "two runs disagreed: an input failed in a resident process but not in a fresh one, "
    "so the rest ran in fresh ones"
)


class Budget(Struct, frozen=True):
    """How long to search and to shrink."""

    seed: int
    seconds: float | None = 10.0
    rounds: int | None = None
    largest_size: int = 100
    shrink_seconds: float = 10.0
    inputs: int | None = None  # Stop once this many different inputs have been answered.


class Search:
    """One search for a failing input. Its attributes say how it went."""

    def __init__(
        self,
        runner: StressRunner,
        generators: list[Generator],
        budget: Budget,
        sanitized: SanitizedRounds | None,
    ) -> None:
        self._runner, self._generators, self._budget = runner, generators, budget
        self._sanitized = sanitized
        self.rounds, self.seconds = 0, 0.0
        self._tried: dict[int, tuple[int, int]] = {}  # by round, the input's hash and length
        self._answered: set[int] = set()  # hashes of the inputs answered, for `Budget.inputs`
        self.found: Counterexample | None = None
        self.call: GeneratorCall | None = None  # the call that made the failing input
        self.fault = ""  # why the search ended in JE
        self.generator_faults = GeneratorFaults(generators)
        self.tally = Tally()
        self._inputs: dict[str, Counter[int]] = {each.name: Counter() for each in generators}
        # By (generator, whether values are large), the least size too slow for the reference.
        self._too_slow: dict[tuple[str, bool], int] = {}

    @property
    def distinct(self) -> int:
        return len({digest for number, (digest, _) in self._tried.items() if number < self.rounds})

    @property
    def largest_bytes(self) -> int:
        return max((n for number, (_, n) in self._tried.items() if number < self.rounds), default=0)

    def run(self, on_round: Callable[[], None]) -> None:
        """Play the rounds. Raises Unjudgeable if only the site could judge the solution."""
        budget, started = self._budget, time.monotonic()
        deadline = started + (budget.seconds or math.inf)

        def play(worker: Worker, number: int) -> tuple[GeneratorCall, Counterexample | str] | None:
            call = self._call(number)
            outcome: Counterexample | str | None = None
            try:
                with ending_by(max(deadline, started + _LEAST_SECONDS)):
                    outcome = self.generator_faults.play_unless_faulty(
                        call, lambda: self._play_quickly(worker, call, number)
                    )
            except OutOfTime as error:
                self.tally.hard_rule = error.rule or self.tally.hard_rule
            except Unjudgeable:
                raise
            except InvalidInput as error:
                outcome = f"the generator made an invalid input: {error}"
            except ProblemFault as error:
                outcome = str(error)
            on_round()
            return (call, outcome) if outcome else None

        def goes_on(_: int) -> bool:
            is_hopeless = self.tally.dropped >= _HOPELESS and not self.tally.answered
            has_enough = budget.inputs and len(self._answered) >= budget.inputs
            return time.monotonic() < deadline and not (is_hopeless or has_enough)

        pool, numbers = self._runner.pool, itertools.islice(itertools.count(), 1, budget.rounds)
        outcomes = pool.map(play, [0])  # One round is played, however small the budget.
        if not outcomes[0]:
            outcomes += pool.map(play, itertools.takewhile(goes_on, numbers), stop_at=bool)
        self.rounds, self.seconds = len(outcomes), time.monotonic() - started
        self.call, last = outcomes[-1] or (None, None)
        if isinstance(last, str):
            self.fault = f"seed {budget.seed}, round {self.rounds} (`{self.call}`): {last}"
        elif last:
            self.found = last
        elif not self.tally.checked(bool(self._runner.problem.reference)):
            faults = [] if self._tried else self.generator_faults.notices()
            cause = faults[0] if faults else self.tally.main_obstacle()
            self.fault = f"seed {budget.seed}: no input could be judged, as {cause}"

    def _call(self, number: int) -> GeneratorCall:
        """Return the scheduled call, made smaller if the reference was too slow at that size."""
        budget, problem = self._budget, self._runner.problem
        has_answers = bool(problem.reference or problem.interactor)
        call = call_for(self._generators, budget.seed, budget.largest_size, number, has_answers)
        if call.size == budget.largest_size:
            return call
        if self._ceiling(call) <= 3:  # It is the values that are too large, not the lists.
            call = replace(call, shape="narrow")
        if call.size >= (ceiling := self._ceiling(call)):
            call = replace(call, size=1 + call.seed % max(1, int(ceiling * 0.75)))
        return call

    def _ceiling(self, call: GeneratorCall) -> float:
        """Return the least size at which the reference was too slow for such a call."""
        kinds = {False, call.shape != "narrow"}
        return min(self._too_slow.get((call.generator.name, kind), math.inf) for kind in kinds)

    def _play_quickly(
        self, worker: Worker, call: GeneratorCall, number: int
    ) -> Counterexample | None:
        """Play a round on resident processes, and confirm in fresh ones whatever goes wrong."""
        with worker.searching() as residents:
            try:
                found = self._play(worker, call, number)
                if not (found and residents.were_used) or found.result.verdict is Verdict.TLE:
                    return found
            except ProblemFault:
                if not residents.were_used:
                    raise
                found = None
        if found is None:
            confirmed = self._play(worker, call, number)
        else:
            case = self._prepare(worker, call, found.input)
            confirmed = self._run(worker, case) if case else None
        if confirmed is None:
            self._runner.pool.residency.is_off = True
            self._runner.notice = _DISAGREEMENT if found else self._runner.notice
        return confirmed

    def _play(self, worker: Worker, call: GeneratorCall, number: int) -> Counterexample | None:
        made = self._inputs[call.generator.name]
        is_fixed = len(made) == 1 and made.total() >= _REPEATS_OF_A_FIXED_INPUT
        if (
            is_fixed
            and len(self._generators) > 1
            and call.size < self._budget.largest_size
            and not call.is_described
        ):
            return None  # This generator seems to print one fixed input.
        tally = self.tally
        with tally.timing(GENERATING):
            data = call.make(worker)
        made[hash(data)] += 1
        with tally.timing(PREPARING):
            case = self._prepare(worker, call, data)
        if case is None:
            return None
        try:
            with tally.timing(RUNNING):
                found = self._run(worker, case)
        except Unjudgeable as error:
            # Other inputs could be judged, so the problem probably forbids this one.
            if not (call.is_described and self._tried):
                raise
            tally.count_lost(error)
            return None
        self._tried[number] = hash(data), len(data)
        if self._budget.inputs and case.answer is not None:
            self._answered.add(hash(data))
        tally.answered += case.answer is not None
        tally.unanswered += case.answer is None
        return found

    def _run(self, worker: Worker, case: PreparedCase) -> Counterexample | None:
        found = self._runner.run(worker, case)
        if self._sanitized and not found:
            self._sanitized.consider(worker, case)
        return found

    def _prepare(self, worker: Worker, call: GeneratorCall, data: bytes) -> PreparedCase | None:
        """Return the case, without an answer if the reference is too slow, or None to drop it."""
        with_answer, tally = call.size < max(self._ceiling(call), 2), self.tally
        try:
            try:
                return self._runner.prepare(worker, data, with_answer, call.is_described)
            except ReferenceFailed as error:
                if not error.is_too_slow:
                    raise
                tally.reference_too_slow = tally.reference_too_slow or str(error)
                key = call.generator.name, call.is_described and call.shape != "narrow"
                self._too_slow[key] = min(call.size, self._too_slow.get(key, call.size))
                return self._runner.prepare(worker, data, False, call.is_described)
        except (InvalidInput, ReferenceFailed) as error:
            # A description may allow more than the problem does. A generator program may not.
            if not call.is_described:
                raise
            tally.count_lost(error)
            return None
