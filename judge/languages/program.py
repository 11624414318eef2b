"""A built program, and the command that runs it."""

import functools
import os
import re
import sys
from collections.abc import Sequence

from msgspec import Struct

from judge.execution.command import FOLDER, Bundle, Command, Hosting, Outcome, Sandbox
from judge.execution.limits import stack_bytes
from judge.languages.registry import Language, Notice, Words, fill
from judge.model.problem import MB, Blob, Limits, Source
from judge.model.result import CaseResult
from judge.workspace.files.text import head_of, raw_chunks

_ERROR_BYTES = 4000
_STACK_CRASHES = ("SIGSEGV", "SIGBUS", "RangeError")
# Room for Node's own heap and code, so that running out of stack is a RangeError, not MLE.
_RUNTIME_MB = 64


class Build(Struct, frozen=True):
    """A build's result, as cached. It does not depend on the source's name or place."""

    bundle: Bundle
    run: Words
    subfolder: str = ""  # of the bundle, where the source is
    source_name: str = ""  # what the user's file is called there
    calls_function: bool = False
    remark: str = ""  # why a call-style problem runs this as a script
    notices: tuple[Notice, ...] = ()
    modules: tuple[str, ...] = ()
    can_start_warm: bool = False
    inputs: dict[str, str] = {}  # the stamp of each file that the build read from elsewhere
    warnings: tuple[str, ...] = ()  # the compiler's first line of each


class Host(Struct, frozen=True):
    """A resident process's program: it runs a solution on many inputs, each with fresh state."""

    words: Words  # go into the run command, before the solution's file or class
    bundle: Bundle  # the host's files and the solution's
    starts_warm: bool = False  # It is a Python script, which a launcher can run in its own fork.
    reuses_process: bool = True


class Program(Struct, frozen=True):
    """A source with its build, ready to run."""

    source: Source
    language: Language
    toolchain: str
    build: Build
    environment: dict[str, str]
    sandbox: Sandbox | None = None
    host: Host | None = None  # for a search, which may keep it resident

    def command(self, limits: Limits, arguments: Sequence[str] = (), cold: bool = False) -> Command:
        """Return the command that runs it under these limits. `cold` forbids a warm start."""
        argv = _argv(self.build.run, self.build.subfolder, limits.memory)
        hosting = None
        if (host := self.host) and not cold:
            at = len(self.language.run) - 1
            hosted = (*argv[:at], *host.words, *argv[at:])
            script_at = at + len(host.words) - 1 if host.starts_warm else 0
            hosting = Hosting(
                hosted,
                script_at,
                host.bundle,
                tuple(arguments),
                self.environment,
                host.reuses_process,
            )
        return Command(
            (*argv, *arguments),
            limits,
            self.build.bundle,
            self.environment,
            script_at=script_index(argv) if self.build.can_start_warm and not cold else 0,
            modules=self.build.modules,
            memory_slack=self.language.memory_slack,
            has_result_stream=self.build.calls_function,
            sandbox=self.sandbox,
            hosting=hosting,
        )

    def notices_for(self, site: str) -> list[str]:
        return [notice.text for notice in self.build.notices if notice.site in ("", site)]

    def stack_notices(self, limits: Limits, cases: Sequence[CaseResult]) -> list[str]:
        """Return a notice if a crash may come of a stack that is smaller than the site's."""
        stack = stack_bytes(limits.memory * MB)
        is_set_by_linker = sys.platform == "darwin" and self.build.run[0].startswith("{folder}")
        has_crashed = any(case.crash_kind in _STACK_CRASHES for case in cases)
        if not has_crashed or is_set_by_linker or stack == limits.memory * MB:
            return []
        return [
            f"this machine allows a stack of only {stack / MB:.0f} MB (see `ulimit -Hs`), not "
            f"{limits.memory} MB, so a deep recursion can crash here and pass on the site"
        ]

    def errors_of(self, outcome: Outcome, each_end: int = _ERROR_BYTES) -> str:
        """Return the start and end of a run's stderr, with the user's own file names."""
        folder = os.path.join(outcome.folder, self.build.subfolder)
        text = ends_of(outcome.errors, each_end)
        return in_users_names(text, folder, self.build.source_name, self.source)


@functools.lru_cache(64)
def _argv(run: Words, subfolder: str, memory: int) -> Words:
    """Fill in a run command. A search asks for the same few again in every round."""
    stack_mb = max(memory - _RUNTIME_MB, memory // 2, 1)
    # Told of more stack than it has, Node would die of a signal instead of a RangeError.
    stack_kb = min(1024 * stack_mb, stack_bytes(memory * MB) // 1024 * 9 // 10)
    values = {
        "folder": os.path.join(FOLDER, subfolder).rstrip("/"),
        "memory": str(memory),
        "stack_kb": str(stack_kb),
        "young_mb": str(min(16, max(2, memory // 16))),
    }
    return tuple(fill(word, values) for word in run)


@functools.lru_cache(64)
def script_index(argv: Words) -> int:
    """Return the index of the script in a Python command, or 0 if there is none."""
    return next((index for index, word in enumerate(argv) if word.endswith(".py")), 0)


def ends_of(path: str, each_end: int = _ERROR_BYTES) -> str:
    """Return a file's start and end, since Java names its exception first and Python last."""
    size = os.path.getsize(path)
    if size <= 2 * each_end:
        return head_of(raw_chunks(Blob(path)), 2 * each_end)
    with open(path, "rb") as file:
        file.seek(size - each_end)
        tail = file.read(each_end).decode(errors="backslashreplace")
    return f"{head_of(raw_chunks(Blob(path)), each_end)}\n{tail.partition(chr(10))[2] or tail}"


def in_users_names(text: str, folder: str, source_name: str, source: Source) -> str:
    """Replace the build's paths in a message with the path of the user's file."""
    text = text.replace(folder.rstrip("/") + "/", "")
    return re.sub(rf"(?<![\w.]){re.escape(source_name)}\b", lambda _: source.path, text)
