"""The results of grading a class."""

import pickle
import zlib

from msgspec import Struct
from msgspec.structs import replace

from judge.model.result import Result, Verdict

LOCAL = "local"  # the worker, when there is no cluster


class Judged(Struct, frozen=True):
    """A result with the name of the worker that produced it."""

    result: Result
    worker: str


class GradedSubmission(Struct, frozen=True):
    """One file's result. A class has a million cases, so they are kept compressed."""

    person: str
    worker: str
    brief: Result  # without its cases
    passed: int
    total: int
    fault: str  # the message of a JE, on any case
    packed_cases: bytes

    @classmethod
    def of(cls, person: str, judged: Judged) -> "GradedSubmission":
        result = judged.result
        faults = (case.message for case in result.cases if case.verdict is Verdict.JE)
        fault = next(faults, result.message if result.has_fault else "")
        brief = replace(result, cases=(), build_inputs={})
        packed = zlib.compress(pickle.dumps(result.cases))
        counts = result.passed, len(result.cases)
        return cls(person, judged.worker, brief, *counts, fault, packed)

    @property
    def result(self) -> Result:
        return replace(self.brief, cases=pickle.loads(zlib.decompress(self.packed_cases)))

    @property
    def rank(self) -> tuple[bool, bool, int, bool]:
        """A key that is greater for a better file. It ignores time, which varies by machine."""
        verdict = self.brief.verdict
        is_built = verdict is not Verdict.CE
        return verdict is Verdict.AC, verdict.blames_solution, self.passed, is_built


class SkippedFile(Struct, frozen=True):
    """A file that was not judged."""

    person: str  # empty for a file in nobody's folder
    path: str
    reason: str
    problems: tuple[str, ...] = ()  # those that an ambiguous path names


class Row(Struct, frozen=True):
    """One person's line of the scoreboard."""

    person: str
    best: dict[str, GradedSubmission]  # by problem

    @property
    def solved(self) -> int:
        return sum(graded.brief.verdict is Verdict.AC for graded in self.best.values())


class Scoreboard(Struct, frozen=True):
    """Everyone's results, and the files that were not judged."""

    problems: list[str]
    rows: list[Row]  # the most solved first
    others: list[GradedSubmission]  # those beaten by another file of the same person
    skipped: list[SkippedFile]

    @property
    def best(self) -> list[GradedSubmission]:
        return [graded for row in self.rows for graded in row.best.values()]

    @property
    def submissions(self) -> list[GradedSubmission]:
        return self.best + self.others
