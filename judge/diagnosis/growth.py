"""Times a solution on generated inputs of rising size, to tell how its time grows."""

import contextlib
import math
import time
from collections.abc import Callable

from msgspec.structs import replace

from judge.diagnosis.growth_fit import RUN_SECONDS, Timings, growth_finding, next_size
from judge.execution.command import Exceeded
from judge.execution.worker import Worker
from judge.inputs.check.validation import read, scopes_of
from judge.inputs.generate.generator import generate
from judge.inputs.generate.sizes import LARGEST
from judge.inputs.notation.description import Description, parse_description
from judge.inputs.notation.evaluation import flat
from judge.judging.case_runner import CaseRunner
from judge.judging.prepared_cases import PreparedCase
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import BadFile, ProblemFault
from judge.model.problem import Blob, Case
from judge.model.result import Finding

_BUDGET_SECONDS = 5.0  # of CPU, so that a busy machine finds the same
# A run that adds less than this to the start-up is mostly noise, or a JIT compiler's warm-up.
_NOISE_SECONDS, _WARM_UP_SECONDS = 0.03, 0.15
_WITH_JIT = ("java", "kotlin", "javascript", "pypy")
_FIRST_SIZE = 6
_SHAPES = {"random": "random", "ascending": "sorted", "descending": "reversed", "equal": "equal"}
_SMALLER_BY = 100  # A size whose bound is this far below the greatest stays at its bound.


class Growth:
    """One search for the growth of a solution, within a budget."""

    def __init__(
        self, judge: ProblemJudge, worker: Worker, plain: CaseRunner, on_run: Callable[[], None]
    ) -> None:
        self._problem, self._worker, self._on_run = judge.problem, worker, on_run
        self._limit, self._left = plain.limits.time, _BUDGET_SECONDS
        self._warms_up = plain.program.language.id in _WITH_JIT
        limits = replace(plain.limits, time=RUN_SECONDS)
        self._runner = CaseRunner(judge.programs, plain.program, limits)
        description = judge.programs.description
        self._ranges = {}
        with contextlib.suppress(ProblemFault):
            judge.checks.check_description(is_generating=True)
            if description and not judge.problem.interactor:
                self._ranges = _growing(description)

    def finding(self) -> Finding | None:
        """Return the growth on the first shape of input that would pass the time limit."""
        if not self._ranges:
            return None
        name, *others = self._ranges
        low, bound = self._ranges[name]
        first = min(max(low, _FIRST_SIZE), bound)
        # The lesser of two runs, since the first may have started a launcher.
        start_up = min(self._seconds(first, "random") or math.inf for _ in range(2))
        if start_up > RUN_SECONDS / 2:
            return None
        noise = max(_WARM_UP_SECONDS if self._warms_up else _NOISE_SECONDS, start_up)
        for shape, adjective in _SHAPES.items():
            timings = Timings(bound, noise, {first: 0.0}, self._warms_up)
            while self._left > 0 and (size := next_size(timings)):
                if (seconds := self._seconds(size, shape)) is None:
                    break
                timings.seconds[size] = seconds - start_up
            found = growth_finding(timings, name, others, f"{adjective} input")
            if found and (found.projected_seconds or math.inf) + start_up > self._limit:
                return found
        return None

    def _seconds(self, size: int, shape: str) -> float | None:
        """Return a run's CPU time: infinite if it was stopped, and None if it tells nothing."""
        started = time.thread_time()
        data = self._input(size, shape)
        self._left -= time.thread_time() - started
        if data is None:
            return None
        blob = Blob(data=data)
        case = PreparedCase(Case("growth", blob), blob, keeps_blank_tail=True)
        outcome = self._runner.execute(self._worker, case)
        self._left -= outcome.cpu_seconds
        self._on_run()
        if outcome.exceeded in (Exceeded.TIME, Exceeded.MEMORY):
            return math.inf
        return outcome.cpu_seconds if outcome.succeeded else None

    def _input(self, size: int, shape: str) -> bytes | None:
        """Return an input of this size. If N is a tenth of its bound, M is capped at a tenth."""
        spec, (name, (_, bound)) = self._problem.input, next(iter(self._ranges.items()))
        assert spec
        caps = {n: max(low, high * size // bound) for n, (low, high) in self._ranges.items()}
        rules = [spec.rules, f"{size} <= {name}", *(f"{n} <= {cap}" for n, cap in caps.items())]
        try:
            capped = parse_description(
                replace(spec, rules="\n".join(rules)), self._problem.function
            )
            data = generate(capped, 1, LARGEST, shape, _BUDGET_SECONDS)
        except BadFile:  # The other rules do not allow this size.
            return None
        return data if _greatest(capped, data, name) == size else None


def _growing(description: Description) -> dict[str, tuple[int, int]]:
    """Return the range of each size that is to grow, the greatest first.

    An input with no list or text grows by its numbers.
    """
    variables = description.variables.values()
    tests = {name for block in description.root.walk() if block.count for name in block.count.names}
    lengths = [f"len({each.name})" for each in variables if each.kind == "text" and not each.shape]
    sizes = [*sorted(description.ranges.sizes), *lengths]
    numbers = [each.name for each in variables if each.kind == "int" and not each.shape]
    names = [n for n in sizes if n not in tests] or [n for n in numbers if n not in tests]
    ranges = {name: description.ranges.of(name, {}) for name in names}
    bounded = {n: (int(max(r[0], 1)), int(r[1])) for n, r in ranges.items() if 1 < r[1] < 10**19}
    order = sorted(bounded, key=lambda name: (-bounded[name][1], name.lower() != "n"))
    return {n: bounded[n] for n in order if bounded[n][1] * _SMALLER_BY > bounded[order[0]][1]}


def _greatest(description: Description, data: bytes, size: str) -> int:
    """Return the greatest value that a size, such as `N` or `len(s)`, has in an input."""
    name = size.removeprefix("len(").removesuffix(")")
    scopes = (scope for _, scope in scopes_of(description.root, read(description, data)))
    values = [value for scope in scopes if name in scope for value in flat(scope[name])]
    return max(values if name == size else map(len, values), default=0)
