"""Formats what `judge describe` prints."""

from judge.model.describe import Described, Fault, ReplyOutcome
from judge.report.descriptions import input_key_view
from judge.report.parts.spelling import command
from judge.report.parts.terminal import counted, indented, one_line, visible
from judge.report.parts.wrapping import notes_view, wrapped

_SHORT_BYTES, _SHORT_LINES = 600, 25
_MESSAGE_LENGTH = 1000


def description_view(described: Described) -> str:
    problem, spec = described.problem, described.spec
    programs = [each.path for each in (*problem.generators, *problem.validators)]
    if spec is None:
        reason = "" if problem.generators else ", and none could be drafted"
        blocks = [_prose(f"{problem.id} has no description of its inputs{reason}.")]
    else:
        drafted = f"{problem.id} has no stored description. This is a draft; no file was changed:"
        blocks = [
            _prose(drafted if spec.is_draft else f"From {spec.path}:"),
            input_key_view(spec),
            _prose(
                f"{counted(len(described.doubts), 'line')} in doubt: "
                "`# guessed` is unsure, and `?` was not understood."
                if described.doubts
                else "No line is guessed or unread."
            ),
        ]
    if programs:
        blocks.append(_prose(f"These programs make or check its inputs: {', '.join(programs)}."))
    if not problem.interactor:
        asking = one_line(command("describe", problem.id, prompt=True))
        blocks.append(f"To have a chat assistant read the statement's promises:\n  {asking}")
    return "\n\n".join(blocks) + "\n"


def prompt_view(prompt: str) -> str:
    """Make the prompt safe for a terminal. Its tabs stay, since they may be a sample's data."""
    return "\t".join(map(visible, prompt.split("\t")))


def complaint_view(faults: list[Fault]) -> str:
    """Return the text to paste back to the assistant. It is copied, so it is not wrapped."""
    blocks = [f"I checked your reply, and found {counted(len(faults), 'fault')}."]
    for number, fault in enumerate(faults, 1):
        message = fault.message[:_MESSAGE_LENGTH].strip()
        blocks.append(f"{number}. " + indented(message, 3).lstrip())
        data = fault.input
        if data is not None and len(data) <= _SHORT_BYTES and data.count(b"\n") <= _SHORT_LINES:
            text = data.decode(errors="replace").removesuffix("\n")
            shown = f"The input:\n\n{indented(text, 4)}" if text else "The input is empty."
            blocks.append(indented(shown, 3))
    blocks.append(
        "Fix each, and check the other parts for the same mistake. Nothing was kept, so\n"
        "send the whole reply again, with every part in the same form as before."
    )
    return visible("\n\n".join(blocks)) + "\n"


def accepted_view(outcome: ReplyOutcome) -> str:
    lines = [
        "The reply passed every check. " + ("Wrote:" if outcome.written else "Nothing is new.")
    ]
    lines += [f"  {one_line(path)}" for path in outcome.written]
    if outcome.old_files:
        lines.append(one_line(f"What it replaced is kept in {outcome.old_files}/"))
    if outcome.notices:
        lines.append(notes_view(outcome.notices))
    lines.append(one_line(f"Next: {command('stress', 'FILE', p=outcome.problem)}"))
    return "\n".join(lines) + "\n"


def _prose(text: str) -> str:
    return wrapped(one_line(text))
