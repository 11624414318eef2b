"""Seeks the findings that explain a verdict. None of them changes it."""

import contextlib
import time
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from judge.diagnosis.sanitizers import Sanitizer
from judge.diagnosis.warnings import warnings_of
from judge.judging.case_runner import CaseRunner
from judge.judging.options import Options
from judge.judging.prepared_cases import PreparedCase
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import JudgeError
from judge.model.problem import Source
from judge.model.result import CaseResult, Finding, Result, Verdict

Run = tuple[PreparedCase, CaseResult]
_SANITIZER_SECONDS = 10
_FAILURES_TO_SANITIZE = 3


def with_findings(
    judge: ProblemJudge,
    source: Source,
    options: Options,
    result: Result,
    always_sanitize: bool = False,
    on_run: Callable[[], None] = lambda: None,
) -> Result:
    """Return a result with its findings. `always_sanitize` looks at the passing cases too."""
    pairs = zip(judge.prepared_cases(), result.cases, strict=False)
    runs = [(case, outcome) for case, outcome in pairs if outcome.memory_mb]  # those that ran
    with_passes = always_sanitize or judge.site_sanitizes(source)
    if not (result.failures or (runs and with_passes)):
        return result
    failures = [run for run in runs if run[1].verdict.blames_solution]
    failures.sort(key=lambda run: (run[1] is not result.smallest_failure, run[1].input_bytes))
    passes = [run for run in runs if with_passes and not run[1].verdict.blames_solution]
    try:
        with judge.pool.worker() as worker:
            runner = judge.case_runner(worker, source, options)
        sanitizer = Sanitizer(judge, runner)
        findings = explain_failures(judge, runner, sanitizer, failures, passes, on_run)
    except JudgeError:  # The verdict stands without an explanation.
        return result
    notices = [sanitizer.trouble] if sanitizer.trouble else []
    if findings and not failures and judge.site_sanitizes(source):
        notices.append("LeetCode runs C++ under the sanitizers, so there this can be an RE")
    elif always_sanitize and not sanitizer.applies:
        notices.append("--sanitize is for C and C++ only")
    elif always_sanitize and not (findings or notices):
        notices.append("the sanitizers found nothing")
    return replace(result, findings=findings, notices=(*result.notices, *notices))


def explain_failures(
    judge: ProblemJudge,
    runner: CaseRunner,
    sanitizer: Sanitizer,
    failures: Sequence[Run],
    passes: Sequence[Run] = (),
    on_run: Callable[[], None] = lambda: None,
) -> tuple[Finding, ...]:
    """Return the findings of every kind. `failures` must begin with the smallest."""
    runs = [*failures[:_FAILURES_TO_SANITIZE], *passes]
    found = list(_undefined_behaviour(judge, sanitizer, runs, on_run))
    if failures:
        explained = {each.line for each in found}
        found += [each for each in warnings_of(runner.program) if each.line not in explained]
    found += _slowness(judge, runner, failures, on_run)
    if unsteady := next((result for _, result in failures if result.is_flaky), None):
        message = f"two runs of {unsteady.name} disagreed, so more than the input decides"
        found.append(Finding("flaky", None, message))
    return with_code(runner.program.source, found)


def with_code(source: Source, found: Sequence[Finding]) -> tuple[Finding, ...]:
    """Return the findings, each with the text of its line."""
    lines = dict(enumerate(source.text.split("\n"), 1))
    return tuple(replace(each, code=lines.get(each.line or 0, "").strip()) for each in found)


def _undefined_behaviour(
    judge: ProblemJudge, sanitizer: Sanitizer, runs: Sequence[Run], on_run: Callable[[], None]
) -> Iterator[Finding]:
    """Yield the findings of the first input that has any."""
    deadline = None
    with judge.pool.worker() as worker:
        for case, result in runs if sanitizer.applies else ():
            found = sanitizer.run(worker, case, result)
            on_run()
            yield from (replace(each, case=result.name) for each in found)
            deadline = deadline or time.monotonic() + _SANITIZER_SECONDS
            if found or result.verdict is Verdict.TLE or time.monotonic() > deadline:
                return


def _slowness(
    judge: ProblemJudge, runner: CaseRunner, failures: Sequence[Run], on_run: Callable[[], None]
) -> Iterator[Finding]:
    """Yield the hot line and the growth, if a run used up its CPU time rather than waited."""
    spent = 900 * runner.limits.time
    slow = [run for run in failures if run[1].verdict is Verdict.TLE and run[1].cpu_ms >= spent]
    if not slow:
        return
    from judge.diagnosis.growth import Growth
    from judge.diagnosis.hot_lines import hot_line
    from judge.diagnosis.profiles import profile

    case, result = slow[0]
    with judge.pool.worker() as worker:
        with contextlib.suppress(JudgeError):  # The profiler may not build on this machine.
            if found := hot_line(runner.program, profile(judge, worker, runner, case)):
                yield replace(found, case=result.name)
        on_run()
        if found := Growth(judge, worker, runner, on_run).finding():
            yield found
