"""The choices that a command makes about how solutions are run."""

from msgspec import Struct
from msgspec.structs import replace

from judge.languages.registry import Language, LanguageRegistry
from judge.model.problem import Limits, Problem
from judge.model.result import CaseResult, Verdict


class Options(Struct, frozen=True):
    time_limit: float | None = None  # These two are final: no allowance is added.
    memory_limit: int | None = None
    cold: bool = False
    fail_fast: bool = False
    keep_going: bool = False
    show_bytes: int = 0
    tries_small_cases: bool = False  # whether the smaller cases still run after a TLE
    seeks_findings: bool = False  # whether `grade` explains each failure
    workers: int | None = None  # how many one solution may use; None for all

    def stops_at(self, case: CaseResult) -> bool:
        if self.fail_fast:
            return case.verdict.blames_solution
        return case.verdict is Verdict.TLE and not self.keep_going


def limits_for(
    registry: LanguageRegistry, language: Language, problem: Problem, options: Options
) -> Limits:
    """Return the problem's limits with the language's allowance, unless options override them."""
    limits = registry.limits_for(language, problem.limits, problem.allowance)
    time, memory = options.time_limit or limits.time, options.memory_limit or limits.memory
    is_assumed = limits.is_assumed and not options.time_limit
    return replace(limits, time=time, memory=memory, is_assumed=is_assumed)
