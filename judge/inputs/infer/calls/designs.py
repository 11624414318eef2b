"""Finds the layout of a design's calls, and rewords what its page says of their number."""

import re
from typing import Any

from judge.inputs.infer.calls.arguments import Argument, name_of
from judge.inputs.infer.found_layout import GUESSED
from judge.inputs.infer.phrases import TERM
from judge.model.problem import Function, Parameter, ValueType

_COUNT = "calls_len"
_KIND_RULES = {
    "string": "len({}) >= 0", "char": "len({}) >= 0", "float": "decimals({}) <= 99",
    "bool": "{} in [true, false]",
}  # fmt: skip
_METHOD = r"^(?:\w+(?:<[\w<>, ]{1,40}>)?(?:\[\])* )?([a-z]\w*)\([^()]*\):? \w"
_LIMITS = (
    rf"(?:There will be a|A)t most ({TERM}) (?:function )?(?:calls|operations)",
    rf"The (?:total )?number of (?:function )?calls[\w ]*(?:at most|not exceed) ({TERM})",
)
_ABOUT_CALLS = (
    r"in|total|will|be|are|is|made|to|and|or|the|of|combined|altogether|functions?|methods?"
)


class Design:
    """The calls of one class. A parameter that several methods share is one column."""

    def __init__(self, function: Function, inputs: list[list[Any]], story: list[str]) -> None:
        self.constructor, *self._methods = function.methods
        self._called = {each.name for each in self._methods}
        self._declared = {match[1] for each in story if (match := re.match(_METHOD, each))}
        self.constructions = [arguments[0] for _, arguments in inputs]
        self._columns = dict.fromkeys(p for each in self._methods for p in each.parameters)
        self._parameters = (*self.constructor.parameters, *self._columns)

    @property
    def is_describable(self) -> bool:
        """Whether the methods take single values, and no name stands for two things."""
        are_single = not any(each.type.depth or "Node" in each.type.base for each in self._columns)
        are_names_free = len({each.name for each in self._parameters}) == len(self._parameters)
        count = len(self.constructor.parameters)
        is_fit = all(len(each) == count for each in self.constructions)
        return bool(self._methods) and are_single and are_names_free and is_fit

    @property
    def line(self) -> str:
        """The line of the layout. It is a guess if the page has a method that no sample calls."""
        forms = (
            " ".join([f'"{method.name}"', *map(name_of, method.parameters)])
            for method in self._methods
        )
        mark = GUESSED if self._declared - self._called else ""
        return f"{self.constructor.name}.calls[{_COUNT}]: {' | '.join(forms)}{mark}"

    @property
    def arguments(self) -> list[Argument]:
        """The values that a sentence may name, besides the constructor's."""
        count = Parameter(_COUNT, ValueType("int"))
        return [Argument(each, [], "", set()) for each in (count, *self._columns)]

    @property
    def kind_rules(self) -> list[str]:
        kinds = ((name_of(each), _KIND_RULES.get(each.type.base)) for each in self._parameters)
        return [rule.format(name) for name, rule in kinds if rule]

    def with_count_named(self, sentence: str) -> str:
        """Turn "At most 100 calls will be made to put" into a bound on the number of calls."""
        for match in filter(None, (re.match(form, sentence) for form in _LIMITS)):
            words = re.findall(r"\w+", sentence[match.end() :])
            named = {word for word in words if not re.fullmatch(_ABOUT_CALLS, word)}
            is_of_all = self._called <= {*words} and named <= self._called | self._declared
            if is_of_all or not named:
                return f"1 <= {_COUNT} <= {match[1]}"
        return sentence
