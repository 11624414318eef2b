"""Formats input descriptions, and the cases that were generated from them."""

from collections import Counter
from collections.abc import Sequence

from judge.model.problem import InputSpec
from judge.model.reports import Generated
from judge.report.parts.spelling import command, options
from judge.report.parts.terminal import WIDTH, counted, indented, one_line, visible
from judge.report.parts.wrapping import wrapped

_MOST_DOUBTS = 3


def draft_view(draft: InputSpec | None) -> str:
    if draft is None:
        return ""
    heading = "The inputs come from this draft. To keep or correct it, put it in problem.yaml:"
    return f"{heading}\n\n{input_key_view(draft)}"


def input_key_view(spec: InputSpec) -> str:
    """Return a description as problem.yaml has it."""
    texts = {"layout": spec.layout.rstrip(), "rules": spec.rules.rstrip()}
    keys = "\n".join(f"{key}: |\n{indented(text)}" for key, text in texts.items() if text)
    return visible(f"input:\n{indented(keys)}".expandtabs(4))


def guess_lines(guesses: Sequence[str], problem: str) -> list[str]:
    """Return the advice on an input that these lines of the description bear on."""
    if not guesses:
        return []
    which = "these, the likeliest first" if guesses[1:] else "this"
    heading = f"The problem may forbid this input. Check it against {which}:"
    return [heading, _doubt_lines(guesses, problem)]


def _doubt_lines(doubts: Sequence[str], problem: str) -> str:
    lines = list(map(one_line, doubts[:_MOST_DOUBTS]))
    if rest := doubts[_MOST_DOUBTS:]:
        describing = command("describe", problem)
        lines.append(one_line(f"… and {len(rest)} more; to see all: {describing}"))
    return wrapped(indented("\n".join(lines)), WIDTH - 2, hang=2)


def generated_view(generated: Generated) -> str:
    kinds = Counter(name.rpartition("-")[0] for name in generated.written)
    counts = ", ".join(f"{count} {kind}" for kind, count in kinds.items())
    seed = options("--seed N")
    lines = [
        f"Wrote {counted(kinds.total(), 'case')} to {generated.folder}: {counts}."
        if kinds
        else f"{generated.folder} has these cases already; another {seed} gives more."
    ]
    for cause, count in Counter(cause for _, cause in generated.left_out).items():
        lines.append(f"Note: left out {counted(count, 'case')}, as {cause}.")
    for doubt, count in Counter(generated.answer_doubts).items():
        lines.append(f"Note: in {counted(count, 'case')}, {doubt}.")
    text = wrapped("\n".join(map(one_line, lines)), hang=2, keep=[str(generated.folder)])
    if generated.doubts and kinds:
        lines_shown = _doubt_lines(generated.doubts, generated.problem)
        text += f"\nThey rest on these guessed or unread lines:\n{lines_shown}"
    return "\n\n".join(filter(None, (draft_view(generated.draft), text))) + "\n"
