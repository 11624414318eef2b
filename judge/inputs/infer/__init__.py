"""Drafts an input description from a statement and its samples, with rules and parsers."""

from judge.model.problem import Function, InputSpec


def infer(statement: str, samples: list[bytes], function: Function | None) -> InputSpec | None:
    """Return a description that every sample passes and that can be generated from, or None."""
    return None
