"""Judging one file on one problem, as plain values that any machine can take."""

import hashlib
import zlib
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from judge.execution.command import Cancelled
from judge.judging.options import Options
from judge.judging.problem_judge import ProblemJudge
from judge.languages.cache import key_of
from judge.model.errors import JudgeError
from judge.model.problem import Blob, Case, Problem, Source
from judge.model.result import Result, Submission, Verdict
from judge.workspace.text import raw_chunks


class ProblemData(Struct, frozen=True):
    """A problem with its cases."""

    problem: Problem
    cases: list[Case]

    @property
    def helpers(self) -> list[Source]:
        """Those that will run."""
        problem = self.problem
        lacks_answer = not problem.interactor and not all(case.answer for case in self.cases)
        reference = problem.reference if lacks_answer else None
        programs = (*problem.validators, problem.checker, problem.interactor, reference)
        return [program for program in programs if program]

    def digest(self) -> str:
        """Of what a result depends on: a new alias must not make a class be judged again."""
        problem = self.problem
        rules = problem.id, problem.limits, problem.function, problem.comparison, problem.protocol
        programs = [(helper.main, helper.files) for helper in self.helpers]
        contents = [[c.name, *map(_digest, (c.input, c.answer, c.hint))] for c in self.cases]
        return key_of(rules, problem.checker_args, problem.validator_args, programs, contents)

    def packed(self) -> "ProblemData":
        """With its cases' contents, compressed, for a machine that lacks the files."""
        return self._with_texts(_compressed)

    def unpacked(self) -> "ProblemData":
        return self._with_texts(lambda text: zlib.decompress(text.data or b""))

    def _with_texts(self, content: Callable[[Blob], bytes]) -> "ProblemData":
        def changed(text: Blob) -> Blob:
            return Blob(text.path, content(text))

        cases = [
            Case(
                c.name, changed(c.input), c.answer and changed(c.answer), c.hint and changed(c.hint)
            )
            for c in self.cases
        ]
        return ProblemData(self.problem, cases)


class Job(Struct, frozen=True):
    paper: ProblemData
    source: Source
    options: Options


def unjudged(problem: Problem, path: str, verdict: Verdict, message: str) -> Result:
    return Result(problem.id, path, verdict, problem.limits, message=message)


def judge_submission(problem_judge: ProblemJudge, source: Source, options: Options) -> Result:
    """Whatever goes wrong with one file must cost nobody else their result."""
    try:
        # With a class to judge, a core for each file wastes less than all cores for one.
        return problem_judge.judge(Submission(source), replace(options, workers=1))
    except Cancelled:
        raise
    except Exception as error:
        message = str(error) if isinstance(error, JudgeError) else f"the judge failed: {error!r}"
        return unjudged(problem_judge.problem, source.path, Verdict.JE, message)


def _digest(text: Blob | None) -> bytes | None:
    if text is None:
        return None
    digest = hashlib.sha256()
    for chunk in raw_chunks(text):
        digest.update(chunk)
    return digest.digest()


def _compressed(text: Blob) -> bytes:
    packer = zlib.compressobj(1)
    return b"".join([*map(packer.compress, raw_chunks(text)), packer.flush()])
