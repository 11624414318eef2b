"""Scores a result by its problem's groups of cases."""

from fnmatch import fnmatchcase

from judge.model.problem import Group, Problem
from judge.model.result import GroupScore, Result, Verdict
from judge.workspace.files.names import folded

_ONE_GROUP = (Group("accuracy", 100),)


def groups_of(problem: Problem) -> tuple[Group, ...]:
    return problem.groups or _ONE_GROUP


def group_of(problem: Problem, case_name: str) -> Group | None:
    """Return the first group whose globs match the case, else the group that has none."""
    groups, name = groups_of(problem), folded(case_name)
    named = (g for g in groups if any(fnmatchcase(name, folded(glob)) for glob in g.cases))
    return next(named, None) or next((group for group in groups if not group.cases), None)


def group_scores(problem: Problem, result: Result) -> tuple[GroupScore, ...]:
    """Count each group's cases in a result on all of them. The user's own are in no group."""
    verdicts: dict[Group | None, list[Verdict]] = {group: [] for group in groups_of(problem)}
    for case in result.cases:
        if not case.name.startswith("added/"):
            verdicts.setdefault(group_of(problem, case.name), []).append(case.verdict)
    return tuple(
        GroupScore(
            group.name,
            group.points,
            cases=len(own),
            passed=own.count(Verdict.AC),
            failed=sum(verdict.blames_solution for verdict in own),
        )
        for group, own in verdicts.items()
        if group
    )
