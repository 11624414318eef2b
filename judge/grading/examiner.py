"""One built solution on one case → a verdict."""

import threading

from msgspec.structs import replace

from judge.execution.command import Command, Exceeded, Outcome
from judge.execution.worker import Worker
from judge.grading.causes import PAST_THE_END, Failure, failure_of, file_advice
from judge.grading.compare import compare_text
from judge.grading.compare.streams import digest_of
from judge.grading.helpers import Helpers
from judge.grading.trials import Trial
from judge.languages.program import Program
from judge.model.errors import MachineFault, ProblemFault
from judge.model.problem import Limits, Text
from judge.model.result import CaseResult, Previews, Verdict
from judge.workspace.text import clean_chunks, encoding_note, head_of, raw_chunks, size_of

PREVIEW_BYTES = 2000
_HINT_BYTES = 1000
# A solution that fails by chance seldom fails every warm run and passes every cold one.
_CONFIRMATIONS = 3


def check_output(
    helpers: Helpers, worker: Worker, trial: Trial, output: Text, returned: bool
) -> str | None:
    """None if `output` is a right answer to the trial, else what is wrong with it."""
    problem = helpers.problem
    assert trial.answer
    if problem.checker:
        # The input is written again, as the solution could have changed the first copy.
        given = worker.write("input", trial.input_chunks())
        answer = worker.write("answer", clean_chunks(trial.answer))
        path = output.path if output.data is None else worker.write("output", [output.data])
        return helpers.check(worker, given, path, answer)
    if problem.function:
        from judge.grading.compare.values import compare_values

        return compare_values(output, trial.answer, problem.comparison, returned)
    return compare_text(output, trial.answer, problem.comparison)


def unsteady(result: CaseResult, other: Verdict) -> CaseResult:
    """A failure that another run of the same input did not repeat."""
    note = f"two runs of this input disagreed: another got {other.value}"
    return (
        result if note in result.message else replace(result, message=f"{result.message}; {note}")
    )


class Examiner:
    def __init__(
        self,
        helpers: Helpers,
        program: Program,
        limits: Limits,
        cold: bool = False,
        show_bytes: int = 0,
    ) -> None:
        """With `show_bytes`, every case gets previews, and of that size."""
        self.helpers, self.program, self.limits = helpers, program, limits
        self._show_bytes = show_bytes
        self._command = program.command(limits, cold=cold)
        self._findings: dict[str, str] = {}
        self._experimenting = threading.Lock()

    def cold(self) -> "Examiner":
        return Examiner(self.helpers, self.program, self.limits, True, self._show_bytes)

    @property
    def is_warm(self) -> bool:
        return bool(self._command.script_at)

    def examine(self, worker: Worker, trial: Trial) -> CaseResult:
        # With nothing to compare, a run is still worth making for someone who wants to see it.
        if trial.verdict and not (trial.verdict is Verdict.SKIP and self._show_bytes):
            return self._described(trial, None, trial.verdict, trial.message)
        try:
            result = self._attempt(worker, trial)
            if trial.is_tail_in_doubt and result.verdict.blames_solution:
                result = self._fairer(worker, trial, result)
            if result.verdict is not Verdict.AC:
                worker.check_disk()
        except (ProblemFault, MachineFault) as error:
            return self._described(trial, None, Verdict.JE, str(error))
        return result

    def confirm(self, worker: Worker, trial: Trial, result: CaseResult) -> CaseResult | None:
        """The result as it stands after a cold run, or None if it was the warm start's doing."""
        if not (self.is_warm and result.verdict in (Verdict.WA, Verdict.RE)):
            return result
        cold = self.cold()
        cold._findings = self._findings
        other = cold.examine(worker, trial).verdict
        if other is result.verdict:
            return result
        for examiner, verdict in [(self, result.verdict), (cold, other)] * _CONFIRMATIONS:
            if examiner.examine(worker, trial).verdict is not verdict:
                return unsteady(result, other)
        return None

    def _fairer(self, worker: Worker, trial: Trial, failed: CaseResult) -> CaseResult:
        """The better result of the input with and without its last, blank lines."""
        other = self._attempt(worker, replace(trial, keeps_blank_tail=not trial.keeps_blank_tail))
        if other.verdict is Verdict.AC:
            is_steady = self._attempt(worker, trial).verdict is not Verdict.AC
            return other if is_steady else unsteady(failed, Verdict.AC)
        return min(
            failed, other, key=lambda r: (r.verdict is not Verdict.WA, PAST_THE_END in r.message)
        )

    def _attempt(self, worker: Worker, trial: Trial) -> CaseResult:
        outcome, complaint = self._run(worker, trial, self._command)
        if complaint is None and outcome.succeeded:
            return self._described(trial, outcome, trial.verdict or Verdict.AC, trial.message)
        if not outcome.succeeded:
            controls = self.helpers.engine.controls
            controls.check_runtime(worker, self.program, self._command, outcome)
        if complaint is None:
            failure = failure_of(self.program, outcome, self.limits)
        else:
            failure = Failure(Verdict.WA, complaint)
        advice = failure.advice or self._advice(worker, trial, failure)
        is_waiting = failure.verdict is Verdict.TLE and outcome.exceeded is Exceeded.IDLE
        if self.helpers.problem.interactor and is_waiting:
            advice = advice or "is each line flushed before the reply is read?"
        saved = (trial.case.input, trial.case.answer) if failure.verdict is Verdict.WA else ()
        guesses = (encoding_note(text) for text in saved if text)
        message = "; ".join(filter(None, (failure.message, advice, *guesses)))
        if failure.verdict in (Verdict.WA, Verdict.RE) and self.program.build.remark:
            message = f"{self.program.build.remark}: {message}"
        result = self._described(trial, outcome, failure.verdict, message)
        if failure.verdict is Verdict.WA:
            is_value = self.helpers.problem.function is not None
            return replace(result, output_digest=digest_of(Text(outcome.output), is_value))
        return replace(result, crash_kind=failure.kind, crash_line=failure.line)

    def _advice(self, worker: Worker, trial: Trial, failure: Failure) -> str:
        """From an experiment, which is made once for all the cases."""
        from judge.grading.experiments import file_read_for_stdin, recursion_advice

        subject = "recursion" if failure.kind == "RecursionError" else "file"
        with self._experimenting:
            if subject in self._findings:
                return self._findings[subject]
            if subject == "file":
                advice = file_advice(file_read_for_stdin(worker, self.program, self.limits))
            else:
                stdin = worker.write("input", trial.input_chunks())
                advice = recursion_advice(worker, self.program, self.limits, stdin)
            return self._findings.setdefault(subject, advice)

    def _run(self, worker: Worker, trial: Trial, command: Command) -> tuple[Outcome, str | None]:
        given = worker.write("input", trial.input_chunks())
        if self.helpers.problem.interactor:
            from judge.grading.interaction import interact

            answer = worker.write("answer", clean_chunks(trial.answer or Text(data=b"")))
            return interact(self.helpers, worker, command, given, answer)
        outcome = worker.run(command, "solution", given)
        if not outcome.succeeded or trial.answer is None:
            return outcome, None
        returned = command.has_result_stream
        return outcome, check_output(self.helpers, worker, trial, Text(outcome.output), returned)

    def _described(
        self, trial: Trial, outcome: Outcome | None, verdict: Verdict, message: str
    ) -> CaseResult:
        result = CaseResult(trial.case.name, verdict, message=message)
        if outcome:
            result = replace(
                result,
                cpu_ms=round(outcome.cpu_seconds * 1000, 1),
                wall_ms=round(outcome.wall_seconds * 1000, 1),
                memory_mb=round(outcome.memory_mb, 1),
            )
        if verdict in (Verdict.AC, Verdict.SKIP) and not self._show_bytes:
            return result
        hint = head_of(clean_chunks(trial.case.hint), _HINT_BYTES) if trial.case.hint else ""
        previews = self._previews(trial, outcome)
        return replace(
            result, previews=previews, hint=hint.strip(), input_bytes=size_of(trial.input)
        )

    def _previews(self, trial: Trial, outcome: Outcome | None) -> Previews:
        size = self._show_bytes or PREVIEW_BYTES
        return Previews(
            input=head_of(trial.input_chunks(), size),
            expected=head_of(clean_chunks(trial.answer), size) if trial.answer else "",
            got=head_of(raw_chunks(Text(outcome.output)), size) if outcome else "",
            debug=self.program.errors_of(outcome, 2 * size) if outcome else "",
        )
