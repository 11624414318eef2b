"""Drafts an input description from a statement and its samples, with rules and parsers.

`stdin/` or `calls/` finds the layout. The later steps serve both kinds of problem:
reader.py turns sentences into rules, guesses.py fills the gaps, and the draft is tried here.
"""

from judge.inputs.check.validation import check
from judge.inputs.generate.generator import generate
from judge.inputs.infer import calls, stdin
from judge.inputs.infer.draft import DescriptionDraft
from judge.inputs.infer.found_layout import GUESSED
from judge.inputs.infer.guesses import guess_bounds
from judge.inputs.infer.reader import StatementReader
from judge.inputs.infer.statement import split_sections
from judge.inputs.infer.structure_guesses import guess_structures
from judge.inputs.notation.description import parse_description
from judge.model.errors import BadFile, InvalidInput
from judge.model.problem import Function, InputSpec

_ATTEMPTS = 5
_TRIAL_SIZES = (1, 8, 20)
_TRIAL_SECONDS = 2


def infer(statement: str, samples: list[bytes], function: Function | None) -> InputSpec | None:
    """Return a description that every sample passes and that can be generated from, or None."""
    sections = split_sections(statement, is_call=function is not None)
    if function:
        layout = calls.find_layout(sections, samples, function)
    else:
        layout = stdin.find_layout(sections, samples)
    if not layout:
        return None
    banned: set[str] = set()  # rules that stop generation, or that a larger sample breaks
    for _ in range(_ATTEMPTS):
        try:
            draft = DescriptionDraft(layout, banned)
        except (BadFile, InvalidInput):
            return None
        reader = StatementReader(draft)
        reader.read_bounds()
        guess_bounds(draft, reader.has_unread_lines)
        reader.read_promises()
        guess_structures(draft)
        for rule in sorted(banned):
            draft.doubt(f"left out: {rule}")
        spec = draft.spec()
        try:
            _try_out(spec, samples, function)
            return spec
        except (BadFile, InvalidInput) as error:
            if not (culprit := _rule_to_blame(spec, error)):
                return None
            banned.add(culprit)
    return None


def _try_out(spec: InputSpec, samples: list[bytes], function: Function | None) -> None:
    """Raise InvalidInput if a sample breaks the draft, and BadFile if no input can be made."""
    description = parse_description(spec, function)
    for sample in samples:
        check(description, sample, with_guesses=True)
    for seed, size in enumerate(_TRIAL_SIZES):
        generate(description, seed, size, seconds=_TRIAL_SECONDS)


def _rule_to_blame(spec: InputSpec, error: BadFile | InvalidInput) -> str:
    """Return the rule that a sample broke. If generation failed, prefer the last guess."""
    lines = spec.rules.splitlines()
    rules = [line.partition(GUESSED)[0] for line in lines]
    guesses = [line.partition(GUESSED)[0] for line in lines if GUESSED in line]
    culprits = [rule for rule in rules if f"`{rule}`" in str(error)]
    if isinstance(error, BadFile):
        culprits = [rule for rule in culprits if rule in guesses] or guesses or culprits
    return culprits[-1] if culprits else ""
