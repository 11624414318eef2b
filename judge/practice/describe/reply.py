"""Finds the parts of a chat assistant's reply, among the prose that comes with them."""

import re
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from judge.model.problem import REPLY_MARK
from judge.practice.describe.prompt import first_and_last_line

INPUT = "the `input:` block"
REFERENCE, VALIDATOR, GENERATOR = "reference.py", "validator.py", "generator.py"
_NAME = r"(?<![a-z0-9])((?:reference|validator|generator)\.\w{1,4})(?![a-z0-9])"
_NAME_IN_COMMENT = re.compile(rf"\s*#[-=#*` ]*(?:file ?(?:name)?: *)?(?:[\w./-]*/)?{_NAME}", re.I)
# A heading, a bold start, or a line that begins with the name.
_HEADING = re.compile(rf"\s*(#|\*\*|__|(?:\d+[.)]|[-*]|file:)?[ `*]*{_NAME})", re.I)
_FENCE = re.compile(r"(\s*(?:[-*] +|\d+[.)] +)?)(`{3,}(?!`)(?!.*`)|~{3,})(.*)")
_PROGRAM_SIGNS = re.compile(r"input\(|stdin|argv|^def |^class ", re.M)
_HEAD_LENGTH = 500  # of a line that is searched for a name
_MOST_FAULTS = 10


class _Block(NamedTuple):
    """A fenced block. The prose after the last one is given as a block with no fence."""

    prose: list[str]  # the lines since the block before
    fence: str = ""
    info: str = ""  # what follows the opening fence
    text: str = ""
    is_closed: bool = True


def read_reply(text: str) -> tuple[dict[str, str], list[str]]:
    """Return the text of each part by its name, and what keeps the reply from being read."""
    first, last = first_and_last_line()
    has_prompt = first in text or last in text
    if has_prompt:  # A copy of the whole chat has the reply after it.
        text = text.rpartition(last)[2] if last in text else ""
    parts: dict[str, str] = {}
    faults = []
    for block in _blocks(text):
        name = _name_of(block)
        if not block.is_closed:
            faults.append(f"The reply is cut off: {name or 'a block'} has no closing fence.")
        elif not block.fence:
            if parts and (name := _announced(block.prose)) and name not in parts:
                faults.append(f"The reply is cut off: no fenced block follows the heading {name}.")
        elif name in (INPUT, REFERENCE, VALIDATOR, GENERATOR):
            content = block.text.replace(f"{REPLY_MARK}\n", "").strip("\n") + "\n"
            if parts.setdefault(name, content) != content:
                faults.append(f"There are two different versions of {name}. Give only one.")
        elif name:
            faults.append(f"There is a {name}, but every program must be in Python.")
        elif _may_be_python(block) and _PROGRAM_SIGNS.search(block.text):
            start = block.text.strip().partition("\n")[0][:60]
            faults.append(
                f"The program that begins `{start}` has no clear name. Put a heading above it: "
                f"{REFERENCE}, {VALIDATOR} or {GENERATOR}."
            )
    if has_prompt and not parts:
        return {}, ["This is the prompt itself, and not the assistant's reply to it."]
    if not (parts or faults):
        faults.append(
            f"The reply has no fenced block with `input:`, and none headed {REFERENCE}, "
            f"{VALIDATOR} or {GENERATOR}. It must be copied as Markdown, with its ``` lines."
        )
    return parts, list(dict.fromkeys(faults))[:_MOST_FAULTS]


def _blocks(text: str) -> Iterator[_Block]:
    """Yield the blocks. A reply that is itself wrapped in a longer fence is unwrapped."""
    for block in _outer_blocks(text):
        is_wrapper = block.info.lower() in ("", "markdown", "md", "text") and block.is_closed
        if is_wrapper and re.search("^```", block.text, re.M):
            yield from _outer_blocks(block.text)
        else:
            yield block


def _outer_blocks(text: str) -> Iterator[_Block]:
    prose: list[str] = []
    body: list[str] = []
    opening = None
    for line in text.split("\n"):
        found = _FENCE.fullmatch(line)
        if not opening:
            opening = found
            prose += [line[:_HEAD_LENGTH]] if line.strip() and not found else []
        elif found and found[2].startswith(opening[2]) and len(found[1]) < len(opening[1]) + 4:
            # A fence with a language opens a block, so the one before it was never closed.
            yield _block(prose, opening, body, is_closed=not found[3].strip())
            prose, body, opening = [], [], found if found[3].strip() else None
        else:
            body.append(line)
    yield _block(prose, opening, body, is_closed=False) if opening else _Block(prose)


def _block(prose: list[str], opening: re.Match[str], body: list[str], is_closed: bool) -> _Block:
    text = textwrap.dedent("\n".join(body))
    return _Block(prose, opening[2], opening[3].strip(), text, is_closed)


def _name_of(block: _Block) -> str:
    """Return the name of the part that a block holds, or "" if nothing says it clearly."""
    if names := _names_in(block.info):
        return names[0]
    if comment := _NAME_IN_COMMENT.match(block.text[:_HEAD_LENGTH]):
        return comment[1].lower()
    has_layout = re.search(r"^ *layout *:|^input *: *\{", block.text, re.M | re.I)
    is_yaml = block.info.lower().startswith(("yaml", "yml"))
    if is_yaml and re.search("^input *:", block.text, re.M | re.I):
        return INPUT
    if has_layout and not block.info.lower().startswith("py"):
        return INPUT
    headings = [line for line in block.prose if _HEADING.match(line)]
    for line in [*headings[-1:], *block.prose[-1:], *headings[-2::-1]]:
        if len(names := _names_in(line)) == 1:
            is_python = names[0].endswith(".py")
            return names[0] if _may_be_python(block) or not is_python else ""
    return ""


def _announced(prose: list[str]) -> str:
    """Return the part that the last line names, if that line holds nothing else."""
    heading = re.fullmatch(rf"[\W\d_]*{_NAME}[\W_]*", prose[-1], re.I) if prose else None
    return heading[1].lower() if heading else ""


def _names_in(line: str) -> list[str]:
    return list(dict.fromkeys(re.findall(_NAME, line.lower())))


def _may_be_python(block: _Block) -> bool:
    """Whether a block may be a program, and is not a sample or a shell's command."""
    return block.info.lower().startswith("py") or (not block.info and "(" in block.text)
