"""Finds the description that a problem has now: the stored one, or else a draft."""

from msgspec.structs import replace

from judge.inputs.notation.description import parse_description
from judge.model.describe import Described
from judge.model.errors import BadFile, JudgeError
from judge.model.problem import InputSpec, Problem
from judge.practice.drafting import with_drafted_input
from judge.workspace.layout import Workspace


def current_description(workspace: Workspace, problem: Problem) -> Described:
    spec = current_spec(workspace, problem)
    doubts = parse_description(spec, problem.function).doubts if spec else []
    return Described(problem, spec, doubts)


def current_spec(workspace: Workspace, problem: Problem) -> InputSpec | None:
    """Return the description that a search would use. Beside a generator, none is drafted."""
    try:
        return with_drafted_input(workspace, problem).input
    except BadFile:
        raise
    except JudgeError:
        return None


def has_marks(problem: Problem) -> bool:
    """Whether the stored description has a guessed or unread line."""
    try:
        return bool(problem.input and parse_description(problem.input, problem.function).doubts)
    except BadFile:  # Every draft parses, so someone has edited this.
        return False


def is_still_a_draft(workspace: Workspace, problem: Problem) -> bool:
    """Whether the stored description has a draft's marks, or is what would be drafted now."""
    bare = replace(problem, input=None, generators=())
    return has_marks(problem) or are_alike(problem.input, current_spec(workspace, bare))


def are_alike(first: InputSpec | None, second: InputSpec | None) -> bool:
    """Whether two descriptions have the same text, wherever each is written."""
    texts = [spec and (spec.layout.strip(), spec.rules.strip()) for spec in (first, second)]
    return texts[0] == texts[1]
