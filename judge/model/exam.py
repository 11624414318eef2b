"""A mock exam: its kind, and what has been submitted to it."""

import math

from msgspec import Struct
from msgspec.structs import replace

from judge.model.problem import Problem, Source
from judge.model.result import CaseResult, GroupScore, Result, Verdict

SHOWS = ("samples", "counts", "failure")
SCORING = ("all", "groups", "cases")
STYLES = ("stdin", "call")


class Slot(Struct, frozen=True):
    """What one of an exam's problems must be. An empty field allows any."""

    id: str = ""
    tracks: tuple[str, ...] = ()
    style: str = ""
    difficulties: tuple[str, ...] = ()  # These are only preferred.


class ExamKind(Struct, frozen=True):
    """An exam's format, as exams/KIND.yaml gives it."""

    name: str
    path: str
    minutes: float
    shows: str  # what a submission shows, one of SHOWS
    scoring: str  # one of SCORING
    slots: tuple[Slot, ...]
    is_rising: bool  # The problems are put in order of difficulty.


class Mark(Struct, frozen=True):
    """How a submission did on all of its problem's cases."""

    verdict: Verdict
    score: float
    groups: tuple[GroupScore, ...]


class ExamSubmission(Struct, frozen=True):
    problem: str
    seconds: float  # since the exam began
    source: Source  # Its path is from the workspace's root.
    mark: Mark | None = None  # None until it is judged


class ExamProblem(Struct, frozen=True):
    id: str
    points: int
    file: str  # its starter, from the workspace's root


class Exam(Struct, frozen=True):
    """One exam that was begun. It is stored as JSON, so its fields at every depth are a format."""

    kind: str
    shows: str
    scoring: str
    started: float  # seconds since 1970
    seconds: float  # its length
    problems: tuple[ExamProblem, ...]
    submissions: tuple[ExamSubmission, ...] = ()
    seconds_spent: float | None = None  # None until it is finished
    format: int = 1

    @property
    def is_finished(self) -> bool:
        return self.seconds_spent is not None

    @property
    def hides_scores(self) -> bool:
        return self.shows == "samples" and not self.is_finished

    def seconds_used(self, now: float) -> float:
        if self.seconds_spent is not None:
            return self.seconds_spent
        return min(max(now - self.started, 0), self.seconds)

    def seconds_left(self, now: float) -> int:
        return 0 if self.is_finished else math.ceil(self.seconds - self.seconds_used(now))

    def submissions_to(self, problem_id: str) -> list[ExamSubmission]:
        """Return a problem's submissions in order. The last is the one that counts."""
        return [each for each in self.submissions if each.problem == problem_id]

    def score_of(self, problem_id: str) -> float | None:
        """Return a problem's score, or None if that is hidden or could not be judged."""
        if self.hides_scores:
            return None
        if not (submitted := self.submissions_to(problem_id)):
            return 0
        mark = submitted[-1].mark
        return mark.score if mark else None


class Debrief(Struct, frozen=True):
    """What `exam finish` found about one problem."""

    problem: Problem
    result: Result | None  # of the submission that counts


def first_failure(result: Result) -> CaseResult | None:
    """Return the first failing case, without the name and the hint that say what it is about."""
    for number, case in enumerate(result.cases, 1):
        if case.verdict.blames_solution:
            return replace(case, name=f"case {number} of {len(result.cases)}", hint="")
    return None
