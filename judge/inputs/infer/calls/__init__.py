"""Finds the layout of a call's arguments, from their types and the statement's words."""

import re

from judge.inputs.infer.calls.arguments import Argument
from judge.inputs.infer.calls.mentions import Mentions
from judge.inputs.infer.calls.nodes import with_nodes_named
from judge.inputs.infer.found_layout import FoundLayout
from judge.inputs.infer.statement import Sections, split_sentences
from judge.inputs.values import check_arguments, is_level_order, parse_values
from judge.model.errors import JudgeError
from judge.model.problem import Function

_MOST_SAMPLE_BYTES = 50_000
_MOST_PARAMETERS = 10
_ROW_LENGTH = r"\[[0i]\]\.length == (?:1$|i \+ 1$|.*\.length \+ 1$)"
# Trees that random depths do not give.
_SHAPED_TREE = r"(?i)root of an? (?:non-empty )?(?:perfect|complete|full)|0 or 2 children"


def find_layout(sections: Sections, samples: list[bytes], function: Function) -> FoundLayout | None:
    parameters = function.parameters
    if not 0 < len(parameters) <= _MOST_PARAMETERS or any(p.type.depth > 2 for p in parameters):
        return None
    if not samples or sum(map(len, samples)) > _MOST_SAMPLE_BYTES:
        return None
    try:
        calls = [parse_values(sample.decode()) for sample in samples]
        for call in calls:
            check_arguments(call, function)
    except (ValueError, JudgeError):
        return None
    # The types give the layout, so all that an Input section says is a constraint.
    all_constraints = f"{sections.input}\n{sections.constraints}"
    statement = split_sentences(sections._replace(input="", constraints=all_constraints))
    trees = [
        call[at] for call in calls for at, p in enumerate(parameters) if p.type.base == "TreeNode"
    ]
    is_shaped = re.search(_SHAPED_TREE, all_constraints + sections.story)
    if trees and (is_shaped or not all(map(is_level_order, trees))):
        return None
    constraints = [with_nodes_named(each, parameters) for each in statement.constraints]
    text, taken = "\n".join(constraints + statement.story), {each.name for each in parameters}
    columns = zip(parameters, zip(*calls, strict=True), strict=True)
    arguments = [Argument(parameter, list(seen), text, taken) for parameter, seen in columns]
    if any(".." in each.line for each in arguments):  # The layout says how long each row is.
        statement.constraints = [e for e in statement.constraints if not re.search(_ROW_LENGTH, e)]
        constraints = [each for each in constraints if not re.search(_ROW_LENGTH, each)]
    mentions = Mentions(arguments, constraints, statement.story)
    pairs = zip(statement.story + statement.constraints, statement.story + constraints, strict=True)
    rewordings = {old: mentions.reworded(new) for old, new in pairs}
    # The letters of a grid are taken for digits until a rule says otherwise.
    kind_rules = [f'{each.name} != ""' for each in arguments if each.line.endswith(" joined")]
    lines = [each.line for each in arguments]
    return FoundLayout(
        lines, kind_rules, samples, statement, mentions.subjects, function, rewordings
    )
