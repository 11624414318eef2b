"""Compares, orders, displays and checks the names of files and problems."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import filterfalse
from pathlib import Path

from judge.model.errors import JudgeError
from judge.workspace.files.text import decode

_BACKUP = re.compile(r"^#.*#$|^~\$|~$|\.(bak|swp|swo|orig|tmp|pyc)$", re.I)
_HIDDEN = re.compile(r"\.|(__pycache__|__macosx|node_modules)$", re.I)
_LONGEST_NAME_BYTES = 200


def composed(name: str) -> str:
    """Return the name in Unicode NFC, since macOS saves Korean names decomposed."""
    return unicodedata.normalize("NFC", name)


def folded(name: str) -> str:
    """Return a key that ignores letter case, Unicode form, width and kind of space."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def natural_key(name: str) -> tuple[list[int | str], str]:
    """Return a sort key that puts 2 before 10."""
    parts = re.split(r"([0-9]+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name


def is_hidden(name: str) -> bool:
    """Whether this is a dot file or a tool's folder, such as __pycache__."""
    return _HIDDEN.match(name) is not None


def is_clutter(name: str) -> bool:
    """Whether this is a hidden file, a backup or a temporary file."""
    return is_hidden(name) or _BACKUP.search(name) is not None


def entries(folder: Path, unless: Callable[[str], bool] = is_clutter) -> list[Path]:
    """List a folder in natural order. A missing folder is empty."""
    try:
        names = os.listdir(folder)
    except (FileNotFoundError, NotADirectoryError):
        return []
    return [folder / name for name in sorted(filterfalse(unless, names), key=natural_key)]


def shown(path: Path | str) -> str:
    """Return the path for display: relative if it is below the current folder, else absolute."""
    absolute, here = os.path.abspath(path), os.getcwd()
    return "." if absolute == here else absolute.removeprefix(os.path.join(here, ""))


def readable(name: str) -> str:
    """Decode a file name that may not be UTF-8, as in a zip from Korean Windows."""
    return name if name.isascii() else composed(decode(os.fsencode(name)))


def listed(names: Sequence[str], most: int = 3) -> str:
    rest = len(names) - most
    return ", ".join(names[:most]) + (f" and {rest:,} more" if rest > 0 else "")


def nearest(name: str, choices: Iterable[str], cutoff: float = 0.0) -> str | None:
    from difflib import get_close_matches

    by_folded = {folded(choice): choice for choice in choices}
    close = get_close_matches(folded(name)[:100], by_folded, n=1, cutoff=cutoff)
    return by_folded[close[0]] if close else None


def check_new_name(name: str, kind: str) -> str:
    """Return the name in NFC, or refuse it if it is unsafe as a file name or would be skipped."""
    if not name.strip() or "/" in name or "\\" in name or name in (".", ".."):
        raise JudgeError(f"the {kind} {name!r} would leave its folder; use a name with no slash")
    if is_clutter(name) or name[0] == "-" or name != name.strip() or not name.isprintable():
        raise JudgeError(f"the {kind} {name!r} is not usable; use letters, digits and dashes")
    if len(name.encode()) > _LONGEST_NAME_BYTES:
        raise JudgeError(f"the {kind} is longer than the limit of {_LONGEST_NAME_BYTES} bytes")
    return composed(name)
