"""Defines and judges a job: one file and one problem, as plain values that can be sent."""

import zlib

from msgspec import Struct
from msgspec.structs import replace

from judge.execution.command import Cancelled
from judge.judging.options import Options
from judge.judging.problem_judge import ProblemJudge
from judge.judging.result_cache import ProblemData
from judge.model.errors import JudgeError
from judge.model.problem import Blob, Problem, Source
from judge.model.result import Result, Submission, Verdict
from judge.model.scoreboard import Judged
from judge.workspace.files.text import raw_chunks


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


def pack_cases(data: ProblemData) -> ProblemData:
    """Return a copy that holds its cases' contents, compressed, to send to a worker."""
    return data.with_files(_compressed)


def unpack_cases(data: ProblemData) -> ProblemData:
    return data.with_files(lambda blob: Blob(blob.path, zlib.decompress(blob.data or b"")))


def _compressed(blob: Blob) -> Blob:
    packer = zlib.compressobj(1)
    return Blob(blob.path, b"".join([*map(packer.compress, raw_chunks(blob)), packer.flush()]))
