"""Where jobs are judged: the seam between grading a class and the machines that do it."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import Protocol

from judge.classroom.job import Job, judge_submission
from judge.judging.problem_judge import ProblemJudge
from judge.judging.runtime import Runtime
from judge.languages.registry import Language
from judge.model.errors import MissingLanguage
from judge.model.scoreboard import LOCAL, Judged


class Backend(Protocol):
    @property
    def width(self) -> int:
        """How many jobs it judges at once."""

    def identity(self, language: Language) -> object:
        """Changes when a result from here should no longer be reused."""

    def submit(self, job: Job) -> Future[Judged]:
        """The future is cancelled if the job has to be submitted again."""

    def poll(self) -> None:
        """Called every second or so. Raises JudgeError when no job can be judged any more."""


class ThisMachine:
    def __init__(self, runtime: Runtime) -> None:
        self.width = runtime.pool.size
        self._runtime, self._executor = runtime, ThreadPoolExecutor(self.width)
        self._problem_judge: ProblemJudge | None = None  # Jobs come a problem at a time.

    def identity(self, language: Language) -> object:
        try:
            return self._runtime.builder.toolchain(language)
        except MissingLanguage:
            return None

    def submit(self, job: Job) -> Future[Judged]:
        if not self._problem_judge or self._problem_judge.problem is not job.paper.problem:
            self._problem_judge = ProblemJudge(self._runtime, job.paper.problem, job.paper.cases)
        problem_judge = self._problem_judge
        return self._executor.submit(
            lambda: Judged(judge_submission(problem_judge, job.source, job.options), LOCAL)
        )

    def poll(self) -> None:
        """Threads need none."""

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)
