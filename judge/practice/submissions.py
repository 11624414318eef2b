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
from judge.workspace.layout import Workspace, expectation_of
from judge.workspace.sources import read_source


def submission_at(path: Path, language: str | None = None) -> Submission:
    return Submission(read_source(path, language), expectation_of(path))


def is_unedited(registry: LanguageRegistry, source: Source, function: Function | None) -> bool:
    """Whether the file is still as `judge start` wrote it."""
    language = registry.for_source(source)
    return language is not None and is_starter(source, language, function)


def problem_for(registry: LanguageRegistry, name: str, sources: Iterable[Source]) -> Problem:
    """Make up a problem with default rules, for solutions that come without one.

    It is call-style if any of them defines the function, since such a problem takes scripts too.
    """

    def call_of(source: Source) -> Function | None:
        language = registry.for_source(source)
        return awaited_call(source, language) if language else None

    function = next(filter(None, map(call_of, sources)), None)
    problem = Problem(name, name, limits=Limits(is_assumed=True), function=function)
    if problem.is_leetcode_style:
        comparison = Comparison(tolerance=SITE_TOLERANCE)
        return replace(problem, limits=ASSUMED_LIMITS, comparison=comparison)
    return problem


def discover(
    workspace: Workspace,
    registry: LanguageRegistry,
    problem_id: str,
    with_failing: bool,
    with_own: bool = False,
) -> list[Submission]:
    return [
        submission_at(path)
        for path in workspace.solutions(problem_id, registry.extensions, with_own)
        if with_failing or expectation_of(path) is Expectation.AC
    ]
