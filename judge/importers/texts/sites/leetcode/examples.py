"""Reads the values in one of LeetCode's examples."""

import contextlib
import re
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.importers.drafting import Unusable
from judge.importers.texts.page.sections import Section
from judge.importers.texts.page.site_problem import short_repr
from judge.inputs.values import has_type, parse_value, parse_values
from judge.model.problem import ValueType

_LABEL = re.compile(r"^[*> \t]{0,9}(Input|Output|Explanation)\b[* ]{0,3}:?\*{0,2}", re.M)
_STRING_OR_NAME = re.compile(
    r'"(?:[^"\\\n]|\\.)*"|(?:^|,)[ \t]{0,9}([A-Za-z_]\w{0,60}) {0,3}=', re.M
)
# The page shows a returned length and the list that it applies to in the Output, or in words.
_PREFIX = re.compile(r"(?:Return )?(\d{1,9}), (?:\w+ = |and the first [^\[]{,80})(\[.*\])")
_EXPLAINED_PREFIX = re.compile(r"\bfirst (?:\d+ )?\w+ of [^\[.]{,40}should be[^\[]{,4}(\[.*\])")


class Example(Struct):
    names: list[str]  # of the arguments; empty if the page gives none
    arguments: list[Any]
    result: Any
    is_prefix: bool  # the output is as `2, nums = [1, 2, _]`: only the first items count
    explanation: str

    @property
    def is_design(self) -> bool:
        if len(self.arguments) != 2:
            return False
        calls, values = self.arguments
        is_named = calls and has_type(calls, ValueType("string", 1)) and calls[0][:1].isupper()
        is_listed = isinstance(self.result, list) and self.result[:1] == [None]
        return bool(is_named and is_listed and isinstance(values, list))


def read_example(section: Section) -> Example | None:
    """Return None if the section is only prose. Raises Unusable if it cannot be read whole."""
    text = "\n".join("" if line.startswith(("```", "![")) else line for line in section.lines)
    _, *pieces = _LABEL.split(text)
    labels = pieces[::2]
    if "Input" not in labels and "Output" not in labels:
        return None
    try:
        if labels[:2] != ["Input", "Output"] or labels.count("Input") > 1:
            raise ValueError("one Input and then one Output are needed")
        names, arguments = _arguments(pieces[1].strip().strip("`"))
        output, *rest = re.split(r"\n\s*\n|\n(?=[A-Z(/])", pieces[3].strip())
        output = output.strip("` ")
        explanation = " ".join(rest + pieces[5:])
        prefix = _PREFIX.fullmatch(output)
        result = _prefix(int(prefix[1]), prefix[2]) if prefix else parse_value(output)
        example = Example(names, arguments, result, bool(prefix), explanation)
        if example.is_design and not len(arguments[0]) == len(arguments[1]) == len(result):
            raise ValueError("its calls, arguments and results differ in number")
        if example.is_design:  # Some pages write no arguments as [null].
            arguments[1] = [[] if each == [None] else each for each in arguments[1]]
        return example
    except ValueError as error:
        raise Unusable(f"{short_repr(section.heading)} cannot be read: {error}") from None


def with_explained_prefixes(examples: list[Example]) -> list[Example]:
    """Return the examples with a list in place of each length, if every explanation gives one."""
    changed = []
    for each in examples:
        said, items = _EXPLAINED_PREFIX.search(each.explanation), None
        with contextlib.suppress(ValueError):
            items = said and parse_value(said[1])
        if not (isinstance(items, list) and len(items) == each.result):
            return examples
        changed.append(replace(each, result=items, is_prefix=True))
    return changed


def _arguments(text: str) -> tuple[list[str], list[Any]]:
    marks = [mark for mark in _STRING_OR_NAME.finditer(text) if mark[1]]
    if not marks or marks[0].start():
        if not (values := parse_values(text)):
            raise ValueError("its Input is empty")
        return [], values
    ends = [*(mark.start() for mark in marks[1:]), len(text)]
    pieces = (text[mark.end() : end] for mark, end in zip(marks, ends, strict=True))
    return [mark[1] for mark in marks], [parse_value(each.strip().rstrip(",")) for each in pieces]


def _prefix(length: int, text: str) -> list[Any]:
    items = parse_value(re.sub(r"(?<=[\[,]) ?_(?= ?[,\]])", "null", text))
    return list(items[:length])
