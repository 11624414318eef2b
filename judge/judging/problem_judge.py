"""Many solutions at once, sharing each problem's helpers and prepared cases."""

import threading
from collections.abc import Sequence

from judge.execution.pool import in_threads
from judge.judging.prepared_cases import PreparedCase, prepare_all
from judge.judging.problem_programs import ProblemPrograms
from judge.judging.runtime import Runtime
from judge.judging.solution import OnCase, Options, ignore, judge_solution
from judge.model.problem import Case, Problem
from judge.model.result import Result, Submission


class ProblemJudge:
    """A problem with the cases to judge on."""

    def __init__(self, runtime: Runtime, problem: Problem, cases: list[Case]) -> None:
        self.problem, self.cases = problem, cases
        self.programs = ProblemPrograms(runtime, problem)
        self._prepared_cases: list[PreparedCase] | None = None
        self._preparing = threading.Lock()

    def prepared_cases(self) -> list[PreparedCase]:
        with self._preparing:
            if self._prepared_cases is None:
                self._prepared_cases = prepare_all(self.programs, self.cases)
            return self._prepared_cases

    def judge(self, submission: Submission, options: Options, on_case: OnCase = ignore) -> Result:
        return judge_solution(self.programs, submission, self.prepared_cases, options, on_case)


def judge_all(
    runtime: Runtime,
    entries: Sequence[tuple[ProblemJudge, Submission]],
    options: Options,
    on_case: OnCase = ignore,
) -> list[Result]:
    """Several are under way at once, so that a build never leaves the other workers idle."""
    return in_threads(
        lambda entry: entry[0].judge(entry[1], options, on_case),
        entries,
        min(len(entries), runtime.pool.size + 1),
    )
