"""Holds what every importer uses to make a Draft: its id, its notes and its memory limit."""

import re
import unicodedata

from msgspec.structs import replace

from judge.model.problem import MB
from judge.workspace.drafts import Draft
from judge.workspace.files.names import is_clutter, listed

TEXT_BYTES = 4 * MB  # the largest page, table or JSON that is read
_LONGEST_CHARACTERS = 60
_LONGEST_BYTES = 180
_LEAST_MEGABYTES = 16  # A program that does nothing is measured at 6 MB or more here.


class Unusable(Exception):
    """A text or a program cannot be imported. Whoever catches this adds the file's name."""


class Notes:
    """Collects what an import assumed or left out, to print when it ends."""

    def __init__(self) -> None:
        self._remarks: list[str] = []
        self._left_out: dict[str, list[str]] = {}

    def add(self, remark: str) -> None:
        self._remarks.append(remark)

    def leave_out(self, name: str, reason: str) -> None:
        """Record a file that is not imported. Files with the same reason share a line."""
        self._left_out.setdefault(reason, []).append(name)

    def lines(self) -> tuple[str, ...]:
        left_out = (f"left out {listed(names)}: {why}" for why, names in self._left_out.items())
        return (*dict.fromkeys(self._remarks), *left_out)


def id_for(title: str, fallback: str) -> str:
    """Make an id from the title's words, else the fallback's, in lower case with dashes."""
    return _dashed(title) or _dashed(fallback) or "problem"


def _dashed(text: str) -> str:
    plain = re.sub("['\u2019]", "", unicodedata.normalize("NFKC", text).lower())
    name = "-".join(re.findall(r"[^\W_]+", plain))[:_LONGEST_CHARACTERS]
    name = name.encode()[:_LONGEST_BYTES].decode(errors="ignore").rstrip("-")
    return "" if is_clutter(name) else name


def with_measurable_memory(draft: Draft) -> Draft:
    """Raise a memory limit that a program's start-up alone could exceed, with a note."""
    limits = draft.spec.get("limits", {})
    if limits.get("memory", _LEAST_MEGABYTES) >= _LEAST_MEGABYTES:
        return draft
    note = (
        f"the limit of {limits['memory']} MB became {_LEAST_MEGABYTES} MB, since a program's "
        "start-up alone can measure more than that here"
    )
    spec = draft.spec | {"limits": limits | {"memory": _LEAST_MEGABYTES}}
    return replace(draft, spec=spec, notes=(note, *draft.notes))
