"""Judging one file on one problem, as plain values that any machine can take."""

import hashlib
import zlib
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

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
        contents = [_changed_files(case, _digest) for case in self.cases]
        return key_of(fields, contents)

    def _as_graded(self) -> Problem:
        """Return the problem without the parts that cannot change a result."""
        problem = replace(
            self.problem, title="", aliases=(), tags=(), generators=(), explainer=None
        )
        problem = replace(problem, input=problem.input and replace(problem.input, path=""))
        lacks_answer = not problem.interactor and not all(case.answer for case in self.cases)
        return problem if lacks_answer else replace(problem, reference=None)

    def packed(self) -> "ProblemData":
        """Return a copy that holds its cases' contents, compressed, to send to a worker."""
        return replace(self, cases=[_changed_files(case, _compressed) for case in self.cases])

    def unpacked(self) -> "ProblemData":
        return replace(self, cases=[_changed_files(case, _decompressed) for case in self.cases])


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
        result = judge.judge(Submission(source), replace(options, workers=1))
        if options.seeks_findings:
            from judge.diagnosis.findings import with_findings

            result = with_findings(judge, source, options, result)
        return Judged(result, worker)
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


def _changed_files(case: Case, change: Callable[[Blob], Blob]) -> Case:
    files = {name: value for name, value in asdict(case).items() if isinstance(value, Blob)}
    return replace(case, **{name: change(blob) for name, blob in files.items()})


def _digest(blob: Blob) -> Blob:
    digest = hashlib.sha256()
    for chunk in raw_chunks(blob):
        digest.update(chunk)
    return Blob(data=digest.digest())


def _compressed(blob: Blob) -> Blob:
    packer = zlib.compressobj(1)
    return Blob(blob.path, b"".join([*map(packer.compress, raw_chunks(blob)), packer.flush()]))


def _decompressed(blob: Blob) -> Blob:
    return Blob(blob.path, zlib.decompress(blob.data or b""))
