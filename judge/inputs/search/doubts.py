"""Works out which of a description's guessed and unread lines bear on one input."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from judge.inputs.check.stdin_text import Scope
from judge.inputs.check.validation import broken_rules, read
from judge.inputs.notation.description import Description, Rule
from judge.inputs.search.guesses import Guesses
from judge.inputs.search.samples import Samples, sizes_in, values_in
from judge.inputs.search.traits import traits_of
from judge.model.errors import InvalidInput

ORDINARY_ANSWER = b"1"  # to ask what doubts an input would have at best, once it is answered
# What solutions print where there is no answer: -1, nothing, or their stand-in for infinity.
_NO_ANSWER = re.compile(
    rb'(?im)^(?:-1|\[\]|""|-?inf\w*|nan|none|null|-?(?:\d{10,}|987654321|9{7,})(?:\.0)?)$|\A\s*\Z'
)
_NOT_POSITIVE = rb"-\d|0\s*$"
# An unread line that bounds the answer and says no more, such as that it fits an integer type.
_ANSWER_FITS = (
    r"(?!.*(?:중간|[며고],? |존재|유일|없|[(<]|이상|크거나|intermediate|subarray|exist|unique"
    r"| and ))"
    r".*(?:답|결과|(?:방법|경우|경로)의 개?수|일수|answer|output|result)"
    r"(?=.*(?:넘지|넘어가지|이하|작|범위|fit|exceed|less than|at most|not be (?:great|larg)er))"
    r".*?(?:(?:32|64)[- ]?(?:bit|비트)|2\^[356]\d|10\^(?:9|1\d)|(?<!\d)2(?:-1|31)?보다"
    r"|(?P<limit>\d{4,}))"
)
# The traits of a larger input take seconds to find, so it counts as having none.
_MOST_BYTES_FOR_TRAITS = 100_000
_LEAST_INTEGER_LIMIT = 10**9
_EXISTENCE = r"존재|가능|도달|도착|갈 수|충분|정답|exist|reach|answer|solution|possible"
_REPEATS = r"중복|다[른르릅]|같은|유일|한 ?번|distinct|unique|duplicate|repeat|once|different"
_ORDER = r"정렬|순[서으]|sorted|creasing|order"
# The words of an unread line that a broken guess of each kind may stand for.
_WORDINGS = {
    "distinct": _REPEATS, "simple": _REPEATS, "!=": _REPEATS, "sorted": _ORDER,
    "connected": f"연결|connected|{_EXISTENCE}", "acyclic": r"사이클|순환|cycl",
    "reachable": _EXISTENCE, "path": _EXISTENCE, "linked": _EXISTENCE,
}  # fmt: skip


class InputDoubts(NamedTuple):
    """Why an input may be illegal. Another input may be free of all but the standing ones."""

    broken: tuple[str, ...] = ()  # signs against it, such as a guess that it breaks
    unseen: tuple[str, ...] = ()  # guesses that allow it, where no sample goes so far
    standing: tuple[str, ...] = ()  # lines that bear on any input but a sample
    missing_traits: int = 0  # how many of the samples' shared traits it lacks, if a line is unread
    is_unlike_samples: bool = False  # It breaks a guess or lacks a trait, whatever its answer is.

    @property
    def rank(self) -> tuple[int, ...]:
        """A sort key, which puts the inputs that are likeliest to be legal first."""
        counts = len(self.broken), self.missing_traits, len(self.unseen), len(self.standing)
        return self.is_unlike_samples, *counts

    @property
    def are_avoidable(self) -> bool:
        return bool(self.broken or self.unseen or self.missing_traits)

    @property
    def has_unseen_and_unread(self) -> bool:
        """Whether it rests on a guess beyond the samples, and on an unread line as well."""
        return bool(self.unseen) and any(line.startswith("?") for line in self.standing)

    @property
    def lines(self) -> tuple[str, ...]:
        """All of them, the likeliest first."""
        return (*self.broken, *self.unseen, *self.standing)


class Doubter:
    """Finds the doubts about the inputs of one description."""

    def __init__(self, description: Description, samples: Samples, guesses: Guesses) -> None:
        self._description, self._samples, self._guesses = description, samples, guesses
        unread = [line for line in description.doubts if line.startswith("?")]
        fitting = {line: match for line in unread if (match := re.match(_ANSWER_FITS, line))}
        self._on_answer_size = {
            line: int(match["limit"] or _LEAST_INTEGER_LIMIT) for line, match in fitting.items()
        }
        self._unread = [line for line in unread if line not in self._on_answer_size]
        self._do_samples_have_answers = bool(samples.answers) and not any(
            map(says_no_answer, samples.answers)
        )
        self._are_answers_positive = not any(re.match(_NOT_POSITIVE, a) for a in samples.answers)

    def doubts(self, data: bytes, answer: bytes | None) -> InputDoubts:
        """`answer` is the start of the reference's output, or None if it gave none."""
        description = self._description
        if not description.doubts or data.split() in map(bytes.split, self._samples.inputs):
            return InputDoubts()
        try:
            scope = read(description, data)
        except InvalidInput:  # A user's own input need not fit a guessed layout.
            return InputDoubts(standing=tuple(description.doubts))
        broken = {r.line: r for r, _, _ in broken_rules(description, self._guesses.rules, scope)}
        signs = [_noted(rule, "this input breaks it") for rule in broken.values()]
        wordings = [_WORDINGS.get(rule.condition.op) for rule in broken.values()]
        if answer is not None and self._unread and self._lacks_answer(answer):
            signs.append("its expected output, unlike any sample's, may mean that it has no answer")
            wordings.append(_EXISTENCE)
        unseen = {
            rule.line: _noted(rule, why) for rule, why in self._unseen(scope, answer is not None)
        }
        standing = sorted(
            self._unread, key=lambda line: not any(re.search(w, line) for w in wordings if w)
        )
        notes = [note for line, note in unseen.items() if line not in broken]
        # With no reference or no statement, nothing shows that the values suit each other.
        if answer is None or self._guesses.rest_on_samples_alone:
            allowing = (*(bound.rule for bound in self._guesses.bounds), *self._guesses.choices)
            others = (rule.text for rule in allowing if rule.line not in (*unseen, *broken))
            standing += description.doubts[: description.is_layout_guess]
            standing += self._on_answer_size
            standing += [f"{text}  # guessed" for text in dict.fromkeys(others)]
        else:
            greatest = max(map(int, re.findall(rb"\d+", answer)), default=0)
            is_cut, limits = answer.endswith("…".encode()), self._on_answer_size
            notes += [line for line in limits if is_cut or greatest >= limits[line]]
        is_layout_unsure = description.is_layout_guess and not self._samples.confirm_layout
        if is_layout_unsure and not sizes_in(description, scope) <= self._samples.sizes:
            notes.insert(0, f"{description.doubts[0]}; no sample has this input's sizes")
        lacking = self._count_missing_traits(data, scope) if self._unread else 0
        is_odd = (
            self._unread
            and self._are_answers_positive
            and re.match(_NOT_POSITIVE, answer or ORDINARY_ANSWER)
        )
        lines = tuple(signs), tuple(notes), tuple(standing)
        return InputDoubts(*lines, lacking + bool(is_odd), bool(broken or lacking))

    def _count_missing_traits(self, data: bytes, scope: Scope) -> int:
        is_small = len(data) <= _MOST_BYTES_FOR_TRAITS
        traits = traits_of(self._description, scope) if is_small else set()
        return len(self._samples.traits - traits)

    def _lacks_answer(self, answer: bytes) -> bool:
        return self._do_samples_have_answers and says_no_answer(answer)

    def _unseen(self, scope: Scope, is_answered: bool) -> Iterator[tuple[Rule, str]]:
        """Yield each guess that allows a value beyond the samples', with that value."""
        values, seen = values_in(self._description, scope), self._samples.values
        ranges = self._guesses.safe_ranges if is_answered else self._guesses.sample_ranges
        for subject, is_upper, rule, _, is_attained in self._guesses.bounds:
            if is_attained or not values[subject]:
                continue
            extreme = (max if is_upper else min)(values[subject])
            safe = ranges.get(subject)
            if not safe or (extreme > safe[1] if is_upper else extreme < safe[0]):
                word = "high" if is_upper else "low"
                yield rule, f"no sample has {subject} as {word} as {extreme}"
        for rule in self._guesses.choices:
            name, options = rule.condition.args[0].text, rule.condition.args[1].value
            if isinstance(options, str):
                new = set("".join(values[name])) - self._samples.letters(name)
            else:
                new = values[name] - seen[name]
            if new:
                yield rule, f"no sample has {min(new)!r} in {name}"


def says_no_answer(output: bytes) -> bool:
    """Whether an output looks like a way to say that there is no answer, as -1 does."""
    return bool(_NO_ANSWER.search(output.strip()))


def _noted(rule: Rule, note: str) -> str:
    return f"{rule.text}  # guessed; {note}"
