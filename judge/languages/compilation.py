"""Compiles one source in a worker's own folder, retrying with other flags where that helps."""

import contextlib
import os
import re
import stat
import time
from pathlib import Path

from msgspec.structs import replace

from judge.execution.command import FOLDER, Bundle, Command, Outcome, Sandbox
from judge.execution.worker import BUILD_FOLDER, Worker
from judge.languages.calls.plan import CAPTURED_ARRAY, Plan
from judge.languages.dependencies import listing_flags, stamps_of
from judge.languages.header import Header
from judge.languages.program import Build, ends_of, in_users_names, script_index
from judge.languages.registry import Language, Retry, Words, fill
from judge.languages.toolchain import which
from judge.model.errors import CompileError, JudgeError, MachineFault, MissingLanguage
from judge.model.problem import Limits, Source
from judge.workspace.files.cache import key_of

BUILD_LIMITS = Limits(time=60, memory=2048, output=256)
_WARNING_BYTES = 50_000
_DISK_FULL = "No space left on device"


class Compilation:
    """Runs a language's build command on a plan's files, and gathers what it made."""

    def __init__(
        self,
        worker: Worker,
        source: Source,
        language: Language,
        plan: Plan,
        values: dict[str, str],
        environment: dict[str, str],
        header: Header | None,
        sandbox: Sandbox | None,
    ) -> None:
        self._worker, self._source, self._language, self._plan = worker, source, language, plan
        self._values = values | {"main": plan.main, "source": plan.source_name, "entry": plan.entry}
        self._environment, self._header, self._sandbox = environment, header, sandbox
        self._root = ""
        # These are from the last attempt that succeeded.
        self._products: tuple[dict[str, bytes], tuple[str, ...]] | None = None
        self._rules: list[bytes] = []
        self._warnings: tuple[str, ...] = ()

    def run(self, key: str, extra_files: dict[str, bytes]) -> Build:
        """Build, and return the result with `extra_files` added. Raises CompileError."""
        plan, started = self._plan, time.time_ns()
        self._root = self._worker.fill_folder(BUILD_FOLDER, plan.files)
        retries = self._compile() if self._language.build else []
        files, executables = self._products or _collect(self._root)
        rules = [*self._rules, *(data for name, data in files.items() if name.endswith(".d"))]
        inputs = stamps_of(rules, started, self._worker.seen_from(self._sandbox, self._root))
        files |= {os.path.join(plan.folder, name): data for name, data in extra_files.items()}
        return Build(
            Bundle(key_of(key, inputs), files, executables),
            (*self._filled(self._language.run), *plan.arguments),
            plan.folder,
            plan.source_name,
            plan.calls_function,
            plan.remark,
            (*plan.notices, *(retry.notice for retry in retries)),
            plan.modules,
            self._language.warm and not plan.needs_cold_start,
            inputs,
            self._warnings,
        )

    def _compile(self) -> list[Retry]:
        """Build with as many retries as it takes, and return those that call for a notice."""
        used: list[Retry] = []
        message = self._first_attempt(self._argv(used))
        shown = message or ""
        while message is not None:
            if not (retry := self._retry_for(message, used)):
                raise self._refusal(shown)
            used.append(retry)
            message = self._attempt(self._argv(used))
            if message and (not retry.is_guess or message.count("error") < shown.count("error")):
                shown = message

        def noticed(retries: list[Retry]) -> list[Retry]:
            argv = self._argv(retries)
            return [r for r in retries if r.notice.text and set(self._flags(r)) <= set(argv)]

        # A retry that was tried on the way may not have been needed, and its notice would be false.
        for retry in noticed(used):
            others = [each for each in used if each is not retry]
            if retry is not used[-1] and self._attempt(self._argv(others)) is None:
                used = others
        return noticed(used)

    def _refusal(self, message: str) -> JudgeError:
        if header := re.search(r"error: '((?:ext|bits)/\S+)' file not found", message):
            cause = f"it needs <{header[1]}>, which only GCC has"
            return MissingLanguage(f"{cause}; install that (macOS, brew install gcc)")
        if self._plan.language and re.search(CAPTURED_ARRAY, message):
            cause = "a lambda captures a variable-length array, which LeetCode's clang allows"
            return MissingLanguage(f"{cause} and GCC does not; install it: apt install clang")
        return CompileError(message)

    def _retry_for(self, message: str, used: list[Retry]) -> Retry | None:
        """Return the first unused retry whose pattern matches the compiler's message."""
        # Indented lines quote the user's source.
        errors = "\n".join(line for line in message.split("\n") if not line.startswith(" "))
        for retry in self._language.retries:
            old = fill(retry.old, self._values)
            applies = (not old or old in self._argv(used)) and all(self._flags(retry))
            if applies and retry not in used and re.search(retry.when, errors):
                return retry
        return None

    def _flags(self, retry: Retry) -> Words:
        return tuple(fill(word, {"neighbours": self._plan.neighbours}) for word in retry.new)

    def _argv(self, retries: list[Retry]) -> Words:
        argv = [fill(word, {"folder": FOLDER}) for word in self._filled(self._language.build)]
        for retry in retries:
            old = fill(retry.old, self._values)
            start = argv.index(old) if old in argv else len(argv)
            argv[start : start + 1] = self._flags(retry)
        return (*argv, *listing_flags(argv[0]))

    def _first_attempt(self, argv: Words) -> str | None:
        """Compile with the precompiled header if it is ready, and without it if that fails."""
        if not (self._header and self._header.is_ready):
            return self._attempt(argv)
        # Only a build without the header may reject a program, since the header could be damaged.
        with contextlib.suppress(MachineFault):
            if self._attempt((*argv, *self._header.flags), (self._header.folder,)) is None:
                return None
        message = self._attempt(argv)
        if message is None:
            self._header.discard()
        return message

    def _attempt(self, argv: Words, needs: Words = ()) -> str | None:
        """Run the compiler, and return its message if it fails."""
        sandbox = self._sandbox and replace(self._sandbox, folders=self._sandbox.folders + needs)
        command = Command(argv, BUILD_LIMITS, environment=self._environment, sandbox=sandbox)
        if self._language.warm:
            command = replace(command, script_at=script_index(argv))
        folder = os.path.join(self._root, self._plan.folder)
        outcome = self._worker.run(command, "compiler", cwd=folder)
        lists_inputs = bool(listing_flags(argv[0]))
        if not outcome.succeeded:
            self._worker.check_disk()
            return self._message(outcome, "" if lists_inputs else ends_of(outcome.output))
        said = ends_of(outcome.errors, _WARNING_BYTES).split("\n")
        self._warnings = tuple(line for line in said if ": warning: " in line)
        self._products = _collect(self._root)
        self._rules = [Path(outcome.output).read_bytes()] if lists_inputs else []
        return None

    def _message(self, outcome: Outcome, printed: str) -> str:
        if outcome.exceeded:
            limits = f"{BUILD_LIMITS.time:g} s, {BUILD_LIMITS.memory} MB"
            return f"the compiler passed its {outcome.exceeded.value} limit ({limits})"
        text = (ends_of(outcome.errors) + printed).strip("\n")
        if (_DISK_FULL in text and _DISK_FULL not in self._source.text) or outcome.exit_code < 0:
            raise MachineFault(f"the compiler was stopped. {text.rpartition(chr(10))[2]}".strip())
        named = in_users_names(text, outcome.folder, self._plan.source_name, self._source)
        return named or f"the compiler exited with status {outcome.exit_code}"

    def _filled(self, words: Words) -> Words:
        filled: list[str] = []
        for word in words:
            filled += self._plan.sources if word == "{sources}" else [fill(word, self._values)]
        if "{" not in words[0]:
            filled[0] = which(filled[0]) or filled[0]
        return tuple(filled)


def _collect(root: str) -> tuple[dict[str, bytes], tuple[str, ...]]:
    """Return every regular file that a build left, and the names of the executable ones."""
    files, executables = {}, []
    for folder, _, names in os.walk(root):
        for path in (os.path.join(folder, name) for name in names):
            mode = os.lstat(path).st_mode
            if stat.S_ISREG(mode):
                name = os.path.relpath(path, root)
                files[name] = Path(path).read_bytes()
                executables += [name] if mode & stat.S_IXUSR else []
    return files, tuple(executables)
