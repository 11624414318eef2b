"""Plays rounds, small inputs first, until one fails or the budget is spent."""

import itertools
import math
import random
import time
from collections.abc import Callable, Sequence

from msgspec import Struct

from judge.execution.worker import Worker
from judge.model.errors import InvalidInput, ProblemFault
from judge.model.findings import Counterexample
from judge.model.problem import Source
from judge.practice.stress.runner import GeneratorCall, StressRunner

_RAMP_ROUNDS = 60
# After the ramp, this share of rounds stays in the lowest tenth of sizes, where edge cases are.
_SMALL_SHARE = 0.2


class Budget(Struct, frozen=True):
    """How long to search and to shrink."""

    seed: int
    seconds: float | None = 10.0
    rounds: int | None = None
    largest_size: int = 100
    shrink_seconds: float = 10.0


class Search(Struct, frozen=True):
    """How a search ended."""

    rounds: int
    distinct: int
    seconds: float
    call: GeneratorCall | None = None  # of the last round, if it failed
    found: Counterexample | None = None
    fault: str = ""


def call_for(generators: Sequence[Source], budget: Budget, number: int) -> GeneratorCall:
    """Choose a round's generator call from the seed and its number alone, so -j changes nothing."""
    dice = random.Random(f"{budget.seed} {number}")
    turn, index = divmod(number, len(generators))
    if turn < _RAMP_ROUNDS:
        share = (turn / (_RAMP_ROUNDS - 1)) ** 2
    else:
        share = dice.random() * (0.1 if dice.random() < _SMALL_SHARE else 1)
    size = max(1, math.ceil(share * budget.largest_size))
    return GeneratorCall(generators[index], dice.randrange(1, 2**31), size)


def search(runner: StressRunner, budget: Budget, on_round: Callable[[], None]) -> Search:
    generators = runner.problem.generators
    seen: set[int] = set()

    def play(worker: Worker, number: int) -> Counterexample | str | None:
        call = call_for(generators, budget, number)
        try:
            data = runner.generate(worker, call)
            seen.add(hash(data))
            return runner.attempt(worker, data)
        except InvalidInput as error:
            return f"the generator made an invalid input: {error}"
        except ProblemFault as error:
            return str(error)
        finally:
            on_round()

    # The first round also builds the helpers, which is not the budget's business.
    outcomes = runner.pool.map(play, [0])
    started = time.monotonic()
    if outcomes[-1] is None:
        deadline = started + (budget.seconds or math.inf)
        numbers = itertools.islice(itertools.count(), 1, budget.rounds)
        in_time = itertools.takewhile(lambda _: time.monotonic() < deadline, numbers)
        outcomes += runner.pool.map(play, in_time, stop_at=lambda outcome: outcome is not None)
    last, rounds, seconds = outcomes[-1], len(outcomes), time.monotonic() - started
    distinct = min(rounds, len(seen))
    call = call_for(generators, budget, rounds - 1)
    if isinstance(last, str):
        place = f"seed {budget.seed}, round {rounds} (`{call}`)"
        return Search(rounds, distinct, seconds, call, fault=f"{place}: {last}")
    return Search(rounds, distinct, seconds, call if last else None, last)
