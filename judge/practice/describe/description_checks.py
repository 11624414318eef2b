"""Checks a reply's description: it parses, the cases pass it, and inputs can be made from it."""

import contextlib
import itertools
import re
import time
from collections.abc import Sequence

from msgspec.structs import replace

from judge.inputs.check.validation import broken_rules, check, check_answer, read, scopes_of
from judge.inputs.deadline import OutOfTime, check_time, ending_by
from judge.inputs.generate.generator import generate
from judge.inputs.generate.random_values import SHAPES
from judge.inputs.notation.description import Description, parse_description
from judge.inputs.notation.evaluation import flat
from judge.inputs.notation.layout import Variable
from judge.inputs.notation.ranges import length_of
from judge.model.describe import Fault
from judge.model.errors import BadFile, InvalidInput
from judge.model.problem import Case, Function, InputSpec
from judge.workspace.files.text import clean_bytes

_MOST_BAD_RULES = 10
_SMALL_SIZES, _INPUTS_PER_SIZE = (1, 4, 8, 14, 20), 6
_LARGE_SIZES = (50, 100)
_CASES_SECONDS, _SMALL_SECONDS, _LARGE_SECONDS = 10, 10, 3  # for all inputs of each kind
_ONE_INPUT_SECONDS = 3


class DescriptionChecks:
    """The checks of one description. `run` fills in `faults`, `is_usable` and `inputs`."""

    def __init__(self, spec: InputSpec, function: Function | None) -> None:
        self._spec, self._function = spec, function
        self.faults: list[Fault] = []
        self.is_usable = False  # whether it parses, and its layout reads the cases
        self.inputs: list[bytes] = []  # small ones that it made, the smallest sizes first
        self._texts: dict[str, set[str]] = {}  # the values of each text in the cases

    def run(self, cases: Sequence[Case]) -> None:
        if not (description := self._parse()):
            return
        self.is_usable = is_whole = not self.faults
        with contextlib.suppress(OutOfTime), ending_by(time.monotonic() + _CASES_SECONDS):
            self._check_cases(description, cases)
        if not is_whole:  # A bound that seems to be missing may be a rule that was left out.
            return
        lacks = [self._lack(description, each) for each in description.variables.values()]
        self.faults += [Fault(f"In `input:`, {lack}.") for lack in lacks if lack]
        if self.is_usable and not any(lacks):
            self._generate(description)

    def _parse(self) -> Description | None:
        """Parse it, leaving out each bad rule in turn so that the next one is found too."""
        rules = self._spec.rules.split("\n")
        for _ in range(_MOST_BAD_RULES):
            try:
                spec = replace(self._spec, rules="\n".join(rules))
                return parse_description(spec, self._function)
            except BadFile as error:
                self.faults.append(Fault(self._explained(error) + "."))
                index = (error.line or 0) - self._spec.rules_line
                if not (0 <= index < len(rules) and rules[index]):
                    break
                rules[index] = ""
        return None

    def _explained(self, error: BadFile) -> str:
        """Return the cause with the line that it is about, since the reply has no line numbers."""
        spec, cause = self._spec, error.cause.removeprefix("input: ")
        lines = dict(enumerate(spec.rules.split("\n"), spec.rules_line))
        lines |= dict(enumerate(spec.layout.rstrip().split("\n"), spec.layout_line))
        line = lines.get(error.line or 0, "").strip()[:60]
        return f"In `input:`, {cause}" if line in cause else f"In `input:`, at `{line}`, {cause}"

    def _check_cases(self, description: Description, cases: Sequence[Case]) -> None:
        """Add a fault for the first case that the layout misreads, and for each broken rule."""
        rules, is_misread = list(description.rules), False
        for case in cases:
            check_time()
            data, causes = clean_bytes(case.input), []
            try:
                scope = read(description, data)
            except InvalidInput as error:
                causes += [] if is_misread else [f"{error}, so the layout does not fit"]
                self.is_usable, is_misread = False, True
            else:
                # A guess must suit the samples, but never refuses another case.
                binding = [rule for rule in rules if case.is_sample or not rule.is_guess]
                for rule, _, _ in broken_rules(description, binding, scope):
                    rules.remove(rule)
                    causes.append(_refusal(replace(description, rules=[rule]), data))
                causes.append(_refusal_of_answer(description, case))
                for _, known in scopes_of(description.root, scope):
                    for name in known.keys() & description.variables.keys():
                        texts = (each for each in flat(known[name]) if isinstance(each, str))
                        self._texts.setdefault(name, set()).update(texts)
            refuses = f"`input:` refuses the case {case.name}"
            self.faults += [Fault(f"{refuses}: {cause}.", data) for cause in causes if cause]

    def _lack(self, description: Description, variable: Variable) -> str:
        """Return which rule is missing before a variable's values can be drawn, or ""."""
        name, bounds = variable.name, description.ranges.bounds
        conditions = (rule.condition for rule in description.rules)
        allowed = [c.args[1].value for c in conditions if c.op == "in" and c.args[0].text == name]
        if variable.kind == "bool" or any(not isinstance(each, str) for each in allowed):
            return ""
        if variable.kind != "text":
            signs = {bound.op[0] for bound in bounds.get(name, ())}
            ends = [end for end, op in (("least", ">"), ("greatest", "<")) if not signs & {op, "="}]
            return f"{name} has no {' or '.join(ends)} value; give it bounds" if ends else ""
        # With no rule, a text is one letter of a-z. That is wrong if the cases show otherwise.
        texts, lacks = self._texts.get(name, ()), []
        if not allowed and not all(re.fullmatch("[a-z]*", each) for each in texts):
            lacks.append(f'an alphabet, such as `{name} in "A-Z"`')
        has_length = any(bound.op[0] in "<=" for bound in bounds.get(length_of(variable), ()))
        if not has_length and any(len(each) > 1 for each in texts):
            lacks.append(f"a length, such as `1 <= len({name}) <= 50`")
        return f"the text {name} needs {', and '.join(lacks)}" if lacks else ""

    def _generate(self, description: Description) -> None:
        sizes = sorted(_SMALL_SIZES * _INPUTS_PER_SIZE)
        try:
            with contextlib.suppress(OutOfTime), ending_by(time.monotonic() + _SMALL_SECONDS):
                for seed, (size, shape) in enumerate(zip(sizes, itertools.cycle(SHAPES))):
                    self.inputs.append(generate(description, seed, size, shape, _ONE_INPUT_SECONDS))
            # A large input may be slow to make: a search stops that when its time is up.
            with contextlib.suppress(OutOfTime), ending_by(time.monotonic() + _LARGE_SECONDS):
                for size in _LARGE_SIZES:
                    generate(description, size, size)
        except BadFile as error:
            advice = (
                "A description must make inputs on its own, even beside a generator. So take out "
                "a rule that it cannot meet, and keep that one in validator.py and generator.py."
            )
            self.faults.append(Fault(f"{self._explained(error)}. {advice}"))


def _refusal(description: Description, data: bytes) -> str:
    try:
        check(description, data, with_guesses=True)
    except InvalidInput as error:
        return str(error)
    return ""


def _refusal_of_answer(description: Description, case: Case) -> str:
    try:
        if case.answer and description.answer_rules:
            check_answer(description, clean_bytes(case.input), clean_bytes(case.answer))
    except InvalidInput as error:
        return str(error)
    return ""
