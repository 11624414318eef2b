"""Formats the results of stress testing and mutation testing."""

from collections.abc import Sequence
from typing import Any

from judge.model.findings import Counterexample, MutationScore, StressReport
from judge.model.result import Previews, Verdict
from judge.report import previews
from judge.report.json_report import document
from judge.report.terminal import Palette, counted, indented, one_line, visible


def stress_json(report: StressReport, saved: str | None) -> str:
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
        saved=saved,
    )


def stress_view(report: StressReport, next_steps: Sequence[str], paint: Palette) -> str:
    title = paint(one_line(f"{report.problem} · {report.solution} · seed {report.seed}"), "bold")
    if report.verdict is None:
        inputs = counted(report.distinct_inputs, "distinct input")
        effort = f"{counted(report.rounds, 'round')} ({inputs})"
        ending = f"No failure in {effort}, {report.seconds:.1f} s. That is no proof."
        note = f"Note: {one_line(report.message)}\n" if report.message else ""
        return f"{title}\n\n{ending}\n{note}"
    head = paint(f"FAIL {report.verdict.value}", "red")
    if report.found is None:
        cause = "It does not build" if report.verdict is Verdict.CE else "Not the solution's fault"
        return f"{title}\n\n{head}  {cause}:\n\n{indented(visible(report.message))}\n"

    head += f"  Found in round {report.rounds:,}"
    if len(report.found.input) < report.original_bytes:
        head += f", then shrunk from {report.original_bytes:,} to {len(report.found.input):,} bytes"
    head += "; shrinking was interrupted." if report.was_interrupted else "."
    advice = [*previews.diagnosis_lines(report.mistake), *next_steps]
    return f"{title}\n\n{head}\n\n{previews.case_view(report.found.result, advice)}\n"


def mutation_fields(score: MutationScore) -> dict[str, Any]:
    survivors = [
        {"line": each.line, "before": each.before, "after": each.after, "rounds": each.rounds}
        | _streams(each.proposal)
        for each in score.survivors
    ]
    return {"mutants": score.mutants, "survivors": survivors}


def mutation_view(score: MutationScore, paint: Palette) -> str:
    caught = score.mutants - len(score.survivors)
    title = f"{score.problem}: the cases catch {caught} of {counted(score.mutants, 'change')}"
    blocks = [paint(one_line(f"{title} to {score.reference}"), "bold")]
    for each in score.survivors:
        text = visible(f"line {each.line}: `{each.before}` → `{each.after}`")
        if each.proposal and each.proposal.result.previews:
            shown = previews.streams(each.proposal.result.previews, whole=True)
            text += f"\n  {paint('This input catches it:', 'red')}\n{indented(shown, 4)}"
        elif each.rounds:
            text += f"  (no different in {counted(each.rounds, 'round')})"
        blocks.append(indented(text))
    if any(each.proposal for each in score.survivors):
        blocks.append(one_line(f"Keep such an input with: judge add {score.problem} NAME"))
    return "\n".join(blocks) + "\n"


def _streams(found: Counterexample | None) -> dict[str, str | None]:
    """Return the JSON keys of a counterexample. Its input is whole, so it can be run again."""
    if found is None:
        return dict.fromkeys(("input", "expected", "got"))
    shown = found.result.previews or Previews()
    return {"input": found.input.decode(), "expected": shown.expected, "got": shown.got}
