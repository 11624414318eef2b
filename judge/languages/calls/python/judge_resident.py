"""Runs the script FILE once for each line of descriptor 4, as if it were a new process each time.

A line holds more arguments. The exit status and the peak memory in KB go to descriptor 5. If a run
leaves something that cannot be undone, such as a thread or a file, this process ends instead.
"""

import _thread
import atexit
import builtins
import gc
import io
import marshal
import os
import random
import resource
import sys
from types import CodeType

REQUESTS, REPLIES = 4, 5
MAXRSS_PER_KB = 1024 if sys.platform == "darwin" else 1
STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
STREAMS = 4  # the standard three, and a call's result


class Restorer:
    """Remembers the state that solutions commonly change, and puts it back."""

    def __init__(self) -> None:
        self._copies = [os.dup(number) for number in range(STREAMS)]
        spaces = map(vars, (builtins, sys, os, random))
        self._spaces = [(space, dict(space), list(space.values())) for space in spaces]
        self._random_methods = dict(vars(random.Random))
        self._paths = sys.path[:], sys.meta_path[:]
        self._modules = set(sys.modules)
        self._recursion_limit = sys.getrecursionlimit()
        self._digits = getattr(sys, "get_int_max_str_digits", int)()

    def restore(self) -> None:
        for number, copy in enumerate(self._copies):
            os.dup2(copy, number)
        for space, before, values in self._spaces:
            if list(space.values()) == values:  # Looking costs far less than writing.
                continue
            if len(space) != len(before):
                for name in space.keys() - before.keys():
                    del space[name]
            space.update(before)
        for name, method in list(vars(random.Random).items()):  # judge_seeded.py replaces some.
            if name not in self._random_methods:
                delattr(random.Random, name)
            elif method is not self._random_methods[name]:
                setattr(random.Random, name, self._random_methods[name])
        sys.path[:], sys.meta_path[:] = self._paths
        if len(sys.modules) != len(self._modules):
            for name in [n for n in sys.modules.keys() - self._modules if not may_stay_loaded(n)]:
                del sys.modules[name]
            self._modules = set(sys.modules)
        sys.setrecursionlimit(self._recursion_limit)
        if self._digits:
            sys.set_int_max_str_digits(self._digits)
        if "decimal" in sys.modules:
            sys.modules["decimal"].setcontext(sys.modules["decimal"].DefaultContext)


def may_stay_loaded(name: str) -> bool:
    """Whether a module is Python's own, or NumPy's, which cannot be loaded twice."""
    module = sys.modules[name]
    places = [getattr(module, "__file__", None), *getattr(module, "__path__", ())]
    return name.partition(".")[0] == "numpy" or all(
        place.startswith(STANDARD_LIBRARY) and "-packages" not in place for place in places if place
    )


def open_streams() -> "list[io.TextIOWrapper]":
    streams: list[io.TextIOWrapper] = []
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        raw = io.FileIO(number, "w" if number else "r", closefd=False)
        buffer = io.BufferedWriter(raw) if number else io.BufferedReader(raw)
        streams.append(io.TextIOWrapper(buffer, "utf-8", "surrogateescape", "\n"))
        vars(sys).update({name: streams[-1], f"__{name}__": streams[-1]})
    return streams


def run(code: CodeType, path: str) -> int:
    """Run the script to its end, as far as flushing what it left open."""
    streams, status = open_streams(), 0
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = path
    try:
        exec(code, vars(module))
    except SystemExit as end:
        status = 0 if end.code is None else end.code if isinstance(end.code, int) else 1
    except BaseException:
        status = 1
    if _thread._count() and "threading" in sys.modules:
        for thread in sys.modules["threading"].enumerate()[1:]:
            if not thread.daemon:
                thread.join()
    atexit._run_exitfuncs()
    atexit._clear()
    for stream in (sys.stdout, *streams[1:]):
        if not getattr(stream, "closed", False):
            stream.flush()
    # A driver runs the user's file as a module of its own.
    for each in (module, sys.modules["__main__"], sys.modules.pop("submission", module)):
        vars(each).clear()
    return status & 0xFF


def serve() -> None:
    path, *fixed = sys.argv[1:]
    sys.path[0] = os.path.dirname(path)
    with open(path + ".code", "rb") as compiled:
        code = marshal.loads(compiled.read())
    restorer = Restorer()
    gc.freeze()
    os.write(REPLIES, b"ready\n")
    while request := os.read(REQUESTS, 1 << 16):
        sys.argv = [path, *fixed, *filter(None, os.fsdecode(request[:-1]).split("\t"))]
        status = run(code, path)
        gc.enable()
        gc.collect()  # A file in a cycle must be flushed and closed now, not in a later run.
        restorer.restore()
        if _thread._count() or os.listdir():
            break
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // MAXRSS_PER_KB
        os.write(REPLIES, b"%d %d\n" % (status, peak))
    os._exit(0)


if __name__ == "__main__":
    host = sys.modules["__main__"]  # Kept, or these functions would lose their globals.
    serve()
