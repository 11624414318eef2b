"""Checks that a course's problem has a reference, a second solution and a brute force."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from judge.judging.options import Options, limits_for
from judge.judging.problem_judge import ProblemJudge
from judge.model.problem import Source
from judge.model.result import Expectation, Result, Submission, Verdict
from judge.practice.stress.schedule import Budget
from judge.practice.stress.session import StressSession

BRUTE_FORCE = "brute_force"  # its file's name, less the extension
_SECOND_LANGUAGES = {"cpp", "java", "javascript"}
_REFERENCE_SHARE, _SLOW_FACTOR = 3, 2
_SMALL_INPUTS, _MOST_ROUNDS = 2000, 6000
_SMALL_SIZES = (8, 50)  # The second is for a problem with too few inputs of the first.


def options_for(judge: ProblemJudge, submission: Submission) -> Options:
    """Give a course's slow solution twice its limit, so that a fast machine fails it too."""
    registry, problem = judge.runtime.registry, judge.problem
    language = registry.for_source(submission.source)
    if not (problem.lesson.track and language and submission.expected is Expectation.TLE):
        return Options()
    return Options(_SLOW_FACTOR * limits_for(registry, language, problem, Options()).time)


def solution_faults(judge: ProblemJudge, provided: Sequence[Result]) -> Iterator[str]:
    """Yield what is missing or too slow among `provided`, the problem's own solutions."""
    problem, registry = judge.problem, judge.runtime.registry
    folder = f"problems/{problem.id}/solutions/"

    def language_of(result: Result) -> str | None:  # Its compiler may be missing here.
        language = registry.for_file(result.solution)
        return result.language or (language.id if language else None)

    reference = problem.reference and problem.reference.path
    if own := next((each for each in provided if each.solution == reference), None):
        if own.verdict is Verdict.AC and own.cpu_ms * _REFERENCE_SHARE > 1000 * own.limits.time:
            share = f"over a third of its {own.limits.time:g} s"
            yield f"the reference takes {own.cpu_ms / 1000:.2f} s, which is {share}"
    else:
        yield f"it needs a reference: {folder}reference.py"
    others = [r for r in provided if r is not own and not is_brute_force(r.solution)]
    right = {language_of(each) for each in others if each.expected is Expectation.AC}
    if not right & _SECOND_LANGUAGES:
        yield f"it needs a second solution in {folder}, in C++, Java or JavaScript"
    brute_force = next((each for each in provided if is_brute_force(each.solution)), None)
    slow = {language_of(each) for each in provided if each.expected is Expectation.TLE}
    if problem.interactor:  # A brute force would ask too many questions.
        return
    if not brute_force:
        yield f"it needs a brute force: {folder}{BRUTE_FORCE}.py, or that in time_limit_exceeded/"
    elif brute_force.expected is Expectation.TLE and "cpp" not in slow:
        yield f"speed is its point, so it needs a C++ solution in {folder}time_limit_exceeded/"


def is_brute_force(solution: str) -> bool:
    return Path(solution).stem.lower() == BRUTE_FORCE


def search_faults(judge: ProblemJudge, solution: Source, on_round: Callable[[], None]) -> list[str]:
    """Stress the brute force on small inputs, or in an interactive problem the reference."""
    for size in _SMALL_SIZES:
        budget = Budget(1, None, _MOST_ROUNDS, largest_size=size, inputs=_SMALL_INPUTS)
        report = StressSession(judge, solution, Options()).find(budget, on_round)
        if report.found:
            given = report.found.input[:200].decode(errors="replace")
            outcome = f"{solution.path} gets {report.found.result.verdict.value}"
            rival = "interactor" if judge.problem.interactor else "reference"
            return [f"{outcome} against the {rival} on {given!r}: {report.message}"]
        if report.verdict not in (None, Verdict.SKIP):
            return [f"{solution.path} cannot be compared with the reference: {report.message}"]
        if report.verdict is Verdict.SKIP or report.distinct_inputs >= _SMALL_INPUTS:
            return []
    made = f"only {report.distinct_inputs:,} different small inputs could be made"
    return [f"{made}, and the brute force must agree on {_SMALL_INPUTS:,}"]
