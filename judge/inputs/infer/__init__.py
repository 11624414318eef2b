"""Drafts an input description from a statement and its samples, with rules and parsers."""

from judge.inputs.infer.calls import infer_call
from judge.inputs.infer.stdin import infer_stdin
from judge.model.problem import Function, InputSpec


def infer(statement: str, samples: list[bytes], function: Function | None) -> InputSpec | None:
    """Return a description that every sample passes and that can be generated from, or None."""
    if function:
        return infer_call(statement, samples, function)
    return infer_stdin(statement, samples)
