"""Plays one round of a search: makes an input, has it answered, and runs the solution."""

import math
import time
from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from judge.execution.worker import Worker
from judge.inputs.generate.sizes import LARGEST
from judge.judging.prepared_cases import PreparedCase
from judge.model.errors import Disputed, InvalidInput, ProblemFault, ReferenceFailed, Unjudgeable
from judge.model.reports import Counterexample
from judge.model.result import Verdict
from judge.practice.generators import Generator, GeneratorCall
from judge.practice.stress.runner import StressRunner
from judge.practice.stress.sanitizing import SanitizedRounds
from judge.practice.stress.schedule import SMALL_SIZES, Budget
from judge.practice.stress.tally import GENERATING, PREPARING, RUNNING, Tally

Filter = Callable[[bytes], bool]  # whether an input is worth running

_REPEATS_OF_A_FIXED_INPUT = 3
_LARGEST_SMALL_SIZE = round(SMALL_SIZES * LARGEST)
_HEAD_START = 0.3  # the share of the budget that large inputs may take beyond the small ones
_DISAGREEMENT = (
    "two runs disagreed: an input failed in a resident process but not in a fresh one, "
    "so the rest ran in fresh ones"
)


class Rounds:
    """The rounds of one search, and what they showed about the reference and the generators."""

    def __init__(
        self,
        runner: StressRunner,
        generators: list[Generator],
        budget: Budget,
        sanitized: SanitizedRounds | None,
    ) -> None:
        self._runner, self._budget, self._sanitized = runner, budget, sanitized
        self.tried: dict[int, tuple[int, int]] = {}  # by round, the input's hash and length
        self.answered: set[int] = set()  # hashes of the inputs answered, for `Budget.inputs`
        self.tally = Tally()
        self._seconds = [0.0, 0.0]  # spent on small inputs, and on the others
        self._inputs: dict[str, Counter[int]] = {each.name: Counter() for each in generators}
        # By (generator, whether values are large), the least size too slow for the reference.
        self._too_slow: dict[tuple[str, bool], int] = {}

    def within_reach(self, call: GeneratorCall) -> GeneratorCall:
        """Return a call, made smaller if the reference or the budget cannot afford its size."""
        if call.size > _LARGEST_SMALL_SIZE and self._have_large_inputs_had_their_time():
            call = replace(call, size=1 + call.seed % _LARGEST_SMALL_SIZE, shape="mixed")
        if call.size == self._budget.largest_size:
            return call
        if self._ceiling(call) <= 3:  # It is the values that are too large, not the lists.
            call = replace(call, shape="narrow")
        if call.size >= (ceiling := self._ceiling(call)):
            call = replace(call, size=1 + call.seed % max(1, int(ceiling * 0.75)))
        return call

    def _have_large_inputs_had_their_time(self) -> bool:
        """Most wrong answers show on small inputs, so those keep half of a limited time."""
        small, large = self._seconds
        is_limited = self._budget.seconds and self.tally.answered
        return bool(is_limited) and large > small + (self._budget.seconds or 0) * _HEAD_START

    def _ceiling(self, call: GeneratorCall) -> float:
        """Return the least size at which the reference was too slow for such a call."""
        if not self._too_slow:
            return math.inf
        kinds = {False, call.shape != "narrow"}
        return min(self._too_slow.get((call.generator.name, kind), math.inf) for kind in kinds)

    def play(
        self, worker: Worker, call: GeneratorCall, number: int, is_wanted: Filter
    ) -> Counterexample | None:
        """Play a round on resident processes, and confirm in fresh ones whatever goes wrong."""
        started = time.monotonic()
        try:
            return self._play_and_confirm(worker, call, number, is_wanted)
        finally:
            self._seconds[call.size > _LARGEST_SMALL_SIZE] += time.monotonic() - started

    def _play_and_confirm(
        self, worker: Worker, call: GeneratorCall, number: int, is_wanted: Filter
    ) -> Counterexample | None:
        has_others = len(self._runner.programs.authors.solutions) > 1  # who may not be asked yet
        was_warm = self._runner.case_runner.is_warm
        with worker.searching():
            try:
                found = self._play(worker, call, number, is_wanted)
                if not found:
                    return None
                needs_rerun = (
                    worker.has_reused_a_process and found.result.verdict is not Verdict.TLE
                )
                if not (needs_rerun or has_others):
                    return found
            except ProblemFault:
                if not worker.has_reused_a_process:
                    raise
                found = None
        if found is None:
            confirmed = self._play(worker, call, number, is_wanted)
        else:
            case = self._prepare(worker, call, found.input)
            if has_others and not (case and needs_rerun):
                return replace(found, authors=case.authors) if case else None
            confirmed = self._run(worker, case) if case else None
        is_warm_start_blamed = was_warm and not self._runner.case_runner.is_warm
        if confirmed is None and not is_warm_start_blamed:
            self._runner.pool.residency.is_off = True
            self._runner.notice = _DISAGREEMENT if found else self._runner.notice
        return confirmed

    def _play(
        self, worker: Worker, call: GeneratorCall, number: int, is_wanted: Filter
    ) -> Counterexample | None:
        made = self._inputs[call.generator.name]
        is_fixed = len(made) == 1 and made.total() >= _REPEATS_OF_A_FIXED_INPUT
        if (
            is_fixed
            and len(self._inputs) > 1
            and call.size < self._budget.largest_size
            and not call.is_described
        ):
            return None  # This generator seems to print one fixed input.
        tally = self.tally
        data = tally.timed(GENERATING, lambda: call.make(worker))
        made[hash(data)] += 1
        if not is_wanted(data):
            return None
        case = tally.timed(PREPARING, lambda: self._prepare(worker, call, data))
        if case is None:
            return None
        try:
            found = tally.timed(RUNNING, lambda: self._run(worker, case))
        except Unjudgeable as error:
            # Other inputs could be judged, so the problem probably forbids this one.
            if not (call.is_described and self.tried):
                raise
            tally.count_lost(error)
            return None
        self.tried[number] = hash(data), len(data)
        if self._budget.inputs and case.answer is not None:
            self.answered.add(hash(data))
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
        problem = self._runner.problem
        # Accepted solutions end on any legal input, so one that stalls them is suspect.
        needs_answer = problem.has_library_answers and call.is_described and not problem.validators
        if needs_answer and not with_answer:
            return None
        try:
            try:
                return self._runner.prepare(worker, data, with_answer, call.is_described)
            except ReferenceFailed as error:
                if not error.is_too_slow:
                    raise
                tally.reference_too_slow = tally.reference_too_slow or str(error)
                key = call.generator.name, call.is_described and call.shape != "narrow"
                self._too_slow[key] = min(call.size, self._too_slow.get(key, call.size))
                if needs_answer:
                    raise
                return self._runner.prepare(worker, data, False, call.is_described)
        except (InvalidInput, ReferenceFailed) as error:
            # A description may allow more than the problem does. A generator program may not.
            if not (call.is_described or isinstance(error, Disputed)):
                raise
            tally.count_lost(error)
            return None
