"""The words and colours for a result, which every kind of report shares."""

from collections.abc import Sequence

from judge.model.result import Expectation, Result, Verdict
from judge.report.parts.terminal import Palette, counted, megabytes, milliseconds, one_line

SOLUTION_HEADERS = ("solution", "language", "result", "cases", "time", "memory")
WORDS = {Verdict.AC: "PASS", Verdict.SKIP: "SKIP"}  # Every other verdict is a FAIL.
COLOURS = {Verdict.AC: "green", Verdict.SKIP: "yellow", Verdict.JE: "magenta"}


def label(verdict: Verdict) -> str:
    return WORDS.get(verdict, f"FAIL {verdict.value}")


def painted(paint: Palette, text: str, verdict: Verdict) -> str:
    return paint(text, COLOURS.get(verdict, "red"))


def solution_label(result: Result) -> str:
    text = "PASS AC" if result.verdict is Verdict.AC else label(result.verdict)
    if result.expected is Expectation.AC or result.verdict is Verdict.SKIP:
        return text
    return f"{text} (as expected)" if result.ok else f"{text} (expected {result.expected.value})"


def solution_cells(result: Result) -> list[str]:
    """Return a solution's table row, in the order of SOLUTION_HEADERS."""
    cells = [one_line(result.solution), one_line(result.toolchain), solution_label(result)]
    if not result.cases:
        return [*cells, "", "", ""]
    passed = f"{result.passed}/{len(result.cases)}"
    return [*cells, passed, milliseconds(result.cpu_ms), megabytes(result.memory_mb)]


def limits_of(result: Result) -> str:
    return f"limits {result.limits.time_label}, {result.limits.memory} MB"


def summary(results: Sequence[Result]) -> str:
    skipped = sum(result.verdict is Verdict.SKIP for result in results)
    ran, good = len(results) - skipped, sum(result.ok for result in results)
    verb = "passed" if all(r.expected is Expectation.AC for r in results) else "did as expected"
    return f"{good} of {counted(ran, 'solution')} {verb}" + (
        f", {skipped} skipped." if skipped else "."
    )


def notices_of(results: Sequence[Result]) -> list[str]:
    """List the solutions' notices. One that every solution has is given once."""
    ran = [result for result in results if result.cases]
    notices = [
        f"{r.solution} was skipped: {r.message}" for r in results if r.verdict is Verdict.SKIP
    ]
    for result in ran:
        for notice in result.notices:
            is_shared = len(ran) > 1 and all(notice in other.notices for other in ran)
            notices.append(notice if is_shared else f"{result.solution}: {notice}")
    return list(dict.fromkeys(notices))
