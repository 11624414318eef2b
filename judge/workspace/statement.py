"""Reads a problem's statement, hints and editorial, in the user's language."""

import os
import re
from pathlib import Path

from judge.model import bounds
from judge.workspace.files.names import entries, shown
from judge.workspace.files.text import read_text

_NUMBER = re.compile(r"^ {0,2}\d+[.)]\s+", re.M)


def text_files(folder: Path, kind: str) -> dict[str, Path]:
    """Return KIND.md and each KIND.<language>.md by lower-case name, such as `hints.ko.md`."""
    return {
        path.name.lower(): path
        for path in entries(folder)
        if path.name.lower().startswith(f"{kind}.") and path.suffix.lower() == ".md"
    }


def read_text_file(path: Path) -> str:
    return read_text(shown(path), bounds.SOURCE_BYTES, "a statement")


def read_localized(folder: Path, kind: str) -> str:
    """Return KIND.<locale>.md, else KIND.md, else that in any language, else ""."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    language = next(filter(None, settings), "")[:2].lower()
    found = text_files(folder, kind)
    names = (name for name in (f"{kind}.{language}.md", f"{kind}.md", *found) if name in found)
    name = next(names, None)
    return read_text_file(found[name]) if name else ""


def read_statement(folder: Path) -> str:
    return read_localized(folder, "statement")


def hints_in(text: str) -> list[str]:
    """Return the items of a numbered list, each on one line. What precedes it is ignored."""
    return [" ".join(item.split()) for item in _NUMBER.split(text)[1:] if item.strip()]
