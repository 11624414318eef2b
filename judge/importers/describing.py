"""Adds a drafted `input:` to an imported problem, so that it can be stressed with no generator."""

import contextlib
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from judge.inputs.infer import infer
from judge.model.problem import MB, Blob, Function, Parameter, ValueType
from judge.workspace.drafts import Draft
from judge.workspace.files.text import clean_bytes

_MOST_BYTES = 2 * MB


def with_description(draft: Draft) -> Draft:
    """Return the draft unchanged if it has a generator or an interactor, or nothing is inferred."""
    files = draft.problem_files
    if any(name.startswith(("generator", "interactor")) for name in files):
        return draft
    # Secret cases count too: a description that refused one would make the problem unusable.
    inputs = [files[name] for name in files if name.startswith("cases/") and name.endswith(".in")]
    sizes = (each.stat().st_size if isinstance(each, Path) else len(each) for each in inputs)
    if not inputs or sum(sizes) > _MOST_BYTES:
        return draft
    # The problem is of use without a description, whatever made the inference fail.
    with contextlib.suppress(Exception):
        statement = clean_content(files.get("statement.md", b"")).decode(errors="replace")
        if found := infer(statement, [*map(clean_content, inputs)], _function(draft.spec)):
            blocks = {"layout": found.layout, "rules": found.rules}
            described = {key: text.rstrip() + "\n" for key, text in blocks.items() if text.strip()}
            return replace(draft, spec=draft.spec | {"input": described})
    return draft


def clean_content(content: bytes | Path) -> bytes:
    """Return one of a draft's files as clean UTF-8."""
    return clean_bytes(Blob(str(content)) if isinstance(content, Path) else Blob(data=content))


def _function(spec: dict[str, Any]) -> Function | None:
    return _signature(spec["function"]) if "function" in spec else None


def _signature(spec: dict[str, Any]) -> Function:
    parameters = (
        Parameter(each["name"], ValueType(each["type"].rstrip("[]"), each["type"].count("[")))
        for each in spec.get("parameters", ())
    )
    return Function(
        name=spec.get("name", ""),
        parameters=tuple(parameters),
        inferred=True,
        style=spec.get("style", "function"),
        methods=tuple(map(_signature, spec.get("methods", ()))),
    )
