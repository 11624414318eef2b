"""Runs a Python script in the forked interpreter, as `python script.py` would have."""

from __future__ import annotations

import _imp
import _thread
import atexit
import builtins
import gc
import io
import marshal
import os
import sys
import time

from .protocol import Request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FunctionType, ModuleType
else:
    FunctionType, ModuleType = type(lambda: None), type(sys)

# Importing one of these starts nothing that must be ended, and reads nothing about the run.
_PRELOADABLE = frozenset(
    ("__future__", "array", "bisect", "collections", "collections.abc", "copy", "dataclasses",
     "decimal", "enum", "fractions", "functools", "heapq", "io", "itertools", "json", "math",
     "operator", "os", "random", "re", "string", "sys", "time", "typing")
)  # fmt: skip
# A longer run gets Python's full shutdown: it adds little, and freeing the heap counts as its time.
_SHORT_RUN_SECONDS = 0.03
_LAUNCHER_FRAMES = 1

_kept_alive: list[object] = []


def preload(modules: list[str]) -> None:
    """Import a script's standard modules in the launcher, so that every fork has them."""
    for name in _PRELOADABLE.intersection(modules):
        if name not in sys.modules:
            __import__(name)
    # Frozen objects are skipped by the collector, so the child copies fewer pages.
    gc.freeze()


def is_shadowed(request: Request) -> bool:
    """Say whether PYTHONPATH may replace a module that is loaded, so the run must start cold."""
    for folder in _python_path(request):
        try:
            names = {name.partition(".")[0] for name in os.listdir(folder)}
        except FileNotFoundError:
            continue
        except OSError:  # such as a zip file
            return True
        if not names.isdisjoint((*sys.modules, "sitecustomize", "usercustomize")):
            return True
    return False


def _python_path(request: Request) -> list[str]:
    return [entry for entry in request.environment.get("PYTHONPATH", "").split(":") if entry]


class Script:
    """A Python script, set up as `__main__` in the forked child. `body` runs its top level."""

    def __init__(self, request: Request) -> None:
        path = request.argv[request.script_at]
        self._may_skip_shutdown = _PRELOADABLE.issuperset(request.modules)
        self._exit_code = 0
        if request.environment:
            os.environ.update(request.environment)
        sys.argv = request.argv[request.script_at :]
        sys.path[0] = path.rpartition("/")[0]
        if folders := _python_path(request):
            sys.path[1:] = dict.fromkeys(folders + sys.path[1:])
        if request.has_pipes:
            _rebuild_streams()
        gc.freeze()  # From here on, every tracked object is the script's own.
        self.body: Callable[[], object] = FunctionType(_code_of(path), vars(_new_main(path)))
        self._known_modules = len(sys.modules)
        self._exit_handlers = atexit._ncallbacks()

    def fail(self, error: BaseException) -> None:
        """Report an uncaught exception as the interpreter would."""
        if isinstance(error, SystemExit):
            if error.code is not None and not (
                isinstance(error.code, int) and 0 <= error.code < 256
            ):
                raise error
            self._exit_code = error.code or 0
            return
        script_frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(script_frames), script_frames)
        self._exit_code = 1

    def finish(self) -> None:
        """Exit, skipping the interpreter's slow shutdown when it would have no visible effect."""
        if self._is_plain():
            try:
                sys.stdout.flush()
                sys.stderr.flush()
            except (OSError, ValueError):
                pass
            else:
                os._exit(self._exit_code)
        del self.body
        sys.exit(self._exit_code)

    def _is_plain(self) -> bool:
        return (
            self._may_skip_shutdown
            and time.process_time() < _SHORT_RUN_SECONDS
            and not self._has_changed_modules()
            and sys.stdout is sys.__stdout__
            and sys.stderr is sys.__stderr__
            and not _thread._count()
            and atexit._ncallbacks() == self._exit_handlers
            # Open files and generators have finalizers too. Only the run's own objects are listed.
            and not any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects())))
        )

    def _has_changed_modules(self) -> bool:
        """Whether the script has imported a module, or removed one."""
        if len(sys.modules) == self._known_modules:
            return False
        # The module that a call driver makes of the solution has no spec, and nothing to end.
        added = list(sys.modules.values())[self._known_modules :]
        return not added or any(getattr(module, "__spec__", True) for module in added)


def hide_launcher() -> None:
    """Hide the launcher's modules, streams and stack frame from scripts. Call it once."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "launcher"]:
        _kept_alive.append(sys.modules.pop(name))
    # Streams made on an empty file, as the log is, fit every run's files. Making them in the
    # child would cost a fifth of a short run, nearly all of it in copied pages.
    os.dup2(2, 0)
    os.dup2(2, 1)
    _rebuild_streams()
    true_get, true_set = sys.getrecursionlimit, sys.setrecursionlimit

    def getrecursionlimit() -> int:
        return true_get() - _LAUNCHER_FRAMES

    def setrecursionlimit(limit: int, /) -> None:
        has_room = isinstance(limit, int) and 0 < limit < 2**31 - _LAUNCHER_FRAMES
        true_set(limit + _LAUNCHER_FRAMES if has_room else limit)

    setrecursionlimit(true_get())
    vars(sys).update(getrecursionlimit=getrecursionlimit, setrecursionlimit=setrecursionlimit)


def _rebuild_streams() -> None:
    # The old objects remember the launcher's files. Dropping them would close the descriptors.
    _kept_alive.extend((sys.stdin, sys.stdout, sys.stderr))
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        old = getattr(sys, name)
        binary = open(number, "wb" if number else "rb", closefd=False)  # noqa: SIM115
        binary.raw.name = f"<{name}>"  # type: ignore[attr-defined]
        stream = io.TextIOWrapper(binary, old.encoding, old.errors, "\n", name == "stderr")
        stream.mode = old.mode  # type: ignore[misc]
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def _new_main(path: str) -> ModuleType:
    old, main = sys.modules["__main__"], ModuleType("__main__")
    _kept_alive.append(old)
    loader = type(old.__loader__)("__main__", path)  # type: ignore[call-arg]
    vars(main).update(__loader__=loader, __builtins__=builtins)
    if sys.version_info < (3, 14):  # Later ones make annotations only when asked for them.
        vars(main)["__annotations__"] = {}
    vars(main).update(__file__=path, __cached__=None)
    sys.modules["__main__"] = main
    return main


def _code_of(path: str) -> CodeType:
    try:
        compiled = os.open(path + ".code", os.O_RDONLY)  # made by the build
    except FileNotFoundError:
        with open(path, "rb") as source:
            return compile(source.read(), path, "exec", dont_inherit=True)
    size = os.lseek(compiled, 0, os.SEEK_END)
    code: CodeType = marshal.loads(os.pread(compiled, size, 0))
    os.close(compiled)
    _imp._fix_co_filename(code, path)  # type: ignore[attr-defined]
    return code
