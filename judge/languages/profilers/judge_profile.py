"""Runs SCRIPT with its arguments, and samples which line of FILE it is on.

Python runs a signal's handler only at a call or a loop's end, often lines after the slow one. So
one tick turns line tracing on, and the next notes the line and turns it off.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import os
import runpy
import signal
import sys
import time
from collections import Counter
from types import FrameType
from typing import Any

UNTRACED_SECONDS, TRACED_SECONDS = 0.008, 0.002
# Below these lengths, a list is not why its line is slow.
LONG_TO_SEARCH, LONG_TO_MOVE = 100, 5000
MANY_READS = 50  # within one traced spell
CHEAP_CALLS = {"len", "append", "add", "int", "str", "abs", "ord", "print"}
PARSING_CALLS = {"input", "map", "list", "tuple", "split", "strip", "rstrip", "range"}
PLAIN_NODES = (ast.Name, ast.Attribute, ast.Subscript, ast.Constant, ast.Load)


def name_of(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def value_of(node: ast.expr, frame: FrameType) -> object:
    """Return the value of a variable, a field or an element, and None for anything else."""
    if not all(isinstance(each, PLAIN_NODES) for each in ast.walk(node)):
        return None
    try:
        code = compile(ast.Expression(node), "", "eval")
        return eval(code, frame.f_globals, dict(frame.f_locals))
    except Exception:
        return None


def trap_in(nodes: list[ast.AST], frame: FrameType, visits: int) -> str:
    """Name the known slow idiom on a line, such as `x in a_list`, if it is the only suspect."""

    def is_long(node: ast.expr, least: int) -> bool:
        value = value_of(node, frame)
        return type(value) is list and len(value) >= least

    calls = [node for node in nodes if isinstance(node, ast.Call)]
    costly = [call for call in calls if name_of(call) not in CHEAP_CALLS]
    if any(isinstance(node, (ast.Slice, ast.Mult, ast.Pow)) for node in nodes):
        return ""
    for node in nodes:
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
            return "in-list" if not costly and is_long(node.comparators[0], LONG_TO_SEARCH) else ""
    if len(costly) == 1 and isinstance(method := costly[0].func, ast.Attribute):
        at_front = [getattr(each, "value", None) for each in costly[0].args[:1]] == [0]
        if method.attr in ("pop", "insert") and at_front and is_long(method.value, LONG_TO_MOVE):
            return f"{method.attr}-front"
    reads = [call.func for call in costly if name_of(call) == "input"]
    if reads and visits >= MANY_READS and PARSING_CALLS.issuperset(map(name_of, costly)):
        return "builtin-input" if value_of(reads[0], frame) is builtins.input else ""
    return ""


class Profiler:
    """Counts the samples of each line of one file."""

    def __init__(self, path: str, seconds: float) -> None:
        self.name, self.end = os.path.basename(path), time.process_time() + seconds
        self.samples: Counter[tuple[int, str]] = Counter()
        self.visits: Counter[int] = Counter()
        self.place: tuple[FrameType, int] | None = None
        self.is_tracing = False
        self.nodes: dict[int, list[ast.AST]] = {}
        with open(path, "rb") as file:
            for node in ast.walk(ast.parse(file.read())):
                if isinstance(node, ast.expr):
                    self.nodes.setdefault(node.lineno, []).extend(ast.walk(node))
        self.nodes = {line: list(dict.fromkeys(nodes)) for line, nodes in self.nodes.items()}

    def is_users(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename.rpartition("/")[2] == self.name

    def move_to(self, frame: FrameType | None) -> None:
        """Count the next samples towards the innermost frame that is in the user's file."""
        while frame and not self.is_users(frame):
            frame = frame.f_back
        self.place = (frame, frame.f_lineno) if frame else None
        if frame:
            frame.f_trace = self.trace

    def trace(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            self.place = frame, frame.f_lineno
            self.visits[frame.f_lineno] += 1
        elif event == "return":
            self.move_to(frame.f_back)
        elif event == "call" and not self.is_users(frame):
            return None
        return self.trace

    def tick(self, _: int, frame: FrameType | None) -> None:
        self.is_tracing = not self.is_tracing
        if self.is_tracing:
            self.visits.clear()
            self.move_to(frame)
            sys.settrace(self.trace)
        else:
            sys.settrace(None)
            if self.place:
                frame, line = self.place
                self.samples[line, trap_in(self.nodes.get(line, []), frame, self.visits[line])] += 1
            if time.process_time() > self.end:
                self.report()
        wait = TRACED_SECONDS if self.is_tracing else UNTRACED_SECONDS
        signal.setitimer(signal.ITIMER_PROF, wait)

    def report(self) -> None:
        signal.signal(signal.SIGPROF, signal.SIG_IGN)
        for (line, trap), count in self.samples.items():
            os.write(2, f"\njudge-profile {count} {line or 0} {trap}\n".encode())
        os._exit(0)


def main() -> None:
    path = os.path.join(os.path.dirname(__file__), sys.argv[1])
    del sys.argv[:2]
    profiler = Profiler(path, float(os.environ["JUDGE_PROFILE_SECONDS"]))
    atexit.register(profiler.report)
    signal.signal(signal.SIGPROF, profiler.tick)
    signal.setitimer(signal.ITIMER_PROF, UNTRACED_SECONDS)
    runpy.run_path(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    main()
