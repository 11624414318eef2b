"""A description that is being drafted. It takes only the rules that every sample meets."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from judge.inputs.check.validation import broken_rule, read, scopes_of
from judge.inputs.infer.found_layout import GUESSED, FoundLayout
from judge.inputs.infer.phrases import NAME
from judge.inputs.notation.description import Description, parse_description
from judge.inputs.notation.evaluation import flat
from judge.inputs.notation.expressions import Expr, parse_conditions
from judge.model.errors import BadFile, InvalidInput
from judge.model.problem import InputSpec

Legend = dict[tuple[Any, ...], str]  # what each group of a grid's symbols stands for

_MOST_TRIALS = 600
_NO_COUNT = r"(?i)src|source|dst|dest|start|end|target|goal|key"
_MOST_RULES = 120
_MOST_DOUBTS = 60


class Coordinates(NamedTuple):
    """Two values that name a cell."""

    row: str
    column: str
    first: int  # the number of the first row

    def cell_of(self, grid: str) -> str:
        step = " - 1" if self.first else ""
        return f"{grid}[{self.row}{step}][{self.column}{step}]"


class DescriptionDraft:
    """A layout, the samples' values for each of its variables, and the rules so far.

    A subject is what a rule is about: a variable's name, or a measure such as `len(s)`.
    """

    def __init__(self, layout: FoundLayout, banned: set[str]) -> None:
        self.layout, self.statement, self._banned = layout, layout.statement, banned
        bare = self._parse([])
        self.root = bare.root
        self.variables = {n: v for n, v in bare.variables.items() if v.mode != "depths"}
        self.sizes = [name for name in self.variables if name in bare.ranges.sizes]
        self._scopes = [read(bare, sample) for sample in layout.samples]
        self.values: dict[str, list[Any]] = {name: [] for name in bare.variables}
        for block, known in (
            turn for scope in self._scopes for turn in scopes_of(self.root, scope)
        ):
            for each in block.variables:
                self.values[each.name] += [v for v in flat(known[each.name]) if v is not None]
        self.rules: dict[str, bool] = {}  # whether each is a guess
        self.conditions: list[Expr] = []  # the simple parts of the rules
        self.sources: dict[str, str] = {}  # for a guess that keeps a promise, its sentence
        self.doubts: list[str] = []
        self.has_unread_hints = False  # Some sentence has a telling word, if only off the topic.
        self.legend: Legend = {}
        self.coordinates: list[Coordinates] = []  # of the cells that single numbers name
        self.lows: set[str] = set()  # the subjects that have a lower bound
        self.highs: set[str] = set()  # those that have an upper bound, or an alphabet
        self.left_open: set[str] = set()  # the variables whose bounds the statement did not give
        self._equal_subjects: list[set[str]] = []
        self._tried: dict[str, bool] = {}

    def _parse(self, rules: Iterable[str]) -> Description:
        layout = self.layout
        spec = InputSpec("\n".join(layout.lines), "\n".join([*rules, *layout.kind_rules]))
        return parse_description(spec, layout.function)

    def holds(self, rule: str) -> bool:
        """Whether a rule is well formed, and every sample meets it."""
        if rule not in self._tried and len(self._tried) < _MOST_TRIALS:
            self._tried[rule] = rule not in self._banned and rule.isprintable() and self._try(rule)
        return self._tried.get(rule, False)

    def _try(self, rule: str) -> bool:
        try:
            # With no bounds on the sizes, `N <= M <= 10^9` would allow too long a list.
            on_sizes = (each for each in self.rules if {*re.findall(NAME, each)} <= {*self.sizes})
            description = self._parse([*on_sizes, rule])
            rules = [each for each in description.rules if each.text == rule]
            is_typed = all(
                description.variables[n].kind == v.kind for n, v in self.variables.items()
            )
            return is_typed and not any(broken_rule(description, rules, s) for s in self._scopes)
        except (BadFile, InvalidInput):
            return False

    def add(self, rule: str, is_guess: bool = True) -> bool:
        """Add a rule if the samples meet it, and return whether they do."""
        if rule not in self.rules and (len(self.rules) >= _MOST_RULES or not self.holds(rule)):
            return False
        self.rules[rule] = self.rules.get(rule, True) and is_guess
        self._note_bounds(parse_conditions(rule, list(self.variables)))
        return True

    def _note_bounds(self, conditions: list[Expr]) -> None:
        self.conditions += conditions
        for each in conditions:
            if each.op not in ("<", "<=", ">", ">=", "==", "in"):
                continue
            if not each.args[0].names.isdisjoint(each.args[1].names):  # as in `position(a) < a`
                continue
            less, more = each.args[::-1] if each.op[0] == ">" else each.args
            # As in `a_len == n - 1`, whose sides share their bounds.
            pair = {side.args[0].text if side.op in "+-" else side.text for side in each.args}
            are_subjects = all(re.fullmatch(r"[^\W\d]\w*|len\(\w+\)", side) for side in pair)
            if each.op == "==" and are_subjects:
                self._equal_subjects.append(pair)
                continue
            self.highs.add(less.text)
            self.lows.add(more.text)
            if less.op == "abs":
                self.highs |= less.names
                self.lows |= less.names
            if each.op in ("==", "in"):
                self.lows.add(less.text)
        for pair in self._equal_subjects + self._equal_subjects[::-1]:
            for bounded in (self.lows, self.highs):
                if pair & bounded:
                    bounded |= pair

    def add_unless_it_limits_a_size(self, rule: str) -> bool:
        return not self.limits_a_size(rule) and self.add(rule)

    def limits_a_size(self, rule: str) -> bool:
        return self._greatest_sizes([rule]) != self._greatest_sizes([])

    def _greatest_sizes(self, extra: list[str]) -> list[int] | None:
        try:
            ranges = self._parse([*self.rules, *extra]).ranges
        except BadFile:
            return None
        return [ranges.of(name, {})[1] for name in self.sizes]

    def doubt(self, sentence: str) -> None:
        line = f"? {_printable(sentence)}"
        if line not in self.doubts and len(self.doubts) < _MOST_DOUBTS:
            self.doubts.append(line)

    def spec(self) -> InputSpec:
        rules = [rule + self._mark(rule) for rule in self.rules]
        return InputSpec("\n".join([*self.layout.lines, ""]), "\n".join([*rules, *self.doubts, ""]))

    def _mark(self, rule: str) -> str:
        if not (self.rules[rule] or self.layout.are_names_guessed):
            return ""
        return (
            f"{GUESSED} from: {_printable(self.sources[rule])}" if rule in self.sources else GUESSED
        )

    def of_kind(self, *kinds: str) -> list[str]:
        return [name for name, each in self.variables.items() if each.kind in kinds]

    def bounded_subject(self, name: str) -> str:
        """Return what a bound on this value is about: a text's length, or else the value."""
        is_text = name in self.of_kind("text") and self.variables[name].mode != "joined"
        return f"len({name})" if is_text else name

    def neighbours(self, name: str) -> list[str]:
        """Return the values on this one's line of the layout, itself included."""
        own = self.variables[name].line
        return [n for n, v in self.variables.items() if v.line == own and v not in self.root.sizes]

    def row_count(self, name: str) -> str:
        """Return the formula for a column's length: `N - 1` for u in `N - 1 lines: u v`."""
        heading = self.layout.lines[self.variables[name].line - 1].partition(":")[0]
        return re.sub(r"^\w+\[|\]$| lines$", "", heading).strip()

    def index_limits(self, name: str) -> list[str]:
        """Return the numbers that a value may be an index up to, the likeliest first."""
        known = list(self.variables)
        if not self.layout.function:  # Input is read in order, so its limit comes before it.
            known = known[: known.index(name)]
        tests = {n for block in self.root.walk() if block.count for n in block.count.names}
        limits = [n for n in self.of_kind("int") if n in known and n not in (name, *tests)]
        limits = [n for n in limits if not self.variables[n].shape]
        shape = self.variables[name].shape
        limits = [n for n in limits if shape or n in self.sizes or n == limits[0]]
        # A number such as a goal is the greatest in the samples only by chance.
        limits = [n for n in limits if n in self.sizes or not re.match(_NO_COUNT, n)]
        return sorted(limits, key=lambda n: (self.variables[n] in self.root.sizes, n in shape))[:4]


def _printable(sentence: str) -> str:
    return "".join(filter(str.isprintable, sentence[:200]))
