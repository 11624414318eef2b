"""Finds the solutions that a workspace holds for a problem."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from judge.languages.calls import awaited_call
from judge.languages.registry import LanguageRegistry
from judge.languages.starters import is_starter
from judge.model.problem import (
    ASSUMED_LIMITS,
    SITE_TOLERANCE,
    Comparison,
    Function,
    Limits,
    Problem,
    Source,
)
from judge.model.result import Expectation, Submission
from judge.practice.context import Context
from judge.workspace.contributed import read_program
from judge.workspace.layout import expectation_of


def submission_at(path: Path, language: str | None = None) -> Submission:
    return Submission(read_program(path, language), expectation_of(path))


def is_unedited(registry: LanguageRegistry, source: Source, function: Function | None) -> bool:
    """Whether the file is still as `judge start` wrote it."""
    language = registry.for_source(source)
    return language is not None and is_starter(source, language, function)


def problem_for(
    context: Context, problem_id: str | None, name: str, sources: Iterable[Source]
) -> Problem:
    """Return the workspace's problem, or with no id make up one called `name`, with default rules.

    That one is call-style if any source defines the function, since it then takes scripts too.
    """
    if problem_id:
        return context.visible(context.workspace.problem(problem_id))
    calls = (_call_of(context.registry, source) for source in sources)
    function = next(filter(None, calls), None)
    problem = Problem(name, name, limits=Limits(is_assumed=True), function=function)
    if problem.is_leetcode_style:
        comparison = Comparison(tolerance=SITE_TOLERANCE)
        return replace(problem, limits=ASSUMED_LIMITS, comparison=comparison)
    return problem


def site_of_call(registry: LanguageRegistry, source: Source) -> str:
    """Return the site that calls a solution of this form, or "" for a script."""
    if function := _call_of(registry, source):
        return "programmers" if function.style == "function" else "leetcode"
    return ""


def _call_of(registry: LanguageRegistry, source: Source) -> Function | None:
    language = registry.for_source(source)
    return awaited_call(source, language) if language else None


def discover(
    context: Context, problem_id: str, with_failing: bool, with_own: bool = False
) -> list[Submission]:
    """Return a problem's solutions. During its exam, only the user's own."""
    workspace = context.workspace
    paths = workspace.solutions(problem_id, context.registry.extensions, with_own)
    if problem_id in context.exam_problems:
        paths = [path for path in paths if not workspace.is_provided(problem_id, path)]
        with_failing = False  # The names of those that came with the problem are hints.
    return [
        submission_at(path)
        for path in paths
        if with_failing or expectation_of(path) is Expectation.AC
    ]
