"""Makes a new workspace from the bundled problems."""

import os
import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path

from judge.workspace.files.names import is_clutter
from judge.workspace.files.writing import create_file, signals_held, staging_folder, writing_to
from judge.workspace.layout import Workspace

_TARGETS = Path(__file__).resolve().parents[1] / "commands.mk"
_KINDS = ("solutions", "testcases", "problems")  # problems/ last, so no problem is half there


def create_workspace(bundled: Workspace, root: Path, command: Sequence[str]) -> list[Path]:
    """Fill `root` and return the paths that existed and were kept. `command` starts this judge."""
    kept = []
    with writing_to(root):
        root.mkdir(parents=True, exist_ok=True)
        bundled.elsewhere(root).tidy()
        for problem_id in bundled.ids():
            if os.path.lexists(root / "problems" / problem_id):
                kept.append(root / "problems" / problem_id)
            else:
                kept += _copy_problem(bundled, problem_id, root)
    for name, text in {"Makefile": _makefile(command), ".gitignore": ".judge/\n"}.items():
        if os.path.lexists(root / name):
            kept.append(root / name)
        else:
            create_file(root / name, os.fsencode(text))
    return kept


def _copy_problem(bundled: Workspace, problem_id: str, root: Path) -> list[Path]:
    kept = []
    kinds = [kind for kind in _KINDS if bundled.folder(kind, problem_id).is_dir()]
    with staging_folder(root) as stage:
        for kind in kinds:
            _copy(bundled.folder(kind, problem_id), stage / kind)
        with signals_held():
            for kind in kinds:
                kept += _merge(stage / kind, root / kind / problem_id)
    return kept


def _copy(source: Path, target: Path) -> None:
    """Copy a folder without its modes, since an installed package may be read-only."""
    target.mkdir(parents=True)
    for entry in source.iterdir():
        if not is_clutter(entry.name):
            (_copy if entry.is_dir() else shutil.copyfile)(entry, target / entry.name)


def _merge(source: Path, target: Path) -> list[Path]:
    """Move `source` to `target` without overwriting, and return the paths that were in the way."""
    if not os.path.lexists(target):
        target.parent.mkdir(exist_ok=True)
        source.rename(target)
        return []
    if source.is_dir() and target.is_dir():
        return [kept for entry in source.iterdir() for kept in _merge(entry, target / entry.name)]
    return [target]


def _makefile(command: Sequence[str]) -> str:
    def for_make(words: Sequence[str]) -> str:
        return shlex.join(words).replace("$", "$$").replace("#", "\\#")

    return (
        "# The judge that made this workspace, or where that is gone, the one on the PATH.\n"
        f"MAKER := {for_make(command)}\n"
        f"MAKER_FILE := {for_make(command[:1])}\n"
        "JUDGE := $(if $(shell test -x $(MAKER_FILE) && echo found),$(MAKER),judge)\n\n"
    ) + _TARGETS.read_text(encoding="utf-8")
