"""Make a workspace with the course and a Makefile. No file is overwritten."""

import argparse
import os
import shlex
import sys
from pathlib import Path

from judge.cli.output import emit
from judge.practice.context import Context
from judge.report.parts.terminal import one_line
from judge.workspace.creation import create_workspace
from judge.workspace.files.names import shown
from judge.workspace.layout import bundled_root

_MOST_NAMED = 5


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", nargs="?", default=".", help="default: here")


def execute(arguments: argparse.Namespace, context: Context) -> int:
    root = Path(arguments.folder)
    script = os.path.abspath(sys.argv[0])
    command = [sys.executable, "-m", "judge"] if script.endswith(".py") else [script]
    kept = create_workspace(context.workspace.elsewhere(bundled_root()), root, command)
    entering = "" if shown(root) == "." else f"cd {shlex.quote(shown(root))} && "
    lines = [
        f"{root.absolute()} is a workspace.",
        *_notes_on(kept, root),
        f"Next: {entering}judge next",
    ]
    emit("".join(one_line(line) + "\n" for line in lines))
    return 0


def _notes_on(kept: list[Path], root: Path) -> list[str]:
    """Say what was left as it is: each file by name, and the problems by count if they are many."""
    problems = [path for path in kept if path.parent == root / "problems"]
    notes = []
    if len(problems) > _MOST_NAMED:
        kept = [path for path in kept if path not in problems]
        notes.append(f"Note: {len(problems)} problems existed already, and were left as they are.")
    notes += [f"Note: {shown(path)} existed already, and was left as it is." for path in kept]
    if root / "Makefile" in kept:
        notes.append("If that Makefile has no `exam`, move it away and run `judge init` again.")
    return notes
