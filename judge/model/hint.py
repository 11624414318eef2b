"""What `judge hint` returns."""

from msgspec import Struct

from judge.model.result import CaseResult, Verdict


class Suspect(Struct, frozen=True):
    """A line that may be wrong, with what the runs showed about it."""

    line: int
    code: str
    failing: int = 0  # how many traced failing cases ran it
    passing: int = 0  # and how many passing ones
    has_crashed: bool = False
    fixes_a_case: bool = False  # Some edit of it makes a failing case pass.


class LineEdit(Struct, frozen=True):
    """One whole line, before and after a change."""

    line: int
    before: str
    after: str


class HintReport(Struct, frozen=True):
    """Where a solution is probably wrong."""

    problem: str
    solution: str
    verdict: Verdict
    message: str = ""
    cases: int = 0
    failure: CaseResult | None = None
    is_generated: bool = False  # Stress found the failure, since every case passes.
    suspects: tuple[Suspect, ...] = ()  # the likeliest first
    failing: int = 0  # how many failing cases were traced
    passing: int = 0  # and how many passing ones
    edit: LineEdit | None = None
    rounds: int = 0  # of stress, passed by the edited solution or by one that needs no edit
    tried: int = 0
    doubts: tuple[str, ...] = ()  # why the failure may not be the solution's fault
    guesses: tuple[str, ...] = ()  # the description's lines that bear on a generated input
    is_searched: bool = False  # whether a wrong line was looked for
    untried: int = 0  # the edits that there was no time for
