"""Finds the layout of a call's arguments, from their types and the statement's words."""

import re
from collections.abc import Sequence
from typing import Any

from judge.inputs.infer.calls.arguments import Argument
from judge.inputs.infer.calls.designs import Design
from judge.inputs.infer.calls.mentions import Mentions, with_names_mended
from judge.inputs.infer.calls.nodes import with_nodes_named
from judge.inputs.infer.found_layout import FoundLayout
from judge.inputs.infer.statement import Sections, Statement, split_sentences
from judge.inputs.values import check_arguments, is_level_order, parse_values
from judge.model.errors import JudgeError
from judge.model.problem import Function, Parameter

_MOST_SAMPLE_BYTES = 50_000
_MOST_PARAMETERS = 10
_ROW_LENGTH = r"\[[0i]\]\.length == (?:1$|i \+ 1$|.*\.length \+ 1$)"
# Trees that random depths do not give.
_SHAPED_TREE = r"root of an? (?:non-empty )?(?:perfect|complete|full)|0 or 2 children"


def find_layout(sections: Sections, samples: list[bytes], function: Function) -> FoundLayout | None:
    if not (calls := _values_of(samples, function)):
        return None
    # The types give the layout, so all that an Input section says is a constraint.
    all_constraints = f"{sections.input}\n{sections.constraints}"
    statement = split_sentences(sections._replace(input="", constraints=all_constraints))
    parameters, constraints, design = function.parameters, statement.constraints, None
    if function.style == "design" and function.methods:
        if not (design := Design(function, calls, statement.story)).is_describable:
            return None
        parameters, calls = design.constructor.parameters, design.constructions
        constraints = list(map(design.with_count_named, constraints))
    if not (parameters or design) or not _can_lay_out(parameters, calls, statement):
        return None
    names = [each.name for each in parameters]
    names += [each.parameter for each in design.arguments] if design else []
    constraints = [with_names_mended(with_nodes_named(c, parameters), names) for c in constraints]
    rewritten = dict(zip(statement.constraints, constraints, strict=True))
    text, taken = "\n".join(constraints + statement.story), set(names)
    columns = zip(parameters, zip(*calls, strict=True), strict=True)
    arguments = [Argument(parameter, list(seen), text, taken) for parameter, seen in columns]
    if any(".." in each.line for each in arguments):  # The layout says how long each row is.
        rewritten = {old: new for old, new in rewritten.items() if not re.search(_ROW_LENGTH, old)}
    statement.constraints = list(rewritten)
    named = [*arguments, *(design.arguments if design else ())]
    mentions = Mentions(named, list(rewritten.values()), statement.story)
    sentences = {each: each for each in statement.story} | rewritten
    rewordings = {old: mentions.reworded(new) for old, new in sentences.items()}
    # The letters of a grid are taken for digits until a rule says otherwise.
    kind_rules = [f'{each.name} != ""' for each in arguments if each.line.endswith(" joined")]
    lines = [each.line for each in arguments]
    if design:
        lines, kind_rules = [*lines, design.line], kind_rules + design.kind_rules
    return FoundLayout(
        lines, kind_rules, samples, statement, mentions.subjects, function, rewordings
    )


def _values_of(samples: list[bytes], function: Function) -> list[list[Any]]:
    """Return each sample's values, or nothing if they are too large or do not fit the types."""
    if sum(map(len, samples)) > _MOST_SAMPLE_BYTES:
        return []
    try:
        calls = [parse_values(sample.decode()) for sample in samples]
        for call in calls:
            check_arguments(call, function)
    except (ValueError, JudgeError):
        return []
    return calls


def _can_lay_out(
    parameters: Sequence[Parameter], calls: list[list[Any]], statement: Statement
) -> bool:
    if len(parameters) > _MOST_PARAMETERS or any(each.type.depth > 2 for each in parameters):
        return False
    trees = [
        call[at] for call in calls for at, p in enumerate(parameters) if p.type.base == "TreeNode"
    ]
    return not trees or (all(map(is_level_order, trees)) and not statement.says(_SHAPED_TREE))
