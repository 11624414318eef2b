"""Runs a problem's own programs. Whatever goes wrong with one is a ProblemFault."""

import contextlib
import os
import threading
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from judge.execution.command import Command, Outcome
from judge.execution.worker import Worker
from judge.judging.authors import Authors
from judge.judging.compare import compare_text
from judge.judging.compare.streams import trimmed
from judge.judging.failures.causes import explain_build_failure, failure_of, has_uncaught_exception
from judge.judging.runtime import Runtime
from judge.judging.validators import Validator, description_validator
from judge.languages.program import Program
from judge.languages.variants import for_testlib
from judge.model.errors import (
    BadFile,
    CompileError,
    InvalidInput,
    MachineFault,
    MissingLanguage,
    ProblemFault,
    ReferenceFailed,
)
from judge.model.problem import Blob, Function, Limits, Problem, Source
from judge.model.result import Verdict
from judge.workspace.files.text import CHUNK, clean_bytes, clean_chunks, head_of, raw_chunks

_MESSAGE_LENGTH = 500
_LEAST_SECONDS = 10.0
_LEAST_MEMORY = 2048
_LEAST_OUTPUT = 256
_KATTIS_ACCEPTS, _KATTIS_REJECTS = 42, 43
# testlib's wrong answer, presentation error, leftover output and early end of output.
_TESTLIB_REJECTS = (1, 2, 4, 8)
_TESTLIB_ENTRIES = ("registerTestlibCmd", "registerInteraction")
_TESTLIB_OPTIONS = {"--testset", "--group"}
_TOO_DEEP = ("RecursionError", "StackOverflowError")
_ASSERTIONS = ("AssertionError", "Assertion")
# How a validator that just parses its input ends on a malformed one.
_PARSE_ERRORS = ("ValueError", "EOFError", "IndexError", "UnicodeDecodeError")


class ProblemPrograms:
    """A problem's validators, reference, checker, interactor and generators, each built once."""

    def __init__(self, runtime: Runtime, problem: Problem) -> None:
        self.problem, self.pool, self.controls = problem, runtime.pool, runtime.controls
        self._runtime, self._builder = runtime, runtime.builder
        self._built: dict[tuple[str, str], Program | ProblemFault] = {}
        self._building: dict[tuple[str, str], threading.Lock] = {}
        own = problem.limits
        seconds = 0 if own.is_assumed else own.time  # An assumed limit is generous already.
        self.limits = Limits(
            max(_LEAST_SECONDS, 2 * seconds),
            max(_LEAST_MEMORY, own.memory),
            max(_LEAST_OUTPUT, own.output),
        )
        self.accepting_status = _KATTIS_ACCEPTS if problem.protocol == "kattis" else 0
        # A reference is often a brute force, far slower than the problem allows.
        self.reference_seconds = max(self.limits.time, 5 * seconds)
        self.are_for_search = False  # Then they are built so that they can stay resident.
        self.confined: Sequence[Source] = ()  # These run in the runtime's sandbox, if it has one.
        self.authors = Authors(problem, self.answer_of, self.compare)
        self.validators: list[Validator] = [
            partial(self._validate_with, s) for s in problem.validators
        ]
        self.description = None
        if problem.input:
            from judge.inputs.notation.description import parse_description

            self.description = parse_description(problem.input, problem.function)
            self.validators.insert(0, description_validator(self.description))

    def program(
        self, worker: Worker, source: Source, role: str, function: Function | None = None
    ) -> Program:
        with self._building.setdefault((role, source.path), threading.Lock()):
            if (role, source.path) not in self._built:
                self._built[role, source.path] = self._build(worker, source, role, function)
        built = self._built[role, source.path]
        if isinstance(built, ProblemFault):
            raise ProblemFault(str(built))
        return built

    def build_ahead(self, with_reference: bool, with_generators: bool = False) -> None:
        """Build programs side by side. A fault is kept until its program is needed."""
        problem = self.problem
        roles = {
            "validator": problem.validators,
            "checker": [problem.checker],
            "generator": problem.generators if with_generators else (),
            "reference": self.authors.solutions if with_reference else (),
        }
        wanted = [(source, role) for role, sources in roles.items() for source in sources if source]

        def build(worker: Worker, pair: tuple[Source, str]) -> None:
            with contextlib.suppress(ProblemFault, MachineFault):
                self.program(worker, *pair, problem.function if pair[1] == "reference" else None)

        if wanted:
            self.pool.map(build, wanted)

    @property
    def build_inputs(self) -> dict[str, str]:
        """The stamps of the headers that the programs built so far read from elsewhere."""
        programs = [each for each in list(self._built.values()) if isinstance(each, Program)]
        return {path: stamp for each in programs for path, stamp in each.build.inputs.items()}

    def check_answer(self, given: Blob, answer: Blob, with_guesses: bool = False) -> None:
        """Raise InvalidInput if the description rules out an input that has this answer."""
        if self.description and self.description.answer_rules and not self.problem.interactor:
            from judge.inputs.check.validation import check_answer

            check_answer(self.description, clean_bytes(given), clean_bytes(answer), with_guesses)

    def answer(self, worker: Worker, stdin: str | bytes) -> Blob:
        """Return the reference's answer to an input, or the one that a library's authors share."""
        return self.authors.answer(worker, stdin).text

    def answer_of(self, worker: Worker, source: Source, stdin: str | bytes) -> Blob:
        program = self.program(worker, source, "reference", self.problem.function)
        command = program.command(replace(self.limits, time=self.reference_seconds))
        return self.output_of(worker, program, "reference", command, stdin)

    def _validate_with(self, source: Source, worker: Worker, stdin: str | bytes) -> None:
        program = self.program(worker, source, "validator")
        command = program.command(self.limits, self.problem.validator_args)
        outcome = worker.run(command, "helper", stdin)
        if outcome.exit_code == self.accepting_status and not outcome.exceeded:
            return
        self.controls.check_runtime(worker, program, command, outcome)
        failure, errors = failure_of(program, outcome, self.limits), program.errors_of(outcome)
        if failure.kind in _ASSERTIONS or (self._is_kattis and failure.kind in _PARSE_ERRORS):
            raise InvalidInput(failure.message)
        if outcome.exceeded or outcome.exit_code <= 0 or has_uncaught_exception(errors):
            raise self.fault(worker, program, "validator", outcome)
        reason = _brief(errors) or _said_in(outcome.output)
        raise InvalidInput(reason or f"{source.path} exited with status {outcome.exit_code}")

    def output_of(
        self,
        worker: Worker,
        program: Program,
        role: str,
        command: Command,
        stdin: str | bytes = b"",
    ) -> Blob:
        outcome = worker.run(command, "helper", stdin)
        if not outcome.succeeded:
            raise self.fault(worker, program, role, outcome, command.limits)
        if outcome.data is not None:
            return outcome.printed
        if os.path.getsize(outcome.output) > CHUNK:
            return Blob(self.pool.keep(outcome.output))
        return Blob(data=b"".join(raw_chunks(Blob(outcome.output))))

    def compare(
        self, worker: Worker, given: str | bytes, output: Blob, answer: Blob, returned: bool = False
    ) -> str | None:
        """Return what is wrong with `output`, or None. Only a checker reads the input `given`."""
        problem = self.problem
        if problem.checker:
            given = worker.write("input", [given]) if isinstance(given, bytes) else given
            path = output.path if output.data is None else worker.write("output", [output.data])
            return self.check(worker, given, path, worker.write("answer", clean_chunks(answer)))
        if problem.function:
            from judge.judging.compare.values import compare_values

            return compare_values(output, answer, problem.comparison, returned)
        return compare_text(output, answer, problem.comparison)

    def check(self, worker: Worker, given: str, output: str, answer: str) -> str | None:
        """Return the checker's complaint about these files, or None if it accepts."""
        assert self.problem.checker
        program = self.program(worker, self.problem.checker, "checker")
        if self.problem.trims_output:
            output = worker.write("output.trimmed", trimmed(raw_chunks(Blob(output))))
            answer = worker.write("answer.trimmed", trimmed(raw_chunks(Blob(answer))))
        files = {"given": given, "output": output, "answer": answer}
        if program.sandbox:
            files = {name: worker.share(name, path) for name, path in files.items()}
        command = program.command(self.limits, self.arguments(worker, **files))
        outcome = worker.run(command, "helper", output if self._is_kattis else os.devnull)
        return self.complaint_of(worker, program, command, "checker", outcome)

    def arguments(self, worker: Worker, given: str, output: str, answer: str) -> Sequence[str]:
        """Return the command line of a checker or an interactor, in the protocol's order."""
        if self._is_kattis:
            files = (given, answer, worker.fill_folder("feedback", {}) + "/")
        elif self.problem.protocol == "baekjoon":
            files = (given, answer, output)
        else:
            files = (given, output, answer)
        return (*files, *self.problem.checker_args)

    def complaint_of(
        self, worker: Worker, program: Program, command: Command, role: str, outcome: Outcome
    ) -> str | None:
        """Return the complaint of a checker or interactor that has ended, or None if it accepts."""
        if outcome.exit_code == self.accepting_status and not outcome.exceeded:
            return None
        errors = program.errors_of(outcome)
        rejecting = (_KATTIS_REJECTS,) if self._is_kattis else _TESTLIB_REJECTS
        # A crash exits with 1, as testlib's rejection does. No crash exits with Kattis's 43.
        has_crashed = not self._is_kattis and has_uncaught_exception(errors)
        if outcome.exceeded or outcome.exit_code not in rejecting or has_crashed:
            raise self.fault(worker, program, role, outcome)
        if not self._is_kattis:  # A runtime that cannot start exits with 1 as well.
            self.controls.check_runtime(worker, program, command, outcome)
        notes = ("feedback/teammessage.txt", "feedback/judgemessage.txt") if self._is_kattis else ()
        said = [*(_said_in(worker.path(name)) for name in notes), _brief(errors)]
        reason = "; ".join(filter(None, said)) or _said_in(outcome.output)
        return reason or f"the {role} rejected it"

    def fault(
        self,
        worker: Worker,
        program: Program,
        role: str,
        outcome: Outcome,
        limits: Limits | None = None,
    ) -> ProblemFault:
        worker.check_disk()
        failure = failure_of(program, outcome, limits or self.limits)
        cause = failure.message
        last_words = _brief(program.errors_of(outcome).strip().rpartition("\n")[2])
        if not (outcome.exceeded or failure.exception) and outcome.exit_code >= 0 and last_words:
            cause += f": {last_words}"
        if role == "reference" and failure.advice:
            cause += f"; {failure.advice}"
        if self._is_kattis and outcome.succeeded:
            cause += ", but the kattis protocol accepts with 42 and rejects with 43"
        message = f"the {role} {program.source.path} failed: {cause}"
        is_too_slow = failure.verdict in (Verdict.TLE, Verdict.MLE) or failure.kind in _TOO_DEEP
        if role == "reference":
            return ReferenceFailed(message, cause, is_too_slow)
        return ProblemFault(message)

    @property
    def _is_kattis(self) -> bool:
        return self.problem.protocol == "kattis"

    def _misreads_arguments(self, source: Source) -> bool:
        has_others = not _TESTLIB_OPTIONS.issuperset(self.problem.checker_args[::2])
        uses_testlib = any(name in source.text for name in _TESTLIB_ENTRIES)
        return has_others and uses_testlib and not self._is_kattis

    def _build(
        self, worker: Worker, source: Source, role: str, function: Function | None
    ) -> Program | ProblemFault:
        if role in ("checker", "interactor") and self._misreads_arguments(source):
            return ProblemFault(
                f"the {role} {source.path} cannot be given checker_args, since testlib takes a "
                "fourth argument for its report file; remove them, and set the values in its source"
            )
        try:
            language = self._builder.registry.language_of(source)
            # An interactor's speed counts against the solution's time.
            variant = None if role in ("interactor", "reference") else for_testlib(language, source)
            is_seeded = role == "generator"
            sandbox = self._runtime.sandbox if source in self.confined else None
            sandbox = self._runtime.library_sandbox if source.author else sandbox
            program = self._builder.build(worker, source, function, is_seeded, sandbox, variant)
            # A resident's run counts only if it exits with 0, so Kattis's 42 would run twice.
            may_stay = self.are_for_search and not (role == "validator" and self._is_kattis)
            return self._builder.add_host(worker, program) if may_stay else program
        except CompileError as error:
            message = explain_build_failure(source, str(error))
            return ProblemFault(f"the {role} {source.path} does not build:\n{message}")
        except (MissingLanguage, BadFile) as error:
            return ProblemFault(f"the {role} {source.path} cannot be used: {error}")


def _brief(text: str) -> str:
    text = text.strip()
    return text if len(text) <= _MESSAGE_LENGTH else text[:_MESSAGE_LENGTH] + "…"


def _said_in(path: str) -> str:
    if not os.path.isfile(path):
        return ""
    return _brief(head_of(raw_chunks(Blob(path)), 4 * _MESSAGE_LENGTH))
