"""One built solution on one case → a verdict."""

import threading

from msgspec.structs import replace

from judge.execution.command import Command, Exceeded, Outcome
from judge.execution.worker import Worker
from judge.judging.causes import PAST_THE_END, Failure, failure_of, file_advice
from judge.judging.compare import compare_text
from judge.judging.compare.streams import digest_of
from judge.judging.prepared_cases import PreparedCase
from judge.judging.problem_programs import ProblemPrograms
from judge.languages.program import Program
from judge.model.errors import MachineFault, ProblemFault
from judge.model.problem import Blob, Limits
from judge.model.result import CaseResult, Previews, Verdict
from judge.workspace.text import clean_chunks, encoding_note, head_of, raw_chunks, size_of

PREVIEW_BYTES = 2000
_HINT_BYTES = 1000
# A solution that fails by chance seldom fails every warm run and passes every cold one.
_CONFIRMATIONS = 3


def check_output(
    programs: ProblemPrograms, worker: Worker, prepared: PreparedCase, output: Blob, returned: bool
) -> str | None:
    """None if `output` is a right answer to the trial, else what is wrong with it."""
    problem = programs.problem
    assert prepared.answer
    if problem.checker:
        # The input is written again, as the solution could have changed the first copy.
        given = worker.write("input", prepared.input_chunks())
        answer = worker.write("answer", clean_chunks(prepared.answer))
        path = output.path if output.data is None else worker.write("output", [output.data])
        return programs.check(worker, given, path, answer)
    if problem.function:
        from judge.judging.compare.values import compare_values

        return compare_values(output, prepared.answer, problem.comparison, returned)
    return compare_text(output, prepared.answer, problem.comparison)


def unsteady(result: CaseResult, other: Verdict) -> CaseResult:
    """A failure that another run of the same input did not repeat."""
    note = f"two runs of this input disagreed: another got {other.value}"
    return (
        result if note in result.message else replace(result, message=f"{result.message}; {note}")
    )


class CaseRunner:
    def __init__(
        self,
        programs: ProblemPrograms,
        program: Program,
        limits: Limits,
        cold: bool = False,
        show_bytes: int = 0,
    ) -> None:
        """With `show_bytes`, every case gets previews, and of that size."""
        self.programs, self.program, self.limits = programs, program, limits
        self._show_bytes = show_bytes
        self._command = program.command(limits, cold=cold)
        self._findings: dict[str, str] = {}
        self._experimenting = threading.Lock()

    def cold(self) -> "CaseRunner":
        return CaseRunner(self.programs, self.program, self.limits, True, self._show_bytes)

    @property
    def is_warm(self) -> bool:
        return bool(self._command.script_at)

    def run(self, worker: Worker, prepared: PreparedCase) -> CaseResult:
        # With nothing to compare, a run is still worth making for someone who wants to see it.
        if prepared.verdict and not (prepared.verdict is Verdict.SKIP and self._show_bytes):
            return self._described(prepared, None, prepared.verdict, prepared.message)
        try:
            result = self._attempt(worker, prepared)
            if prepared.is_tail_in_doubt and result.verdict.blames_solution:
                result = self._fairer(worker, prepared, result)
            if result.verdict is not Verdict.AC:
                worker.check_disk()
        except (ProblemFault, MachineFault) as error:
            return self._described(prepared, None, Verdict.JE, str(error))
        return result

    def confirm(
        self, worker: Worker, prepared: PreparedCase, result: CaseResult
    ) -> CaseResult | None:
        """The result as it stands after a cold run, or None if it was the warm start's doing."""
        if not (self.is_warm and result.verdict in (Verdict.WA, Verdict.RE)):
            return result
        cold = self.cold()
        cold._findings = self._findings
        other = cold.run(worker, prepared).verdict
        if other is result.verdict:
            return result
        for case_runner, verdict in [(self, result.verdict), (cold, other)] * _CONFIRMATIONS:
            if case_runner.run(worker, prepared).verdict is not verdict:
                return unsteady(result, other)
        return None

    def _fairer(self, worker: Worker, prepared: PreparedCase, failed: CaseResult) -> CaseResult:
        """The better result of the input with and without its last, blank lines."""
        other = self._attempt(
            worker, replace(prepared, keeps_blank_tail=not prepared.keeps_blank_tail)
        )
        if other.verdict is Verdict.AC:
            is_steady = self._attempt(worker, prepared).verdict is not Verdict.AC
            return other if is_steady else unsteady(failed, Verdict.AC)
        return min(
            failed, other, key=lambda r: (r.verdict is not Verdict.WA, PAST_THE_END in r.message)
        )

    def _attempt(self, worker: Worker, prepared: PreparedCase) -> CaseResult:
        outcome, complaint = self._run(worker, prepared, self._command)
        if complaint is None and outcome.succeeded:
            return self._described(
                prepared, outcome, prepared.verdict or Verdict.AC, prepared.message
            )
        if not outcome.succeeded:
            controls = self.programs.runtime.controls
            controls.check_runtime(worker, self.program, self._command, outcome)
        if complaint is None:
            failure = failure_of(self.program, outcome, self.limits)
        else:
            failure = Failure(Verdict.WA, complaint)
        advice = failure.advice or self._advice(worker, prepared, failure)
        is_waiting = failure.verdict is Verdict.TLE and outcome.exceeded is Exceeded.IDLE
        if self.programs.problem.interactor and is_waiting:
            advice = advice or "is each line flushed before the reply is read?"
        saved = (prepared.case.input, prepared.case.answer) if failure.verdict is Verdict.WA else ()
        guesses = (encoding_note(text) for text in saved if text)
        message = "; ".join(filter(None, (failure.message, advice, *guesses)))
        if failure.verdict in (Verdict.WA, Verdict.RE) and self.program.build.remark:
            message = f"{self.program.build.remark}: {message}"
        result = self._described(prepared, outcome, failure.verdict, message)
        if failure.verdict is Verdict.WA:
            is_value = self.programs.problem.function is not None
            return replace(result, output_digest=digest_of(Blob(outcome.output), is_value))
        return replace(result, crash_kind=failure.kind, crash_line=failure.line)

    def _advice(self, worker: Worker, prepared: PreparedCase, failure: Failure) -> str:
        """From an experiment, which is made once for all the cases."""
        from judge.judging.experiments import file_read_for_stdin, recursion_advice

        subject = "recursion" if failure.kind == "RecursionError" else "file"
        with self._experimenting:
            if subject in self._findings:
                return self._findings[subject]
            if subject == "file":
                advice = file_advice(file_read_for_stdin(worker, self.program, self.limits))
            else:
                stdin = worker.write("input", prepared.input_chunks())
                advice = recursion_advice(worker, self.program, self.limits, stdin)
            return self._findings.setdefault(subject, advice)

    def _run(
        self, worker: Worker, prepared: PreparedCase, command: Command
    ) -> tuple[Outcome, str | None]:
        given = worker.write("input", prepared.input_chunks())
        if self.programs.problem.interactor:
            from judge.judging.interaction import interact

            answer = worker.write("answer", clean_chunks(prepared.answer or Blob(data=b"")))
            return interact(self.programs, worker, command, given, answer)
        outcome = worker.run(command, "solution", given)
        if not outcome.succeeded or prepared.answer is None:
            return outcome, None
        returned = command.has_result_stream
        return outcome, check_output(
            self.programs, worker, prepared, Blob(outcome.output), returned
        )

    def _described(
        self, prepared: PreparedCase, outcome: Outcome | None, verdict: Verdict, message: str
    ) -> CaseResult:
        result = CaseResult(prepared.case.name, verdict, message=message)
        if outcome:
            result = replace(
                result,
                cpu_ms=round(outcome.cpu_seconds * 1000, 1),
                wall_ms=round(outcome.wall_seconds * 1000, 1),
                memory_mb=round(outcome.memory_mb, 1),
            )
        if verdict in (Verdict.AC, Verdict.SKIP) and not self._show_bytes:
            return result
        hint = head_of(clean_chunks(prepared.case.hint), _HINT_BYTES) if prepared.case.hint else ""
        previews = self._previews(prepared, outcome)
        return replace(
            result, previews=previews, hint=hint.strip(), input_bytes=size_of(prepared.input)
        )

    def _previews(self, prepared: PreparedCase, outcome: Outcome | None) -> Previews:
        size = self._show_bytes or PREVIEW_BYTES
        return Previews(
            input=head_of(prepared.input_chunks(), size),
            expected=head_of(clean_chunks(prepared.answer), size) if prepared.answer else "",
            got=head_of(raw_chunks(Blob(outcome.output)), size) if outcome else "",
            debug=self.program.errors_of(outcome, 2 * size) if outcome else "",
        )
