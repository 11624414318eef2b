"""Formats the results of stress testing and mutation testing."""

from collections.abc import Sequence
from typing import Any

from judge.model.reports import Counterexample, MutationScore, StressReport
from judge.model.result import Previews, Verdict
from judge.report.descriptions import draft_view, guess_lines
from judge.report.findings import finding_fields, findings_view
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
    title,
    visible,
)
from judge.report.parts.wrapping import indented_prose, message_view, notes_view, wrapped

_MOST_GUESSES = 3
_SET_ASIDE = "it failed only on inputs that are unlike the samples and probably illegal, such as"


def stress_json(report: StressReport) -> str:
    return document(
        found=report.found is not None,
        rounds=report.rounds,
        seconds=round(report.seconds, 3),
        seed=report.seed,
        verdict=report.verdict.value if report.verdict else None,
        **_streams(report.found),
        mistake=report.mistake.id if report.mistake else None,
        message=report.message,
        distinct_inputs=report.distinct_inputs,
        saved=report.saved,
        findings=list(map(finding_fields, report.findings)),
        answers_checked=report.answers_checked,
        largest_bytes=report.largest_bytes,
        certain=report.is_certain,
        doubts=[*report.guesses, *report.doubts],
        input_file=report.input_file,
        compared_with=report.compared_with,
        notices=[*report.notices, *_set_aside_notice(report)],
        hardly_searched=report.shortfall or None,
        agreeing_authors=report.found.authors if report.found else 0,
    )


def stress_view(report: StressReport, paint: Palette) -> str:
    parts = report.problem, report.solution, f"seed {report.seed}"
    heading = paint(title(*parts), "bold")
    notices = list(report.notices)
    is_unchecked = report.rounds and not (report.answers_checked or report.verdict is Verdict.JE)
    if report.has_other_answers:
        notices.append(
            "answers were not checked: some differ from the library's, but several may be right, "
            "and there is no checker to tell"
        )
    elif is_unchecked and not report.compared_with:
        notices.append(
            f"answers were not checked; for that, give a sure {options('--reference FILE')}"
        )
    elif is_unchecked and not report.is_disagreement:
        notices.append(f"answers were not checked, only compared with {report.compared_with}")
    if report.verdict is None:
        inputs = counted(report.distinct_inputs, "distinct input")
        outcome = "counterexample" if report.suspect_failure else "failure"
        body = (
            f"No {outcome} in {counted(report.rounds, 'round')} ({inputs}), "
            f"{report.seconds:.1f} s. That is no proof.\n"
            f"The largest input had {size(report.largest_bytes)}."
        )
        if report.shortfall:
            body = (
                f"It hardly searched: {inputs} in {report.seconds:.1f} s, as {report.shortfall}.\n"
                f"None failed, which says little. {options('--seconds N')} gives it longer."
            )
        if report.authors and report.answers_checked:
            body += f"\nThe answers came from {', '.join(report.authors)}."
        notices += [report.message] if report.message else []
        if report.kept_guesses:
            body += f"\nEvery input kept to {_listed(report.kept_guesses)}."
        if report.suspect_input:
            body += f"\nBut it has undefined behaviour on the input in {report.input_file}."
        body = wrapped(visible(body), keep=[report.input_file or ""])
        if found := report.suspect_failure:
            advice = guess_lines(report.guesses, report.problem)
            body += f"\n\n{wrapped(f'{_SET_ASIDE.capitalize()}:')}\n\n"
            body += previews.case_view(found.result, advice)
    elif report.suspect_failure:
        body = _suspect_draft(report, report.suspect_failure, paint)
    elif report.verdict is Verdict.SKIP:
        body = wrapped(f"{paint('SKIP', 'yellow')}  {one_line(report.message)}", hang=6)
    elif report.found is None:
        head = paint(f"FAIL {report.verdict.value}", "red")
        cause = "It does not build" if report.verdict is Verdict.CE else "Not the solution's fault"
        body = f"{head}  {cause}:\n\n{message_view(visible(report.message))}"
    else:
        body = _counterexample(report, report.found, paint)
    notes = notes_view(notices, [report.compared_with or ""])
    return "\n\n".join(filter(None, (heading, draft_view(report.draft), body, notes))) + "\n"


def _set_aside_notice(report: StressReport) -> list[str]:
    found = report.suspect_failure
    return [f"{_SET_ASIDE}: {found.input.decode()}"] if found and report.verdict is None else []


def _counterexample(report: StressReport, found: Counterexample, paint: Palette) -> str:
    head = paint(f"FAIL {found.result.verdict.value}", "red" if report.is_certain else "yellow")
    head += "  Found" if report.is_certain else "  A possible counterexample, found"
    head += " after" if found.result.needs_earlier_case else " in"
    head += f" round {report.rounds:,}"
    if len(found.input) < report.original_bytes:
        head += f", then shrunk from {size(report.original_bytes)} to {size(len(found.input))}"
    head += "; the rest was interrupted." if report.was_interrupted else "."
    advice = []
    if report.is_disagreement:
        advice.append("The two solutions disagree, and either may be the wrong one.")
        advice.append(f"`expected` is the output of {report.compared_with}.")
    if report.authors and found.authors > 1 and found.result.verdict is Verdict.WA:
        advice.append(f"{found.authors} solutions by different authors agree on the answer.")
    advice += [f"It may still be right: {doubt}." for doubt in report.doubts]
    advice += guess_lines(report.guesses, report.problem)
    return f"{wrapped(head, hang=2)}\n\n{previews.case_view(found.result, advice)}"


def _suspect_draft(report: StressReport, found: Counterexample, paint: Palette) -> str:
    head = f"{paint('SKIP', 'yellow')}  {report.message[0].upper()}{report.message[1:]}."
    advice = guess_lines(report.guesses, report.problem)
    return f"{wrapped(head, hang=6)}\n\n{previews.case_view(found.result, advice)}"


def _listed(guesses: Sequence[str]) -> str:
    shown = ", ".join(f"`{shortened(each, 40)}`" for each in guesses[-_MOST_GUESSES:])
    if len(guesses) > _MOST_GUESSES:
        return f"{len(guesses)} guessed rules, such as {shown}"
    return f"the guessed {'rules' if guesses[1:] else 'rule'} {shown}"


def stress_closing(report: StressReport, next_steps: Sequence[str]) -> str:
    """Return the known mistake, the findings and what to do next, to follow `stress_view`."""
    mistake = indented_prose(previews.diagnosis_lines(report.mistake))
    kept = [f"Kept in {report.input_file}."] if report.input_file else []
    steps = indented("\n".join(map(one_line, [*(kept if report.found else ()), *next_steps])))
    note = notes_view([report.trouble] if report.trouble else [])
    blocks = mistake, findings_view(report.solution, report.findings), steps, note
    return "".join(f"\n{block}\n" for block in blocks if block)


def size(count: int) -> str:
    if count < 10_000:
        return counted(count, "byte")
    return f"{count / 1000:.0f} KB" if count < 1_000_000 else f"{count / 1_000_000:.1f} MB"


def mutation_fields(score: MutationScore) -> dict[str, Any]:
    survivors = [
        {"line": each.line, "before": each.before, "after": each.after, "rounds": each.rounds}
        | _streams(each.proposal)
        for each in score.survivors
    ]
    return {"mutants": score.mutants, "survivors": survivors}


def mutation_view(score: MutationScore, paint: Palette) -> str:
    caught = score.mutants - len(score.survivors)
    heading = f"{score.problem}: the cases catch {caught} of {counted(score.mutants, 'change')}"
    blocks = [paint(wrapped(one_line(f"{heading} to {score.reference}"), hang=2), "bold")]
    for each in score.survivors:
        text = visible(f"line {each.line}: `{each.before}` → `{each.after}`")
        if each.rounds and not each.proposal:
            text += f"  (no different in {counted(each.rounds, 'round')})"
        blocks.append(wrapped(indented(text), hang=2))
        if each.proposal and each.proposal.result.previews:
            shown = previews.streams(each.proposal.result.previews, whole=True, room=WIDTH - 6)
            blocks.append(f"    {paint('This input catches it:', 'red')}\n{indented(shown, 6)}")
    if any(each.proposal for each in score.survivors):
        blocks.append(one_line(f"Keep such an input with: {command('add', score.problem, 'NAME')}"))
    return "\n".join(blocks) + "\n"


def _streams(found: Counterexample | None) -> dict[str, str | None]:
    """Return the JSON keys of a counterexample. Its input is whole, so it can be run again."""
    if found is None:
        return dict.fromkeys(("input", "expected", "got"))
    shown = found.result.previews or Previews()
    return {"input": found.input.decode(), "expected": shown.expected, "got": shown.got}
