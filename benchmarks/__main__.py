"""Prints the tables of docs/performance.md. Arguments choose sections."""

import argparse
import os
import platform
import shutil
import tempfile
from importlib import import_module
from pathlib import Path

from benchmarks import stage
from benchmarks.corpora import CHECKOUTS, Corpora

SECTIONS = (
    "rivals", "scale", "study", "stress", "mistakes", "inputs", "grade", "limits", "slowness",
    "library", "agreement",
)  # fmt: skip
# These need checkouts.
PAGE_SECTIONS = (
    "import-pages",
    "draft-pages",
    "stress-pages",
    "bug-pages",
    "describe-pages",
    "library-pages",
    "library-bugs",
    "agreement-pages",
)


def main() -> None:
    chosen, corpora = _parse_arguments()
    corpora.samples()  # A wrong checkout is refused before any set-up.
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}.")
    print("A cell holds wall time, CPU time of the whole tree, and the largest process's peak.")
    with tempfile.TemporaryDirectory(prefix="bench-") as scratch:
        stage.set_up(Path(scratch))
        for section in chosen:
            print(f"\n## {section}\n")
            report = import_module(f"benchmarks.{section.replace('-', '_')}").report
            if section in PAGE_SECTIONS:
                report(Path(scratch), corpora)
            else:
                report(Path(scratch))


def _parse_arguments() -> tuple[list[str], Corpora]:
    parser = argparse.ArgumentParser(prog="make bench ARGS=")
    known = ", ".join(SECTIONS + PAGE_SECTIONS)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=known)
    for option, repository in CHECKOUTS.items():
        parser.add_argument(f"--{option}", type=Path, help=f"a checkout of {repository}")
    parser.add_argument("--pages", type=int, default=100, help="of each site (default: 100)")
    parser.add_argument("--tuning", action="store_true", help="take the pages that are for tuning")
    parser.add_argument("--replies", type=Path, help="a folder for the prompts and the replies")
    given = parser.parse_intermixed_args()
    paths = {option: getattr(given, option) for option in CHECKOUTS}
    checkouts = {option: path.expanduser().resolve() for option, path in paths.items() if path}
    chosen = given.sections or [*SECTIONS, *(PAGE_SECTIONS if checkouts else ())]
    if not set(chosen) <= {*SECTIONS, *PAGE_SECTIONS}:
        parser.error(f"the sections are {known}")
    if ("baekjoon" in checkouts) != ("validators" in checkouts):
        parser.error("--baekjoon and --validators go together")
    if set(chosen) & set(PAGE_SECTIONS) and not (checkouts and shutil.which("bwrap")):
        parser.error("a section on pages needs a checkout, and bubblewrap to run its code in")
    replies = given.replies and given.replies.expanduser().resolve()
    return chosen, Corpora(checkouts, given.pages, given.tuning, replies)


main()
