"""Runs a C or C++ solution again under the sanitizers, to find undefined behaviour."""

import threading

from msgspec.structs import replace

from judge.diagnosis.sanitizer_reports import STACK_OVERFLOW, findings_in
from judge.execution.worker import Worker
from judge.judging.case_runner import CaseRunner
from judge.judging.prepared_cases import PreparedCase
from judge.judging.problem_judge import ProblemJudge
from judge.languages.program import ends_of
from judge.languages.variants import is_c_or_cpp, sanitized
from judge.model.errors import JudgeError
from judge.model.result import CaseResult, Finding, Verdict

_MOST_SECONDS = 5.0
_REPORT_BYTES = 200_000
_MOST_FINDINGS = 3


class Sanitizer:
    """The sanitized build of one solution, made on first use. `trouble` says why it cannot run."""

    def __init__(self, judge: ProblemJudge, plain: CaseRunner) -> None:
        self._judge, self._plain = judge, plain
        self._runner: CaseRunner | None = None
        self._building = threading.Lock()
        self.applies = is_c_or_cpp(plain.program.language)
        self.trouble = ""

    @property
    def is_building(self) -> bool:
        return self._building.locked()

    def run(
        self, worker: Worker, case: PreparedCase, failure: CaseResult | None = None
    ) -> list[Finding]:
        """Run one input, and return its findings. `failure` is the ordinary build's result."""
        if not (runner := self.build(worker)):
            return []
        try:
            outcome = runner.execute(worker, case)
        except JudgeError as error:
            self._give_up(error)
            return []
        errors = ends_of(outcome.errors, _REPORT_BYTES)
        found = list(findings_in(errors, runner.program.build.source_name))
        if not found and not outcome.succeeded and "Sanitizer" in errors and "#0 " not in errors:
            self.trouble = "the sanitizers cannot run here, as they could not get their memory"
        # Sanitized frames are larger, so the stack can run out where the ordinary build's does not.
        if not (failure and (failure.crash_kind == "SIGSEGV" or failure.verdict is Verdict.MLE)):
            found = [each for each in found if each.message != STACK_OVERFLOW]
        by_line = {each.line: each for each in reversed(found)}
        ordered = [each for each in found if by_line[each.line] is each]
        # The last report is the one that ended the run, if any did.
        return ordered[: _MOST_FINDINGS - 1] + ordered[_MOST_FINDINGS - 1 :][-1:]

    def build(self, worker: Worker) -> CaseRunner | None:
        """Build with the sanitizers, once. Returns None if they cannot run here."""
        with self._building:
            if self.applies and not (self._runner or self.trouble):
                judge, plain, limits = self._judge, self._plain.program, self._plain.limits
                try:
                    program = judge.runtime.build_solution(
                        worker, plain.source, judge.problem, sanitized(plain.language)
                    )
                except JudgeError as error:
                    self._give_up(error)
                    return None
                roomy = replace(program.language, memory_slack=2 * limits.memory + 512)
                patient = replace(limits, time=min(_MOST_SECONDS, 5 * limits.time + 1))
                self._runner = CaseRunner(judge.programs, replace(program, language=roomy), patient)
        return None if self.trouble else self._runner

    def _give_up(self, error: JudgeError) -> None:
        cause = str(error).strip().partition("\n")[0][:100]
        self.trouble = f"the sanitizers cannot run here ({cause})"
