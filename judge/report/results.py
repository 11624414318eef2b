"""Formats the results of `judge run` for the terminal: tables and the smallest failure."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from judge.model.result import CaseResult, Expectation, Result, Verdict
from judge.report import previews
from judge.report.terminal import (
    Palette,
    counted,
    indented,
    megabytes,
    milliseconds,
    one_line,
    table,
    visible,
)

SOLUTION_HEADERS = ("solution", "language", "result", "cases", "time", "memory")
# Past this many rows the table is folded: sooner on a failure, which should fit one screen.
_ROWS_ON_PASS, _ROWS_ON_FAILURE = 64, 16
_ROWS_OF_A_KIND = 5
_MESSAGE_LINES = 30
_WORDS = {Verdict.AC: "PASS", Verdict.SKIP: "SKIP"}  # Every other verdict is a FAIL.
_COLOURS = {Verdict.AC: "green", Verdict.SKIP: "yellow", Verdict.JE: "magenta"}


def label(verdict: Verdict) -> str:
    return _WORDS.get(verdict, f"FAIL {verdict.value}")


def painted(paint: Palette, text: str, verdict: Verdict) -> str:
    return paint(text, _COLOURS.get(verdict, "red"))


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
    return f"limits {result.limits.time:g} s, {result.limits.memory} MB"


def summary(results: Sequence[Result]) -> str:
    skipped = sum(result.verdict is Verdict.SKIP for result in results)
    ran, good = len(results) - skipped, sum(result.ok for result in results)
    verb = "passed" if all(r.expected is Expectation.AC for r in results) else "did as expected"
    return f"{good} of {counted(ran, 'solution')} {verb}" + (
        f", {skipped} skipped." if skipped else "."
    )


class ResultsView:
    """Renders a table of cases for one solution, or a table of solutions for several."""

    def __init__(
        self,
        paint: Palette,
        next_steps: Mapping[tuple[str, str], str],
        every_case: bool = False,
        show_output: bool = False,
    ) -> None:
        """`next_steps` holds a command to suggest, by problem and solution."""
        self._paint, self._next_steps = paint, next_steps
        self._every_case, self._show_output = every_case or show_output, show_output

    def render(self, results: Sequence[Result]) -> str:
        if len(results) == 1 or self._every_case:
            blocks = [block for result in results for block in self._one(result)]
        else:
            blocks = self._several(results)
        return "\n\n".join(filter(None, blocks)) + "\n"

    def _one(self, result: Result) -> list[str]:
        parts = (result.problem, result.solution, result.toolchain, limits_of(result))
        blocks = [self._paint(one_line(" · ".join(filter(None, parts))), "bold")]
        if result.cases:
            blocks.append(self._case_table(result))
        if self._show_output:
            shown = (case for case in result.cases if case.previews)
            blocks += [
                f"{one_line(case.name)}\n{previews.case_view(case, whole=True)}" for case in shown
            ]
        return [*blocks, *self.conclusion(result), _notes(result.notices)]

    def _several(self, results: Sequence[Result]) -> list[str]:
        blocks, details = [], []
        for problem, group in groupby(results, key=lambda result: result.problem):
            own = list(group)
            cases = max((result.cases for result in own), key=len)
            added = sum(case.name.startswith("added/") for case in cases)
            title = f"{problem} · {counted(len(cases), 'case')}" + (
                f" ({added} added)" * bool(added)
            )
            rows = table(SOLUTION_HEADERS, list(map(self._solution_row, own)), SOLUTION_HEADERS[3:])
            blocks += [self._paint(one_line(title), "bold"), rows, _notes(notices_of(own))]
        for result in results:
            if not result.ok and result.verdict is not Verdict.SKIP:
                details += [
                    self._paint(one_line(result.solution), "bold"),
                    *self.conclusion(result),
                ]
        ran = [result for result in results if result.verdict is not Verdict.SKIP]
        verdict = Verdict.SKIP if not ran else Verdict.WA if details else Verdict.AC
        return [*blocks, *details, f"{self._word(verdict)}  {summary(results)}"]

    def _solution_row(self, result: Result) -> list[str]:
        colour = "green" if result.ok else _COLOURS.get(result.verdict, "red")
        if result.verdict is Verdict.AC and not result.ok:
            colour = "red"
        solution, language, outcome, *figures = solution_cells(result)
        return [solution, language, self._paint(outcome, colour), *figures]

    def _case_table(self, result: Result) -> str:
        room = _ROWS_ON_PASS if result.verdict is Verdict.AC else _ROWS_ON_FAILURE
        fits = self._every_case or len(result.cases) <= room
        listed = result.cases if fits else _worth_a_row(result)
        rows = [self._case_row(one_line(case.name), [case]) for case in listed]
        names = {case.name for case in listed}
        for verdict in Verdict:
            if rest := [c for c in result.cases if c.verdict is verdict and c.name not in names]:
                name = one_line(rest[0].name) if len(rest) == 1 else f"… {len(rest):,} more"
                rows.append(self._case_row(name, rest))
        return table(("case", "result", "time", "memory"), rows, ("time", "memory"))

    def _case_row(self, name: str, cases: list[CaseResult]) -> list[str]:
        verdict = cases[0].verdict
        cpu, memory = max(c.cpu_ms for c in cases), max(c.memory_mb for c in cases)
        figures = [milliseconds(cpu), megabytes(memory)] if memory else ["", ""]
        return [name, painted(self._paint, label(verdict), verdict), *figures]

    def conclusion(self, result: Result) -> list[str]:
        """Return the verdict line, then the blocks that explain a failure."""
        word = self._word(result.verdict)
        if not result.cases or result.verdict is Verdict.SKIP:
            lines = visible(result.message.expandtabs(4)).split("\n")
            if result.verdict is Verdict.SKIP:
                return [f"{word}  {' '.join(lines)}"]
            kept = lines[:_MESSAGE_LINES] + ["…"] * (len(lines) > _MESSAGE_LINES)
            cause = (
                "It does not build" if result.verdict is Verdict.CE else "It could not be judged"
            )
            return [f"{word}  {result.verdict.value}. {cause}:", indented("\n".join(kept))]

        head = f"{word}  {result.passed:,} of {counted(len(result.cases), 'case')} passed."
        blocks = []
        if failure := result.smallest_failure:
            head += f" Smallest failing case: {one_line(failure.name)}"
            if not self._show_output:
                blocks.append(previews.case_view(failure, self._advice(result)))
            elif advice := self._advice(result):
                blocks.append(indented(visible("\n".join(advice))))
        faults = {case.message: case for case in result.cases if case.verdict is Verdict.JE}
        for case in list(faults.values())[:_ROWS_OF_A_KIND]:
            blame = f"JE on {case.name}, which is not the solution's fault: {case.message}"
            blocks.append(indented(visible(blame)))
        if result.expected is not Expectation.AC:
            outcome = "as it does" if result.ok else "but it does not"
            blocks.append(f"Its folder expects it to get {result.expected.value}, {outcome}.")
        return [head, *blocks]

    def _advice(self, result: Result) -> list[str]:
        lines = previews.diagnosis_lines(result.mistake)
        if step := self._next_steps.get((result.problem, result.solution)):
            lines.append(f"Next: {step}")
        return lines

    def _word(self, verdict: Verdict) -> str:
        return painted(self._paint, _WORDS.get(verdict, "FAIL"), verdict)


def _worth_a_row(result: Result) -> list[CaseResult]:
    """Return the cases that keep their own row when a long table is folded."""
    kinds = (
        [case for case in result.cases if case.name.lower().startswith("sample")][:3],
        [case for case in result.cases if case.name.startswith("added/")][-_ROWS_OF_A_KIND:],
        [case for case in result.cases if case.verdict is Verdict.JE][:_ROWS_OF_A_KIND],
        result.failures[:_ROWS_OF_A_KIND],
        [result.smallest_failure] if result.smallest_failure else [],
    )
    names = {case.name for kind in kinds for case in kind}
    return [case for case in result.cases if case.name in names]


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


def _notes(notices: Sequence[str]) -> str:
    return "\n".join(f"Note: {one_line(notice)}." for notice in notices)
