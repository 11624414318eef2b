"""What the jobs in practice/ return."""

from msgspec import Struct

from judge.model.problem import InputSpec, Problem
from judge.model.result import CaseResult, Diagnosis, Finding, Result, Verdict


class Check(Struct, frozen=True):
    """One thing that `judge doctor` tried."""

    subject: str
    works: bool
    detail: str
    is_optional: bool = False


class Counterexample(Struct, frozen=True):
    """An input on which a solution fails."""

    input: bytes
    result: CaseResult
    answer: bytes | None = b""  # how the reference's answer begins, or None if it gave none
    authors: int = 0  # how many independent solutions gave that answer

    @property
    def is_answered(self) -> bool:
        return self.answer is not None


class StressReport(Struct, frozen=True):
    """What `judge stress` found."""

    problem: str
    solution: str
    seed: int
    rounds: int = 0
    distinct_inputs: int = 0
    seconds: float = 0.0  # of the search alone
    found: Counterexample | None = None
    original_bytes: int = 0  # before shrinking
    verdict: Verdict | None = None  # None when nothing failed
    message: str = ""
    mistake: Diagnosis | None = None
    was_interrupted: bool = False
    has_replay: bool = False
    saved: str | None = None  # the case that it was added as
    save_error: str = ""
    input_file: str | None = None  # holds the whole counterexample
    largest_bytes: int = 0  # of the inputs that were tried
    answers_checked: bool = False
    authors: tuple[str, ...] = ()  # whose solutions gave the answers, if those are a library's
    has_other_answers: bool = False  # They differ from a library's, but several may be right.
    compared_with: str | None = None  # a second solution that took the reference's place
    guesses: tuple[str, ...] = ()  # the guessed and unread lines that bear, the likeliest first
    doubts: tuple[str, ...] = ()  # other reasons why a right solution might fail like this
    notices: tuple[str, ...] = ()
    draft: InputSpec | None = None
    findings: tuple[Finding, ...] = ()
    answer_file: str | None = None  # holds the answer of a --reference
    suspect_input: bytes = b""  # an input that passed, but with undefined behaviour
    trouble: str = ""  # why some findings could not be sought
    shortfall: str = ""  # why it hardly searched, if it did
    is_answer_in_doubt: bool = False  # A case or a right solution contradicts the reference.
    # The solution failed on this many of so many generated inputs, which points at the description.
    frequent_failures: tuple[int, int] | None = None
    suspect_failure: Counterexample | None = None  # one that is blamed on the description or input
    kept_guesses: tuple[str, ...] = ()  # the guesses that no input went beyond

    @property
    def is_disagreement(self) -> bool:
        return bool(self.compared_with) and self.verdict is Verdict.WA

    @property
    def is_certain(self) -> bool:
        return not (self.guesses or self.doubts or self.is_disagreement)


class Generated(Struct, frozen=True):
    """What `judge generate` wrote."""

    problem: str
    folder: str
    written: list[str]
    left_out: list[tuple[str, str]]  # each case's kind, and the cause
    doubts: list[str]
    draft: InputSpec | None
    answer_doubts: list[str]  # one for each case whose answer rests on one stranger's word


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    move: str
    marks: tuple[tuple[int, int, str], ...] = ()  # row, column and letter, drawn over the board
    lines: tuple[str, ...] = ()  # drawn as they are, in place of the board


class Replay(Struct, frozen=True, forbid_unknown_fields=True):
    """What an explain program prints."""

    summary: str
    board: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    legend: str = ""
    colours: dict[str, str] = {}  # by letter


class RunReport(Struct, frozen=True):
    """What `judge run` found."""

    problems: dict[str, Problem]
    results: list[Result]
    missed: list[Result]  # skipped, where that is an error
    replays: dict[str, dict[str, Replay]]  # by problem and case
    attempts: list[Result] = []  # those that count as the user's progress


class Survivor(Struct, frozen=True):
    """A change to the reference that no case catches."""

    line: int
    before: str
    after: str
    proposal: Counterexample | None = None  # an input that stress found to catch it
    rounds: int = 0  # of that stress


class MutationScore(Struct, frozen=True):
    problem: str
    reference: str
    mutants: int  # how many changes compiled
    survivors: tuple[Survivor, ...]


class Verification(Struct, frozen=True):
    """What `judge verify` found in one problem."""

    problem: str
    cases: int
    results: tuple[Result, ...]
    faults: tuple[str, ...]
    notices: tuple[str, ...]
    mutation: MutationScore | None = None


class Standing(Struct, frozen=True):
    """The user's attempts at one problem, and what else they did with it."""

    attempts: int = 0
    best_ms: float | None = None  # the slowest case of the fastest accepted attempt
    last_verdict: Verdict | None = None
    last_mistake: str | None = None
    most_passed: int = 0  # the cases of the accepted attempt that had the most
    refuted: Verdict | None = None  # what stress found in code that was accepted
    hints_seen: int = 0
    has_seen_editorial: bool = False
    started: int = 0  # orders the problems by when each was last begun; 0 if it never was
    is_drawn: bool = False  # `next --random` chose it
    is_reopened: bool = False  # It was begun again, and nothing has passed since.

    @property
    def is_solved(self) -> bool:
        return self.best_ms is not None

    @property
    def needs_retry(self) -> bool:
        return self.last_verdict not in (None, Verdict.AC) or self.refuted is not None

    @property
    def is_finished(self) -> bool:
        """Whether `judge next` has nothing more to ask of it."""
        return self.is_solved and not (self.refuted or self.is_reopened)

    @property
    def is_begun(self) -> bool:
        return bool(self.started) and not self.is_finished


class RepeatedMistake(Struct, frozen=True):
    """A known mistake that the user has made more than once."""

    id: str
    times: int
    problems: tuple[str, ...]  # the latest first


class Assignment(Struct, frozen=True):
    """What `judge next` chose."""

    problem: Problem
    reason: str  # "new", "unfinished" or "review"
    place: tuple[int, int] | None  # such as 3 of 8 in its track; None if that is hidden or absent
