"""Runs cases in one process, as LeetCode does, to find state that leaks from one to the next."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from judge.execution.worker import Worker
from judge.judging.case_runner import PREVIEW_BYTES, CaseRunner, check_output
from judge.judging.failures.causes import failure_of
from judge.judging.prepared_cases import PreparedCase
from judge.model.problem import Blob
from judge.model.result import CaseResult, Verdict
from judge.workspace.files.text import clean_bytes, head_of, raw_chunks, size_of

_MOST_CASES, _MOST_BYTES, _MOST_MS = 40, 1 << 18, 3000
_SHOWN_BYTES = 60
Passed = tuple[PreparedCase, CaseResult]


class _Leak(Struct, frozen=True):
    place: int  # of the first case that failed
    verdict: Verdict
    cause: str
    got: bytes = b""


def state_failure(runner: CaseRunner, worker: Worker, passed: Sequence[Passed]) -> Passed | None:
    """Return a case that passed alone but fails after others, with that result, if there is one."""
    if not (runner.programs.problem.is_leetcode_style and runner.program.build.calls_function):
        return None
    chosen, spent = [], 0.0
    for case, result in passed:
        if case.answer and size_of(case.input) <= _MOST_BYTES and spent + result.cpu_ms <= _MOST_MS:
            chosen.append(case)
            spent += result.cpu_ms
    # Forwards and then backwards, so that each case runs after every other, and after itself.
    cases = [*chosen[:_MOST_CASES], *reversed(chosen[:_MOST_CASES])]
    seconds = 1 + 4 * spent / 1000
    if not (cases and (leak := _first_leak(runner, worker, cases, seconds)) and leak.place):
        return None
    case, before = cases[leak.place], cases[: leak.place]
    # A second run must agree, or chance may be the cause. A pair is the easiest to follow.
    for earlier in [*([each] for each in reversed(before[:_MOST_CASES])), before]:
        again = _first_leak(runner, worker, [*earlier, case], seconds)
        if again and again.place == len(earlier):
            alone = runner.showing(PREVIEW_BYTES).run(worker, case)
            return (case, _failed(alone, again, earlier)) if alone.verdict is Verdict.AC else None
    return None


def _first_leak(
    runner: CaseRunner, worker: Worker, cases: Sequence[PreparedCase], seconds: float
) -> _Leak | None:
    program, limits = runner.program, replace(runner.limits, time=seconds)
    stdin = worker.write("shared", [b"\n".join(clean_bytes(case.input) for case in cases)])
    outcome = worker.run(program.command(limits), "solution", stdin)
    crash = None if outcome.succeeded else failure_of(program, outcome, limits)
    lines = b"".join(raw_chunks(outcome.printed)).split(b"\n")[:-1]
    for place, (case, line) in enumerate(zip(cases, lines, strict=False)):
        if complaint := check_output(runner.programs, worker, case, Blob(data=line + b"\n"), True):
            return _Leak(place, Verdict.WA, complaint, line)
    # The site's limits on time and memory for all of its cases together are not known.
    if crash and crash.verdict is Verdict.RE and len(lines) < len(cases):
        return _Leak(len(lines), Verdict.RE, crash.message)
    return None


def _failed(alone: CaseResult, leak: _Leak, earlier: Sequence[PreparedCase]) -> CaseResult:
    first = head_of(earlier[0].input_chunks(), _SHOWN_BYTES).strip().replace("\n", ", ")
    after = f"the input {first}" if len(earlier) == 1 else f"{len(earlier)} other cases"
    message = (
        f"{leak.cause}; state from an earlier case is the cause: it passes alone, but not after "
        f"{after}. The site runs all cases in one process, so reset every global, static field "
        "and class attribute in each call"
    )
    got = head_of([leak.got], PREVIEW_BYTES)
    previews = alone.previews and replace(alone.previews, got=got, debug="")
    return replace(
        alone, verdict=leak.verdict, message=message, previews=previews, needs_earlier_case=True
    )
