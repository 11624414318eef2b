"""Writes the request for a chat assistant. Its fixed text is the template prompt.txt."""

import functools
import re
from importlib import resources

from judge.languages.starters import starter
from judge.model.errors import JudgeError
from judge.model.problem import Blob, Problem
from judge.practice.context import Context
from judge.practice.describe.current import current_spec
from judge.workspace.files.names import shown
from judge.workspace.files.text import clean_chunks, head_of, size_of, with_plain_spaces
from judge.workspace.statement import read_statement

# The CPU time of one run while a reply is checked. The prompt states both.
REFERENCE_SECONDS, HELPER_SECONDS = 2, 5
_MOST_SAMPLES, _SAMPLE_BYTES, _STATEMENT_LENGTH = 10, 1500, 30_000


def write_prompt(context: Context, problem: Problem) -> str:
    import jinja2

    refuse_interactive(problem)
    workspace, function = context.workspace, problem.function
    cases = [case for case in workspace.cases(problem.id) if not case.is_added]
    samples = [c for c in cases if c.is_sample] or sorted(cases, key=lambda c: size_of(c.input))[:3]
    templates = jinja2.Environment(
        trim_blocks=True, keep_trailing_newline=True, undefined=jinja2.StrictUndefined
    )
    templates.filters.update(fenced=_fenced, head=_head)
    return templates.from_string(_template()).render(
        problem=problem,
        statement=_statement(context, problem),
        samples=samples[:_MOST_SAMPLES],
        function=function,
        starter=function and starter(context.registry.named("python"), function),
        draft=current_spec(workspace, problem),
        reference_seconds=REFERENCE_SECONDS,
        helper_seconds=HELPER_SECONDS,
    )


def refuse_interactive(problem: Problem) -> None:
    if problem.interactor:
        raise JudgeError(
            f"{problem.id} is interactive, so a reply could not be checked against its samples; "
            f"write `input:` in its problem.yaml, or problems/{problem.id}/generator.py"
        )


def first_and_last_line() -> tuple[str, str]:
    """Return the lines that every prompt begins and ends with."""
    lines = _template().splitlines()
    return lines[0], lines[-1]


@functools.cache
def _template() -> str:
    return (resources.files(__package__) / "prompt.txt").read_text("utf-8")


def _statement(context: Context, problem: Problem) -> str:
    folder = context.workspace.folder("problems", problem.id)
    text = read_statement(folder).strip()
    if not text:
        raise JudgeError(
            f"{problem.id} has no statement for the assistant to read; "
            f"save the page's text as {shown(folder / 'statement.md')}, and run this again"
        )
    if len(text) > _STATEMENT_LENGTH:
        context.notify(f"the statement is cut after {_STATEMENT_LENGTH:,} characters")
        text = text[:_STATEMENT_LENGTH] + "\n…"
    return (with_plain_spaces(Blob(data=text.encode())).data or b"").decode()


def _head(text: Blob) -> str:
    return head_of(clean_chunks(text), _SAMPLE_BYTES)


def _fenced(text: str, language: str = "text") -> str:
    """Put a text in a fence that is longer than any of its own."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return "\n".join([fence + language, text.removesuffix("\n"), fence])
