"""Cuts the `input:` key out of a YAML text, and puts another in its place."""

import contextlib
import textwrap

from msgspec.structs import replace

from judge.model import bounds
from judge.model.errors import BadFile
from judge.model.problem import InputSpec
from judge.practice.describe.current import are_alike
from judge.workspace.files import yaml_tree
from judge.workspace.files.names import shown
from judge.workspace.files.text import decode, read_bytes
from judge.workspace.layout import Workspace
from judge.workspace.spec import read_input, read_spec


def input_key_of(text: str) -> str:
    """Return the lines of the `input:` key alone. Raises BadFile, as does `spec_of`."""
    start, end, _ = _place_of_key(text, "")
    return "\n".join(text.split("\n")[start:end]) + "\n"


def spec_of(key: str) -> InputSpec:
    return read_input(yaml_tree.parse(key, "").fields(["input"], ["input"])["input"])


def with_input_key(
    workspace: Workspace, problem_id: str, key: str, allowances: tuple[str, ...]
) -> str:
    """Return the text of a problem.yaml with `key` as its `input:`, or with none for ""."""
    path = shown(workspace.spec_path(problem_id))
    saved = read_bytes(path, bounds.SPEC_BYTES, "a YAML file")
    text = decode(saved).removesuffix("\n") + "\n"
    start, end, margin = _place_of_key(text, path)
    lines = text.split("\n")
    lines[start:end] = textwrap.indent(key, margin).split("\n")[:-1]
    edited = "\n".join(lines)
    # Lines cannot be swapped in every YAML, such as `{title: A, input: …}`, so read the result.
    with contextlib.suppress(BadFile):
        old, new = (
            read_spec(yaml_tree.parse(each, path), problem_id, allowances)
            for each in (text, edited)
        )
        is_rest_same = replace(old, input=None) == replace(new, input=None)
        if is_rest_same and are_alike(new.input, spec_of(key) if key else None):
            return edited.replace("\n", "\r\n") if b"\r\n" in saved else edited
    raise BadFile(path, "its `input:` cannot be replaced alone; begin each key on its own line")


def _place_of_key(text: str, path: str) -> tuple[int, int, str]:
    """Return the range of the key's lines and its indentation. A missing key's place is last."""
    lines = text.split("\n")
    keys = yaml_tree.parse(text, path).mapping()
    starts = {key.lower(): min(node.key_line, len(lines)) - 1 for key, node in keys.items()}
    start = starts.get("input", max(starts.values(), default=0))
    end = min((each for each in starts.values() if each > start), default=len(lines))
    margin = lines[start].removesuffix(lines[start].lstrip(" "))
    # Blank lines and unindented comments before the next key are not this key's.
    while end > start + 1 and (
        not lines[end - 1].strip() or lines[end - 1].startswith(("#", f"{margin}#", "...", "---"))
    ):
        end -= 1
    return start if "input" in starts else end, end, margin
