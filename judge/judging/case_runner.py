"""Runs one built solution on one case, and decides the verdict."""

import re
import threading
from collections.abc import Iterator

from msgspec.structs import replace

from judge.execution.command import Command, Exceeded, Outcome
from judge.execution.worker import Worker
from judge.judging.compare.streams import digest_of
from judge.judging.failures.causes import END_OF_INPUT, Failure, failure_of, file_advice
from judge.judging.failures.missing_supplies import missing_supply
from judge.judging.prepared_cases import PreparedCase
from judge.judging.problem_programs import ProblemPrograms
from judge.languages.program import Program
from judge.model.errors import MachineFault, ProblemFault
from judge.model.problem import Blob, Limits
from judge.model.result import CaseResult, Previews, Verdict
from judge.workspace.files.text import (
    clean_chunks,
    encoding_note,
    head_of,
    odd_space_note,
    raw_chunks,
    size_of,
)

PREVIEW_BYTES = 2000
_HINT_BYTES = 1000
# How many pairs of a warm and a cold run must differ before the warm start is blamed.
_CONFIRMATIONS = 3
# How the C++ and Java drivers refuse a call. On LeetCode, our guessed types may be the cause.
_BAD_SIGNATURE = re.compile(r"TypeError: (.*(?:type of the function's parameter|no case can hold))")


def check_output(
    programs: ProblemPrograms, worker: Worker, case: PreparedCase, output: Blob, returned: bool
) -> str | None:
    """Return what is wrong with `output`, or None if it is a right answer to the case."""
    assert case.answer
    # The input is written again, as the solution could have changed the first copy.
    given = case.input_file(worker) if programs.problem.checker else b""
    return programs.compare(worker, given, output, case.answer, returned)


def _is_an_answer(output: Blob) -> bool:
    return next(raw_chunks(output), b"").strip() not in (b"", b"null")


def flaky(result: CaseResult, other: Verdict) -> CaseResult:
    """Mark a failure that another run of the same input did not repeat."""
    message = f"{result.message}; two runs of this input disagreed: another got {other.value}"
    return result if result.is_flaky else replace(result, message=message, is_flaky=True)


class CaseRunner:
    """Runs a built solution under its limits. `show_bytes` gives every case previews that long."""

    def __init__(
        self,
        programs: ProblemPrograms,
        program: Program,
        limits: Limits,
        cold: bool = False,
        show_bytes: int = 0,
        grace_seconds: float = 0,
    ) -> None:
        self.programs, self.program, self.limits = programs, program, limits
        self._problem, self._controls = programs.problem, programs.controls
        self._show_bytes = show_bytes
        self.grace_seconds = grace_seconds  # how long a TLE may run on, to see whether it ends
        self._command = replace(program.command(limits, cold=cold), grace_seconds=grace_seconds)
        self._advice_given: dict[str, str] = {}
        self.has_disagreed = False  # whether two runs of one input got different verdicts
        self._experimenting = threading.Lock()

    def cold(self) -> "CaseRunner":
        how = True, self._show_bytes, self.grace_seconds
        return CaseRunner(self.programs, self.program, self.limits, *how)

    def showing(self, show_bytes: int) -> "CaseRunner":
        return CaseRunner(self.programs, self.program, self.limits, not self.is_warm, show_bytes)

    @property
    def is_warm(self) -> bool:
        return bool(self._command.script_at)

    def run(self, worker: Worker, case: PreparedCase) -> CaseResult:
        # A case with no answer still runs when its output is to be shown.
        if case.verdict and not (case.verdict is Verdict.SKIP and self._show_bytes):
            return self._case_result(case, None, case.verdict, case.message)
        try:
            result = self._attempt(worker, case)
            if case.is_tail_in_doubt and result.verdict.blames_solution:
                result = self._with_other_tail(worker, case, result)
            if result.verdict is not Verdict.AC:
                worker.check_disk()
        except (ProblemFault, MachineFault) as error:
            return self._case_result(case, None, Verdict.JE, str(error))
        return result

    def confirm(self, worker: Worker, case: PreparedCase, result: CaseResult) -> CaseResult | None:
        """Check a failure with a cold run. Returns None if only the warm start causes it."""
        if not (self.is_warm and result.verdict in (Verdict.WA, Verdict.RE)):
            return result
        cold = self.cold()
        cold._advice_given = self._advice_given
        other = cold.run(worker, case).verdict
        if other is result.verdict:
            return result
        self.has_disagreed = True
        for runner, verdict in [(self, result.verdict), (cold, other)] * _CONFIRMATIONS:
            if runner.run(worker, case).verdict is not verdict:
                return flaky(result, other)
        return None

    def execute(self, worker: Worker, case: PreparedCase) -> Outcome:
        """Run a case without checking the output."""
        return self._run(worker, replace(case, answer=None), self._command)[0]

    def _with_other_tail(
        self, worker: Worker, case: PreparedCase, failed: CaseResult
    ) -> CaseResult:
        """Return the better result of the input with and without its trailing blank lines."""
        other = self._attempt(worker, replace(case, keeps_blank_tail=not case.keeps_blank_tail))
        if other.verdict is Verdict.AC:
            is_steady = self._attempt(worker, case).verdict is not Verdict.AC
            return other if is_steady else flaky(failed, Verdict.AC)
        return min(
            failed, other, key=lambda r: (r.verdict is not Verdict.WA, r.crash_kind in END_OF_INPUT)
        )

    def _attempt(self, worker: Worker, case: PreparedCase) -> CaseResult:
        outcome, complaint = self._run(worker, case, self._command)
        if complaint is None and outcome.succeeded:
            return self._case_result(case, outcome, case.verdict or Verdict.AC, case.message)
        if not outcome.succeeded:
            self._controls.check_runtime(worker, self.program, self._command, outcome)
        if complaint is None:
            failure = failure_of(self.program, outcome, self.limits)
        else:
            failure = Failure(Verdict.WA, complaint)
        program = self.program
        toolchain = program.language.driver, program.toolchain
        lack = missing_supply(program.source, *toolchain, failure.exception)
        mismatch = _BAD_SIGNATURE.fullmatch(failure.exception)
        if self._problem.is_leetcode_style and (doubt := mismatch[1] if mismatch else lack):
            return replace(self._case_result(case, outcome, Verdict.SKIP, doubt), is_undecided=True)
        advice = lack or failure.advice or self._find_advice(worker, case, failure)
        is_waiting = failure.verdict is Verdict.TLE and outcome.exceeded is Exceeded.IDLE
        if self._problem.interactor and is_waiting:
            advice = advice or "is each line flushed before the reply is read?"
        message = "; ".join(
            filter(None, (failure.message, advice, *self._encoding_notes(case, failure)))
        )
        remarked = (Verdict.WA,) if program.build.calls_function else (Verdict.WA, Verdict.RE)
        if failure.verdict in remarked and program.build.remark:
            message = f"{program.build.remark}: {message}"
        result = self._case_result(case, outcome, failure.verdict, message)
        if failure.verdict is Verdict.WA:
            is_value = self._problem.function is not None
            # No output is kept of a dialogue, so only the interactor's words tell two apart.
            said = Blob(data=failure.message.encode()) if self._problem.interactor else None
            digest = digest_of(said or Blob(outcome.output), is_value)
            return replace(
                self._with_difference(result, case, outcome),
                output_digest=digest,
                may_be_right=self._problem.lacks_checker and _is_an_answer(outcome.printed),
            )
        has_ended = failure.verdict is Verdict.TLE and outcome.exit_code == 0
        return replace(
            result, crash_kind=failure.kind, crash_line=failure.line, has_ended=has_ended
        )

    def _encoding_notes(self, case: PreparedCase, failure: Failure) -> Iterator[str]:
        """Yield notes on guessed encodings and look-alike spaces. Some may be ""."""
        if failure.verdict in (Verdict.WA, Verdict.RE):
            for text in filter(None, (case.stored.input, case.stored.answer)):
                yield encoding_note(text) or odd_space_note(text)
        if failure.verdict is Verdict.WA and not failure.message.isascii():
            yield self.program.source.encoding_note

    def _find_advice(self, worker: Worker, case: PreparedCase, failure: Failure) -> str:
        """Run the solution again to check a piece of advice, once per subject, and return it."""
        from judge.judging.failures.experiments import file_read_for_stdin, recursion_advice

        subject = "recursion" if failure.kind == "RecursionError" else "file"
        with self._experimenting:
            if subject in self._advice_given:
                return self._advice_given[subject]
            if subject == "file":
                advice = file_advice(file_read_for_stdin(worker, self.program, self.limits))
            else:
                stdin = case.input_file(worker)
                advice = recursion_advice(worker, self.program, self.limits, stdin)
            return self._advice_given.setdefault(subject, advice)

    def _run(
        self, worker: Worker, case: PreparedCase, command: Command
    ) -> tuple[Outcome, str | None]:
        if self._problem.interactor:
            from judge.judging.interaction import interact

            answer = worker.write("answer", clean_chunks(case.answer or Blob(data=b"")))
            return interact(self.programs, worker, command, case.input_file(worker), answer)
        outcome = worker.run(command, "solution", case.stdin(worker))
        if not outcome.succeeded or case.answer is None:
            return outcome, None
        returned = command.has_result_stream
        return outcome, check_output(self.programs, worker, case, outcome.printed, returned)

    def _case_result(
        self, case: PreparedCase, outcome: Outcome | None, verdict: Verdict, message: str
    ) -> CaseResult:
        result = CaseResult(
            case.stored.name, verdict, message=message, is_sample=case.stored.is_sample
        )
        if outcome:
            result = replace(
                result,
                cpu_ms=round(outcome.cpu_seconds * 1000, 1),
                wall_ms=round(outcome.wall_seconds * 1000, 1),
                memory_mb=round(outcome.memory_mb, 1),
            )
        if verdict in (Verdict.AC, Verdict.SKIP) and not self._show_bytes:
            return result
        hint = head_of(clean_chunks(case.stored.hint), _HINT_BYTES) if case.stored.hint else ""
        previews = self._previews(case, outcome)
        return replace(
            result, previews=previews, hint=hint.strip(), input_bytes=size_of(case.input)
        )

    def _with_difference(
        self, result: CaseResult, case: PreparedCase, outcome: Outcome
    ) -> CaseResult:
        """Add where a WA departs from its answer, if the two were compared as text."""
        from judge.judging.compare.excerpts import difference_of
        from judge.judging.compare.numbered_tests import first_failed_test

        problem = self._problem
        if problem.checker or problem.interactor or problem.function or not case.answer:
            return result
        texts = Blob(outcome.output), case.answer, problem.comparison
        if test := first_failed_test(*texts, PREVIEW_BYTES):
            first = f"#{test.number} is the first of {test.count:,} tests to differ"
            if test.has_only_extra_lines:
                first = f"#{test.number} is right, but extra lines follow it"
            result = replace(result, message=f"{first}: {result.message}", test=test)
        return replace(result, difference=difference_of(*texts))

    def _previews(self, case: PreparedCase, outcome: Outcome | None) -> Previews:
        size = self._show_bytes or PREVIEW_BYTES
        return Previews(
            input=head_of(case.input_chunks(), size),
            expected=head_of(clean_chunks(case.answer), size) if case.answer else "",
            got=head_of(raw_chunks(Blob(outcome.output)), size) if outcome else "",
            debug=self.program.errors_of(outcome, 2 * size) if outcome else "",
        )
