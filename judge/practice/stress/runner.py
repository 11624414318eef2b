"""Tries one solution on generated inputs."""

import os

from judge.execution.worker import Worker
from judge.inputs.search.doubts import says_no_answer
from judge.judging.case_runner import CaseRunner
from judge.judging.notices import warm_start_notice
from judge.judging.prepared_cases import PreparedCase, prepare
from judge.judging.problem_judge import ProblemJudge
from judge.judging.shared_process import Passed
from judge.model.errors import ProblemFault, Unjudgeable
from judge.model.problem import Blob, Case
from judge.model.reports import Counterexample
from judge.model.result import CaseResult, Verdict
from judge.practice.legality import start_of

CASE_NAME = "counterexample"
_MOST_KEPT = 30


class StressRunner:
    """Prepares an input as a case, and runs one solution on it."""

    def __init__(self, judge: ProblemJudge, case_runner: CaseRunner) -> None:
        self.case_runner, self.programs, self.pool = case_runner, judge.programs, judge.pool
        self.problem = judge.problem
        self.notice = ""
        self.other_answers = 0  # that differed from a library's, where several may be right
        self.passed: dict[bytes, Passed] = {}  # the first few that passed, by input

    def prepare(
        self, worker: Worker, data: bytes, with_answer: bool = True, is_described: bool = False
    ) -> PreparedCase:
        """Validate an input and get its answer. `is_described`: the description made it."""
        case = Case(CASE_NAME, Blob(data=data))
        with_answer = with_answer and bool(self.problem.reference)
        prepared = prepare(self.programs, worker, case, True, with_answer, is_described)
        if prepared.answer:
            self.programs.check_answer(prepared.input, prepared.answer, with_guesses=is_described)
        return prepared

    def repeat(self, worker: Worker, found: Counterexample) -> Counterexample | None:
        """Run the solution on a counterexample's input, prepared anew."""
        return self.run(worker, self.prepare(worker, found.input, found.is_answered))

    def run(
        self, worker: Worker, case: PreparedCase, confirm: bool = True
    ) -> Counterexample | None:
        """Run the solution, and return None if it is right. Raises ProblemFault."""
        case_runner = self.case_runner
        result = case_runner.run(worker, case)
        # A failure that rests on a reused process is played again, and confirmed only then.
        confirm = confirm and not worker.has_reused_a_process
        confirmed = case_runner.confirm(worker, case, result) if confirm else result
        if confirmed is None:
            self.notice = warm_start_notice("an input", result.verdict)
            self.case_runner = case_runner.cold()
        result = confirmed or self.case_runner.run(worker, case)
        has_failed = result.verdict is not Verdict.AC
        answer = start_of(case.answer) if case.answer and has_failed else None
        if case.answer and case.answer.path:  # Large answers would pile up round by round.
            os.unlink(case.answer.path)
        if result.verdict is Verdict.JE:
            raise ProblemFault(result.message)
        if result.is_undecided:
            raise Unjudgeable(result.message)
        if self._is_another_answer(result, answer):
            self.other_answers += 1
            return None
        if not has_failed:
            if len(self.passed) < _MOST_KEPT and case.answer and not case.answer.path:
                self.passed.setdefault(case.input.data or b"", (case, result))
            return None
        return Counterexample(b"".join(case.input_chunks()), result, answer, case.authors)

    def _is_another_answer(self, result: CaseResult, answer: bytes | None) -> bool:
        """Whether a WA shows only that a stranger chose another of the right answers."""
        if not (result.may_be_right and self.problem.has_library_answers and result.previews):
            return False
        return says_no_answer(answer or b"") == says_no_answer(result.previews.got.encode())
