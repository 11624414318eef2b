"""Judging one file on one problem, as plain values that any machine can take."""

import hashlib
import zlib
from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from judge.execution.command import Cancelled
from judge.judging.options import Options
from judge.judging.problem_judge import ProblemJudge
from judge.languages.cache import key_of
from judge.model.errors import JudgeError
from judge.model.problem import Blob, Case, Problem, Source
from judge.model.result import Result, Submission, Verdict
from judge.model.scoreboard import Judged
from judge.workspace.text import raw_chunks


class ProblemData(Struct, frozen=True):
    """A problem with its cases."""

    problem: Problem
    cases: list[Case]

    @property
    def programs(self) -> list[Source]:
        """The problem's own programs that grading will run."""
        problem = self._as_graded()
        programs = (*problem.validators, problem.checker, problem.interactor, problem.reference)
        return [program for program in programs if program]

    def digest(self) -> str:
        """Return a key of the problem and its cases, which is the same from any folder."""
        fields = _without_paths(astuple(self._as_graded()))
        return key_of(fields, self._with_contents(_digest, keep_paths=False).cases)

    def _as_graded(self) -> Problem:
        """Return the problem without the parts that cannot change a result."""
        problem = replace(
            self.problem, title="", aliases=(), tags=(), generators=(), explainer=None
        )
        lacks_answer = not problem.interactor and not all(case.answer for case in self.cases)
        return problem if lacks_answer else replace(problem, reference=None)

    def packed(self) -> "ProblemData":
        """Return a copy that holds its cases' contents, compressed, to send to a worker."""
        return self._with_contents(_compressed)

    def unpacked(self) -> "ProblemData":
        return self._with_contents(lambda text: zlib.decompress(text.data or b""))

    def _with_contents(
        self, new: Callable[[Blob], bytes], keep_paths: bool = True
    ) -> "ProblemData":
        def changed(value: Any) -> Any:
            if isinstance(value, Blob):
                return Blob(value.path if keep_paths else "", new(value))
            return value

        cases = [Case(*map(changed, astuple(case))) for case in self.cases]
        return ProblemData(self.problem, cases)


class Job(Struct, frozen=True):
    """One file to judge on one problem."""

    data: ProblemData
    source: Source
    options: Options


def unjudged(problem: Problem, path: str, verdict: Verdict, message: str, worker: str) -> Judged:
    """Return the result for a file that was not run on any case."""
    return Judged(Result(problem.id, path, verdict, problem.limits, message=message), worker)


def judge_submission(judge: ProblemJudge, source: Source, options: Options, worker: str) -> Judged:
    """Judge one file. An error becomes its JE, so that the rest of the class is still graded."""
    try:
        # With a class to judge, a core for each file wastes less than all cores for one.
        return Judged(judge.judge(Submission(source), replace(options, workers=1)), worker)
    except Cancelled:
        raise
    except Exception as error:
        message = str(error) if isinstance(error, JudgeError) else f"the judge failed: {error!r}"
        return unjudged(judge.problem, source.path, Verdict.JE, message, worker)


def _without_paths(value: object) -> object:
    """Clear each source's path, which is as shown and so changes with the current folder."""
    if isinstance(value, Source):
        return replace(value, path="")
    return tuple(map(_without_paths, value)) if isinstance(value, tuple) else value


def _digest(text: Blob) -> bytes:
    digest = hashlib.sha256()
    for chunk in raw_chunks(text):
        digest.update(chunk)
    return digest.digest()


def _compressed(text: Blob) -> bytes:
    packer = zlib.compressobj(1)
    return b"".join([*map(packer.compress, raw_chunks(text)), packer.flush()])
