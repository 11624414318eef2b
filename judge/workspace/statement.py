"""Reads a problem's statement in the user's language."""

import os
from pathlib import Path

from judge.model import bounds
from judge.workspace.names import entries, shown
from judge.workspace.text import read_text


def read_statement(folder: Path) -> str:
    """Return statement.<locale>.md, else statement.md, else any statement, else ""."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    language = next(filter(None, settings), "")[:2].lower()
    found = {
        path.name.lower(): path
        for path in entries(folder)
        if path.name.lower().startswith("statement.") and path.suffix.lower() == ".md"
    }
    names = (name for name in (f"statement.{language}.md", "statement.md", *found) if name in found)
    name = next(names, None)
    return read_text(shown(found[name]), bounds.SOURCE_BYTES, "a statement") if name else ""
