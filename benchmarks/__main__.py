"""Prints the tables of docs/performance.md. Arguments choose sections."""

import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from benchmarks import stage

SECTIONS = (
    "rivals",
    "scale",
    "stress",
    "mistakes",
    "inputs",
    "grade",
    "limits",
    "slowness",
    "library",
)


def main() -> None:
    chosen = sys.argv[1:] or SECTIONS
    if not set(chosen) <= set(SECTIONS):
        raise SystemExit(f"the sections are {', '.join(SECTIONS)}")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}.")
    print("A cell holds wall time, CPU time of the whole tree, and the largest process's peak.")
    with tempfile.TemporaryDirectory(prefix="bench-") as scratch:
        stage.set_up(Path(scratch))
        for section in chosen:
            print(f"\n## {section}\n")
            import_module(f"benchmarks.{section}").report(Path(scratch))


main()
