"""Tells a broken compiler or runtime from a broken program, by trying the language's example."""

import contextlib
import threading
import zlib

from judge.execution.command import FOLDER, Command, Exceeded, Outcome, Sandbox
from judge.execution.worker import Worker
from judge.judging.failures.causes import failure_of
from judge.languages.builder import Builder
from judge.languages.program import Program, ends_of
from judge.languages.registry import example_of
from judge.model.errors import CompileError, MachineFault, MissingLanguage
from judge.model.problem import Limits, Source

_WORDS_LENGTH = 300
# A runtime that cannot start ends by itself, or waits for ever, as Node does for its threads.
_FAILED_STARTS = (None, Exceeded.IDLE)


class Controls:
    """Runs a language's example as a control. Each check raises MachineFault if that fails too."""

    def __init__(self, builder: Builder) -> None:
        self._builder = builder
        self._troubles: dict[object, str] = {}
        self._lock = threading.Lock()

    def check_compiler(
        self, worker: Worker, source: Source, message: str, sandbox: Sandbox | None
    ) -> None:
        language = self._builder.registry.language_of(source)
        if not language.example or any(name in message for name in (source.path, *source.files)):
            return
        # A cached example proves nothing about this failure, so blanks make it a new source.
        blanks = f"{zlib.crc32(message.encode(errors='replace')):b}".translate({48: " ", 49: "\n"})
        example = example_of(language, f"{language.example}\n{blanks}\n")
        try:
            with contextlib.suppress(MissingLanguage):
                self._builder.build(worker, example, sandbox=sandbox)
        except CompileError as error:
            cause = f"the {language.name} compiler does not work on this machine"
            raise MachineFault(f"{cause}: {_one_line(str(error))}") from None

    def check_runtime(
        self, worker: Worker, program: Program, command: Command, outcome: Outcome
    ) -> None:
        """Check that a failed run was not the runtime failing to start."""
        if not program.language.example or _has_started(program, command, outcome):
            return
        key = program.language.id, command.limits, program.sandbox
        with self._lock:
            if key not in self._troubles:
                self._troubles[key] = self._run_example(worker, program, command.limits)
        if self._troubles[key]:
            raise MachineFault(self._troubles[key])

    def _run_example(self, worker: Worker, program: Program, limits: Limits) -> str:
        try:
            example = example_of(program.language)
            control = self._builder.build(worker, example, sandbox=program.sandbox)
        except (CompileError, MissingLanguage) as error:
            words = str(error)
        else:
            stdin = worker.write("control.in", [b"1 2\n"])
            outcome = worker.run(control.command(limits, cold=True), "control", stdin)
            if outcome.succeeded or outcome.exceeded not in _FAILED_STARTS:
                return ""
            words = ends_of(outcome.output) + control.errors_of(outcome)
            words = words.strip() or failure_of(control, outcome, limits).message
        return f"{program.toolchain} cannot run even its example here: {_one_line(words)}"


def _has_started(program: Program, command: Command, outcome: Outcome) -> bool:
    """Whether the failure itself shows that the program's own code ran."""
    if outcome.exceeded not in _FAILED_STARTS or command.script_at:
        return True
    failure = failure_of(program, outcome, command.limits)
    if failure.line:
        return True
    # If the loader or Go's runtime fails to start, it prints why and its exit status is not 1.
    is_native = command.argv[0].startswith(FOLDER)
    has_spoken = program.errors_of(outcome) and not failure.exception
    return is_native and (outcome.exit_code == 1 or not has_spoken)


def _one_line(text: str) -> str:
    return " ".join(text.split())[:_WORDS_LENGTH]
