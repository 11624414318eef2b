"""The notices shown beside a verdict, such as that it came near the time limit."""

from collections.abc import Iterator

from judge.judging.prepared_cases import PreparedCase
from judge.languages.program import Program
from judge.model.problem import Problem
from judge.model.result import Result, Verdict
from judge.workspace.files.names import listed

_NEAR_LIMIT = 0.8
MANY_ANSWERS = (
    "this output may be right too: the problem allows several answers, and has no checker to stand "
    "in for the site's special judge"
)


def notices_for(
    problem: Problem, result: Result, program: Program, cases: list[PreparedCase]
) -> Iterator[str]:
    answered = (each for each in cases if each.answer and each.answer.data != b"")
    if supplied := [each.stored.name for each in answered if not each.stored.answer]:
        yield f"no answer file for {listed(supplied)}, so the reference supplied the answer"
    if skipped := [each.stored.name for each in cases if each.verdict is Verdict.SKIP]:
        cause = "the library's authors do not agree on one"
        cause = cause if problem.reference else "no reference to supply one"
        yield f"skipped {listed(skipped)}: no answer file, and {cause}"
    if result.verdict in (Verdict.WA, Verdict.SKIP) and any(c.may_be_right for c in result.cases):
        yield MANY_ANSWERS
    if result.verdict is Verdict.AC:
        if result.rests_on_samples:
            yield "only samples were judged, and most wrong solutions pass those"
        if result.cpu_ms > _NEAR_LIMIT * 1000 * result.limits.time:
            yield "it came near the time limit, so it may fail on a slower machine"
        if result.memory_mb > _NEAR_LIMIT * result.limits.memory + program.language.memory_slack:
            yield "it came near the memory limit"
    yield from program.stack_notices(result.limits, result.cases)


def warm_start_notice(case: str, overruled: Verdict) -> str:
    return (
        f"two runs disagreed: {case} got {overruled.value} in a warm start but "
        "not in a new interpreter, so it was judged as with --cold"
    )
