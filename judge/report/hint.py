"""Formats a hint. The edit itself appears only when it is asked for."""

from msgspec.structs import asdict

from judge.model.hint import HintReport, Suspect
from judge.model.result import Verdict
from judge.report.descriptions import guess_lines
from judge.report.formats.json_report import document
from judge.report.parts import previews
from judge.report.parts.spelling import command, options
from judge.report.parts.terminal import (
    WIDTH,
    Palette,
    counted,
    indented,
    one_line,
    shortened,
    visible,
)
from judge.report.parts.wrapping import notes_view, wrapped


def hint_json(report: HintReport, shows_edit: bool) -> str:
    return document(
        lines=[each.line for each in report.suspects],
        edit=asdict(report.edit) if report.edit and shows_edit else None,
        edit_found=report.edit is not None,
        problem=report.problem,
        solution=report.solution,
        verdict=report.verdict.value,
        edits_tried=report.tried,
        stress_rounds=report.rounds,
        message=report.message,
        doubts=[*report.guesses, *report.doubts],
    )


def hint_view(report: HintReport, shows_edit: bool, paint: Palette) -> str:
    blocks = [shortened(one_line(f"Hint for {report.solution}"), WIDTH)]
    if report.verdict is Verdict.AC:
        stress = command("stress", report.solution, p=report.problem)
        advice = (
            one_line(f" However, {report.message}; see it with: {stress}") if report.message else ""
        )
        text = wrapped(f"PASS  It passes {_checks(report)}, so there is no hint.{advice}")
        blocks.append(paint("PASS", "green") + text.removeprefix("PASS"))
    elif not (failure := report.failure):
        lines = (shortened(line, WIDTH - 2) for line in visible(report.message).split("\n"))
        blocks += [f"{paint('FAIL', 'red')} CE  It does not build.", indented("\n".join(lines))]
    else:
        where = "a generated input" if report.is_generated else one_line(failure.name)
        where += ", which may be illegal" if report.guesses else ""
        title = shortened(f" {failure.verdict.value}  on {where}", WIDTH - 4)
        is_skipped = failure.verdict is Verdict.SKIP
        colour = "yellow" if is_skipped or report.guesses else "red"
        word = paint("SKIP" if is_skipped else "FAIL", colour)
        blocks.append(word + title.removeprefix(" SKIP"))
        if not report.is_searched:
            blocks.append(previews.case_view(failure))
        else:
            if (report.is_generated or report.guesses) and failure.previews:
                blocks.append(indented(previews.streams(failure.previews)))
            if doubt := "\n".join(guess_lines(report.guesses, report.problem)):
                blocks.append(indented(wrapped(doubt, WIDTH - 2, hang=2)))
            blocks += _edit(report, shows_edit) if report.edit else _suspects(report)
    blocks += [notes_view(report.doubts)] if report.doubts else []
    return "\n\n".join(blocks) + "\n"


def _edit(report: HintReport, shows_edit: bool) -> list[str]:
    edit = report.edit
    assert edit
    found = f"Look at line {edit.line}. With one small change there, it passes {_checks(report)}."
    if not report.rounds:
        found += " No stress could check the change, so it may suit only these cases."
    if not shows_edit:
        code = _code(edit.line, edit.before.strip())
        return [wrapped(found), code, f"{options('--show-edit')} shows the change."]
    # A long line is folded, not cut, since the change may be at its end.
    sides = (("  - ", edit.before), ("  + ", edit.after))
    margin = min(len(text) - len(text.lstrip()) for _, text in sides)
    change = (wrapped(sign + one_line(text[margin:].expandtabs(4)), hang=2) for sign, text in sides)
    return [wrapped(found), "\n".join(change)]


def _suspects(report: HintReport) -> list[str]:
    text = f"No small change was found that fixes it, of {report.tried:,} tried."
    if report.untried:
        text += f" A larger {options('--seconds N')} would try {report.untried:,} more."
    if not report.suspects:
        return [wrapped(f"{text} No line stands out in the failing runs.")]
    rows = (
        f"{_code(each.line, each.code)}\n{wrapped(' ' * 8 + _evidence(report, each))}"
        for each in report.suspects
    )
    return [
        wrapped(f"{text} These lines are only suspects, the likeliest first:"),
        "\n".join(rows),
    ]


def _evidence(report: HintReport, suspect: Suspect) -> str:
    facts = ["a run crashed here"] if suspect.has_crashed else []
    if suspect.fixes_a_case:
        facts.append("a change here fixes a failing case")
    if suspect.failing and suspect.passing < report.passing:
        failing = f"{suspect.failing} of {report.failing} failing runs"
        facts.append(f"reached in {failing} and {suspect.passing} of {report.passing} passing")
    return "; ".join(facts)


def _checks(report: HintReport) -> str:
    if not report.cases:
        return f"{counted(report.rounds, 'round')} of stress"
    cases = "the one case" if report.cases == 1 else f"all {report.cases:,} cases"
    return cases + (f" and {counted(report.rounds, 'round')} of stress" if report.rounds else "")


def _code(line: int, code: str) -> str:
    return shortened(f"{line:>6}  {one_line(code.expandtabs(4))}", WIDTH)
