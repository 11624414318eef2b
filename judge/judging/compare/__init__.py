"""The built-in ways of checking an output against an answer."""

from judge.judging.compare.streams import outputs_match
from judge.model.problem import Blob, Comparison


def compare_text(output: Blob, answer: Blob, rules: Comparison) -> str | None:
    """Return None if the output is right, else a sentence about the first difference."""
    if outputs_match(output, answer, rules):
        return None
    from judge.judging.compare.difference import describe_difference

    return describe_difference(output, answer, rules)
