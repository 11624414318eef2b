"""Runs a failing solution again, to check that a piece of advice applies to it."""

import os
import re
from itertools import islice

from msgspec.structs import replace

from judge.execution.command import Command, Exceeded
from judge.execution.worker import Worker
from judge.languages.program import Program, ends_of, script_index
from judge.model.problem import Limits

_DATA_FILES = (".txt", ".in", ".inp", ".dat")
_MOST_NAMES = 3
_WAIT_SECONDS = 0.15
# Both put a pipe that nobody writes to in the program's way, so a program that reads it waits.
_PIPE_AS_STDIN = 'mkfifo pipe && exec "$@" 0<>pipe'
# The reader left open on 8 lets a program that only writes the file go on.
_PIPE_AS_FILE = (
    'mkdir -p a/b && cd a/b && mkdir -p "$(dirname "$0")" && mkfifo "$0" && '
    'exec 9<>"$0" 8<"$0" 9>&- && exec "$@"'
)
_MEASURE_RECURSION = """
import os, runpy, sys, traceback
def report(kind, error, frames):
    depth, limit = len(list(traceback.walk_tb(frames))), sys.getrecursionlimit()
    # Before 3.12, calls through C code count towards the same limit.
    is_fixed = sys.version_info >= (3, 12) and depth < limit - 20
    if kind is RecursionError:
        os.write(2, b"\\nrecursion %d %d %d\\n" % (depth, limit, is_fixed))
sys.excepthook = report
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
runpy.run_path(sys.argv[0], run_name="__main__")
"""
_DEFAULT_RECURSION_LIMIT = 1000


def file_read_for_stdin(worker: Worker, program: Program, limits: Limits) -> str:
    """Return the file, such as input.txt, that the program reads instead of stdin, or ""."""
    command = program.command(limits, cold=True)
    # Any quoted file name is worth a try; only the runs decide.
    pieces = program.source.text.replace("'", '"').replace("\\\\", "\\").split('"')
    names = dict.fromkeys(filter(_is_local_data_file, pieces))
    if not names or _is_blocked(worker, command, _PIPE_AS_STDIN, "sh"):
        return ""
    tried = islice(names, _MOST_NAMES)
    return next(
        (name for name in tried if _is_blocked(worker, command, _PIPE_AS_FILE, f"./{name}")), ""
    )


def recursion_advice(worker: Worker, program: Program, limits: Limits, stdin: str) -> str:
    """Return advice for a Python program that ends in RecursionError on this input."""
    command = program.command(limits, cold=True)
    script = script_index(command.argv)
    argv = (*command.argv[:script], "-c", _MEASURE_RECURSION, *command.argv[script:])
    outcome = worker.run(replace(command, argv=argv), "experiment", stdin)
    found = re.search(r"^recursion (\d+) (\d+) ([01])$", ends_of(outcome.errors), re.M)
    if not found:
        return "the recursion is too deep, or never ends"
    depth, limit, is_fixed = map(int, found.groups())
    if is_fixed:
        return (
            f"it stopped {depth:,} calls deep, as this Python has a fixed cap on recursion through "
            "C code such as lru_cache; memoise in a dict or list instead, or use a loop"
        )
    if limit == _DEFAULT_RECURSION_LIMIT:
        return (
            "Python's recursion limit is 1,000 calls unless you raise it with "
            "sys.setrecursionlimit; check too that the recursion ends"
        )
    return f"it reached the limit of {limit:,} that you set; check that the recursion ends"


def _is_local_data_file(name: str) -> bool:
    """Whether this is a data file's name that stays inside the run's own folder."""
    is_inside = not os.path.isabs(name) and name.count("..") <= 2
    return name.endswith(_DATA_FILES) and name.isprintable() and len(name) < 200 and is_inside


def _is_blocked(worker: Worker, command: Command, script: str, name: str) -> bool:
    argv = ("/bin/sh", "-c", script, name, *command.argv)
    outcome = worker.run(replace(command, argv=argv, idle_seconds=_WAIT_SECONDS), "experiment")
    return outcome.exceeded is Exceeded.IDLE
