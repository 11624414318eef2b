"""Verdicts, and what judging a solution yields."""

from enum import Enum

from msgspec import Struct

from judge.model.problem import Limits, Source


class Verdict(str, Enum):
    """The outcome of a case or of a solution. docs/reference.md defines each."""

    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    OLE = "OLE"
    RE = "RE"
    CE = "CE"
    JE = "JE"
    SKIP = "SKIP"

    @property
    def blames_solution(self) -> bool:
        return self not in (Verdict.AC, Verdict.JE, Verdict.SKIP)


class Expectation(str, Enum):
    """What a solution's folder says it should get."""

    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    RE = "RE"
    REJECTED = "rejected"

    def is_failure_like(self, verdict: Verdict) -> bool:
        """Whether `verdict` is the kind of failure that this expectation asks for."""
        if self is Expectation.REJECTED:
            return verdict.blames_solution
        if self is Expectation.RE:
            return verdict in (Verdict.RE, Verdict.MLE, Verdict.OLE)
        return verdict.blames_solution and verdict.value == self.value


class Submission(Struct, frozen=True):
    """A solution, with the verdict that it is expected to get."""

    source: Source
    expected: Expectation = Expectation.AC


class Previews(Struct, frozen=True):
    """The bounded beginnings of a run's streams."""

    input: str = ""
    expected: str = ""
    got: str = ""
    debug: str = ""  # stderr, and whatever a function that is called prints


class Excerpt(Struct, frozen=True):
    """One place in a text, among its neighbouring lines. Every part is bounded."""

    line: int
    above: tuple[str, ...]
    before: str  # These two are the line itself, split at the place.
    after: str
    below: tuple[str, ...]
    has_ended: bool = False  # the text has no such line
    goes_on: bool = False  # it has more lines below these


class Difference(Struct, frozen=True):
    """Where an output first departs from the answer."""

    expected: Excerpt
    got: Excerpt


class FailedTest(Struct, frozen=True):
    """The first test to differ, in a case of several whose answers are numbered `#1`, `#2`."""

    number: int
    count: int
    previews: Previews  # of this test. The input is empty unless it was separated.
    has_only_extra_lines: bool = False  # after its answer, which the next test may have printed
    passes_alone: bool = False  # It is right in an input that has no other test.


class CaseResult(Struct, frozen=True):
    """What one solution did on one case."""

    name: str
    verdict: Verdict
    cpu_ms: float = 0.0
    wall_ms: float = 0.0
    memory_mb: float = 0.0
    message: str = ""
    previews: Previews | None = None  # on a failure, or when asked for
    hint: str = ""
    input_bytes: int = 0
    output_digest: str = ""  # of a wrong answer, whitespace aside
    crash_kind: str = ""  # the exception or signal of an RE
    is_flaky: bool = False  # another run of the same input got another verdict
    crash_line: int = 0  # in the solution's own file, if the runtime named one
    difference: Difference | None = None  # of a wrong answer that was compared as text
    is_sample: bool = False
    may_be_right: bool = False  # It differs from the answer, where several are right.
    is_undecided: bool = False  # a SKIP that ran, where the site may accept or fail it
    has_ended: bool = False  # a TLE that finished by itself
    needs_earlier_case: bool = False  # It fails only after another, in the same process.
    test: FailedTest | None = None

    @property
    def was_not_checked(self) -> bool:
        """Whether it ran to its end, with no answer to compare with."""
        return self.verdict is Verdict.SKIP and bool(self.memory_mb) and not self.is_undecided


class Diagnosis(Struct, frozen=True):
    """A known mistake that explains a failure."""

    id: str
    advice: str


class Finding(Struct, frozen=True):
    """Something that a run showed about a solution. It never changes a verdict."""

    kind: str  # "sanitizer", "warning", "hot-line", "growth" or "flaky"
    line: int | None  # in the solution's own file
    message: str
    code: str = ""  # that line
    case: str = ""  # the case that showed it
    exponent: float | None = None  # These two are for growth.
    projected_seconds: float | None = None


class GroupScore(Struct, frozen=True):
    """How a solution did on one group of cases."""

    name: str
    points: int
    cases: int
    passed: int
    failed: int  # The rest were not judged.

    @property
    def score(self) -> int | None:
        """All the points or none. It is None if that rests on a case that was not judged."""
        if self.failed or not self.cases:
            return 0
        return self.points if self.passed == self.cases else None


class Result(Struct, frozen=True):
    """What one solution did on the cases of one problem."""

    problem: str
    solution: str
    verdict: Verdict
    limits: Limits
    expected: Expectation = Expectation.AC
    language: str = ""
    toolchain: str = ""  # such as "Python 3.11"
    message: str = ""
    notices: tuple[str, ...] = ()
    cases: tuple[CaseResult, ...] = ()
    mistake: Diagnosis | None = None
    findings: tuple[Finding, ...] = ()
    is_flaky: bool = False  # two runs of one case disagreed
    is_reused: bool = False  # from an earlier command, as nothing has changed
    build_inputs: dict[str, str] = {}  # a stamp for each header that was read from elsewhere
    groups: tuple[GroupScore, ...] = ()  # after a run on all the cases, if the problem has groups

    @property
    def verdicts(self) -> set[Verdict]:
        return {self.verdict, *(case.verdict for case in self.cases)}

    @property
    def has_fault(self) -> bool:
        return Verdict.JE in self.verdicts

    @property
    def ok(self) -> bool:
        """Whether the solution did as expected."""
        if self.has_fault:
            return False
        if self.expected is Expectation.AC:
            return self.verdict is Verdict.AC
        return any(map(self.expected.is_failure_like, self.verdicts))

    @property
    def rests_on_samples(self) -> bool:
        """Whether it passed with nothing but samples to pass."""
        judged = (case for case in self.cases if case.verdict is Verdict.AC)
        return self.verdict is Verdict.AC and all(case.is_sample for case in judged)

    @property
    def failures(self) -> list[CaseResult]:
        return [case for case in self.cases if case.verdict.blames_solution]

    @property
    def undecided(self) -> CaseResult | None:
        """The first case on which only the site could tell whether it is right."""
        return next((case for case in self.cases if case.is_undecided), None)

    @property
    def smallest_failure(self) -> CaseResult | None:
        """Among the failures that share the solution's verdict, the one with the least input."""
        alike = [case for case in self.failures if case.verdict is self.verdict]
        return min(alike or self.failures, key=lambda case: case.input_bytes, default=None)

    @property
    def passed(self) -> int:
        return sum(case.verdict is Verdict.AC for case in self.cases)

    @property
    def cpu_ms(self) -> float:
        """Of the slowest case."""
        return max((case.cpu_ms for case in self.cases), default=0.0)

    @property
    def memory_mb(self) -> float:
        return max((case.memory_mb for case in self.cases), default=0.0)
