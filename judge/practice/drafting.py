"""Drafts a description for a problem that has no way to make inputs. No file is changed."""

from msgspec.structs import replace

from judge.model.errors import JudgeError
from judge.model.problem import MB, Problem
from judge.workspace.files.text import clean_bytes, size_of
from judge.workspace.layout import Workspace
from judge.workspace.statement import read_statement

_MOST_SAMPLES = 20


def with_drafted_input(workspace: Workspace, problem: Problem) -> Problem:
    """Return the problem with a description inferred from its statement and samples, if needed."""
    if problem.input or problem.generators:
        return problem
    from judge.inputs.infer import infer

    cases = [case for case in workspace.cases(problem.id) if size_of(case.input) < MB // 8]
    samples = [case for case in cases if case.is_sample] or cases
    statement = read_statement(workspace.folder("problems", problem.id))
    inputs = [clean_bytes(case.input) for case in samples[:_MOST_SAMPLES]]
    if spec := inputs and not problem.interactor and infer(statement, inputs, problem.function):
        return replace(problem, input=replace(spec, path="the drafted description", is_draft=True))
    if problem.contributed and not cases:
        raise JudgeError(
            f"{problem.id} has no samples to work its inputs out from; paste its page into "
            "`judge import -`, or give --generator FILE"
        )
    raise JudgeError(
        f"the inputs of {problem.id} could not be worked out from its statement and samples; "
        f"ask a chat assistant with `judge describe {problem.id} --prompt`, "
        f"describe them under `input:` in its problem.yaml, "
        f"write problems/{problem.id}/generator.py, or give --generator FILE"
    )
