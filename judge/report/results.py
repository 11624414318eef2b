"""Formats the results of `judge run` for the terminal: tables and the smallest failure."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from judge.model.result import CaseResult, Expectation, GroupScore, Previews, Result, Verdict
from judge.report.parts import previews
from judge.report.parts.labels import (
    COLOURS,
    SOLUTION_HEADERS,
    WORDS,
    label,
    limits_of,
    notices_of,
    painted,
    solution_cells,
    summary,
)
from judge.report.parts.spelling import options
from judge.report.parts.terminal import (
    WIDTH,
    Palette,
    counted,
    elided,
    ending,
    fits,
    indented,
    megabytes,
    milliseconds,
    one_line,
    room_for,
    shortened,
    table,
    title,
    visible,
)
from judge.report.parts.wrapping import indented_prose, message_view, notes_view, prose, wrapped

Steps = Mapping[tuple[str, str], list[str]]  # lines that suggest a command, by problem and solution
_MOST_ROWS = 10  # A longer table of cases is folded.
_ROWS_OF_A_KIND = 3
_MOST_FAULTS = 5
_MOST_STEPS = 3
_MESSAGE_LINES = 30


class ResultsView:
    """Renders a table of cases for one solution, or a table of solutions for several."""

    def __init__(
        self,
        paint: Palette,
        next_steps: Steps,
        every_case: bool = False,
        show_output: bool = False,
    ) -> None:
        self._paint, self._next_steps = paint, next_steps
        self._every_case, self._show_output = every_case or show_output, show_output

    def render(self, results: Sequence[Result]) -> str:
        if len(results) == 1 or self._every_case:
            blocks = [block for result in results for block in self._one(result)]
        else:
            blocks = self._several(results)
        if reused := sum(result.is_reused for result in results):
            note = f"{counted(reused, 'result')} reused, as nothing changed"
            note += f"; {options('--fresh')} runs all again"
            blocks.insert(-1, notes_view([note]))
        return "\n\n".join(filter(None, blocks)) + "\n"

    def _one(self, result: Result) -> list[str]:
        parts = (result.problem, result.solution, result.toolchain, limits_of(result))
        blocks = [self._paint(title(*parts), "bold")]
        if self._show_output and (case := _unchecked_run(result)):
            figures = f"{milliseconds(case.cpu_ms)}, {megabytes(case.memory_mb)}"
            closing = f"It ran in {figures}. It was not checked: {one_line(case.message)}."
            shown = indented(previews.streams(case.previews or Previews(), whole=True))
            return [*blocks, shown, wrapped(closing)]
        if result.cases:
            blocks.append(self._case_table(result))
        if self._show_output:
            ran = (case for case in result.cases if case.previews)
            blocks += [f"{one_line(c.name)}\n{previews.case_view(c, whole=True)}" for c in ran]
        notes = notes_view(result.notices), self._steps_after_passes([result])
        return [*blocks, *self.conclusion(result), "\n".join(filter(None, notes))]

    def _several(self, results: Sequence[Result]) -> list[str]:
        blocks, details = [], []
        for problem, group in groupby(results, key=lambda result: result.problem):
            own = list(group)
            cases = max((result.cases for result in own), key=len)
            heading = f"{problem} · {counted(len(cases), 'case')}"
            if added := sum(case.name.startswith("added/") for case in cases):
                heading += f" ({added} added)"
            blocks += [self._paint(ending(one_line(heading), WIDTH), "bold")]
            blocks += [self._solution_table(problem, own)]
            blocks.append(notes_view(notices_of(own), [result.solution for result in own]))
        blocks.append(self._steps_after_passes(results))
        for result in results:
            if not result.ok and result.verdict is not Verdict.SKIP:
                details += [
                    self._paint(elided(one_line(result.solution), WIDTH), "bold"),
                    *self.conclusion(result),
                ]
        ran = [result for result in results if result.verdict is not Verdict.SKIP]
        verdict = Verdict.SKIP if not ran else Verdict.WA if details else Verdict.AC
        return [*blocks, *details, f"{self._word(verdict)}  {summary(results)}"]

    def _steps_after_passes(self, results: Sequence[Result]) -> str:
        keys = ((each.problem, each.solution) for each in results if each.verdict is Verdict.AC)
        steps = [*dict.fromkeys(step for key in keys for step in self._next_steps.get(key, ()))]
        return prose(*steps[:_MOST_STEPS])

    def _solution_table(self, problem: str, results: Sequence[Result]) -> str:
        rows = list(map(self._solution_row, results))
        if not fits(SOLUTION_HEADERS, rows):
            rows = [[path.removeprefix(f"solutions/{problem}/"), *rest] for path, *rest in rows]
        spare = "language" if room_for(0, SOLUTION_HEADERS, rows) < 24 else ""
        return table(SOLUTION_HEADERS, rows, SOLUTION_HEADERS[3:], spare)

    def _solution_row(self, result: Result) -> list[str]:
        colour = "green" if result.ok else COLOURS.get(result.verdict, "red")
        if result.verdict is Verdict.AC and not result.ok:
            colour = "red"
        solution, language, outcome, *figures = solution_cells(result)
        if result.is_reused:
            outcome += " (reused)"
        return [solution, language, self._paint(outcome, colour), *figures]

    def _case_table(self, result: Result) -> str:
        is_whole = self._every_case or len(result.cases) <= _MOST_ROWS
        listed = result.cases if is_whole else _worth_a_row(result)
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
                blocks = [wrapped(f"{word}  {' '.join(lines)}", hang=6)]
                if (case := result.undecided) and case.previews and not self._show_output:
                    blocks.append(indented(previews.streams(case.previews)))
                return blocks
            kept = [*lines[:_MESSAGE_LINES], "…"] if len(lines) > _MESSAGE_LINES else lines
            cause = (
                "It does not build" if result.verdict is Verdict.CE else "It could not be judged"
            )
            return [f"{word}  {result.verdict.value}. {cause}:", message_view("\n".join(kept))]

        head = f"{word}  {result.passed:,} of {counted(len(result.cases), 'case')} passed."
        blocks = []
        if failure := result.smallest_failure:
            head += f" Smallest failing case: {one_line(failure.name)}"
            if not self._show_output:
                blocks.append(previews.case_view(failure, self._advice(result)))
            elif advice := self._advice(result):
                blocks.append(indented_prose(advice))
            blocks.append(indented_prose([_briefly(case) for case in _other_failures(result)]))
        if any(group.failed for group in result.groups):
            blocks.append(indented_prose([_score(result.groups)]))
        faults = {case.message: case for case in result.cases if case.verdict is Verdict.JE}
        for case in list(faults.values())[:_MOST_FAULTS]:
            blame = f"JE on {case.name}, which is not the solution's fault: {case.message}"
            blocks.append(indented_prose([blame]))
        if result.expected is not Expectation.AC:
            outcome = "as it does" if result.ok else "but it does not"
            blocks.append(f"Its folder expects it to get {result.expected.value}, {outcome}.")
        return [wrapped(head, hang=6, keep=[c.name for c in [failure] if c]), *filter(None, blocks)]

    def _advice(self, result: Result) -> list[str]:
        steps = self._next_steps.get((result.problem, result.solution), ())
        return [*previews.diagnosis_lines(result.mistake), *steps]

    def _word(self, verdict: Verdict) -> str:
        return painted(self._paint, WORDS.get(verdict, "FAIL"), verdict)


def _unchecked_run(result: Result) -> CaseResult | None:
    """Return the result's only case, if it ran to its end with no answer to compare with."""
    is_unchecked = result.verdict is Verdict.SKIP and not result.undecided
    return result.cases[0] if is_unchecked and len(result.cases) == 1 else None


def _score(groups: Sequence[GroupScore]) -> str:
    """Return a line such as `Score: 60 of 100 (accuracy 14/14, efficiency 0/3).`"""
    counts = ", ".join(f"{group.name} {group.passed}/{group.cases}" for group in groups)
    score, points = sum(group.score or 0 for group in groups), sum(g.points for g in groups)
    if any(group.score is None for group in groups):
        advice = f"Some cases were not run; {options('--keep-going')} runs them."
        return f"Score: at least {score} of {points} ({counts}). {advice}"
    return f"Score: {score} of {points} ({counts})."


def _other_failures(result: Result) -> list[CaseResult]:
    """Return the first failure of each verdict but the one that is shown in full."""
    firsts: dict[Verdict, CaseResult] = {}
    for case in filter(None, (result.smallest_failure, *result.failures)):
        firsts.setdefault(case.verdict, case)
    return list(firsts.values())[1:]


def _briefly(case: CaseResult) -> str:
    return f"Also {case.verdict.value} on {case.name}: {shortened(one_line(case.message), 120)}"


def _worth_a_row(result: Result) -> list[CaseResult]:
    """Return the cases that keep their own row when a long table is folded."""
    kinds = (
        [case for case in result.cases if case.is_sample][:_ROWS_OF_A_KIND],
        [case for case in result.cases if case.name.startswith("added/")],
        [case for case in result.cases if case.verdict is Verdict.JE][:_MOST_FAULTS],
        result.failures[:_ROWS_OF_A_KIND],
        _other_failures(result),
        [result.smallest_failure] if result.smallest_failure else [],
    )
    names = {case.name for kind in kinds for case in kind}
    return [case for case in result.cases if case.name in names]
