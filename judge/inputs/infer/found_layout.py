"""What `stdin/` and `calls/` find, and all that the later steps know of either."""

from msgspec import Struct

from judge.inputs.infer.statement import Statement
from judge.model.problem import Function

GUESSED = "  # guessed"


class FoundLayout(Struct):
    """A layout that reads the samples, and how the statement refers to its values."""

    lines: list[str]
    kind_rules: list[str]  # These tell the parser which values are no integers: `len(s) >= 0`.
    samples: list[bytes]  # those to learn from
    statement: Statement
    subjects: dict[str, str]  # what each name in a sentence is in a rule: "A_i" is "A"
    function: Function | None = None
    rewordings: dict[str, str] = {}  # sentences that need other words to hold those names
    clauses: dict[str, str] = {}  # for each value, the sentences that introduce it
    are_names_guessed: bool = False  # Then so is every rule, which may be on the wrong value.
    are_numbers_damaged: bool = False  # The page lost parts of its formulas when it was saved.
    may_lack_exponents: bool = False  # Then a bound of 10 may have been 10^6.
