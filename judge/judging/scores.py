"""Scores a result by its problem's groups of cases."""

from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase

from msgspec.structs import replace

from judge.model.problem import Group, Problem
from judge.model.result import GroupScore, Result, Verdict
from judge.workspace.files.names import folded, listed

_ONE_GROUP = (Group("accuracy", 100),)


def groups_of(problem: Problem) -> tuple[Group, ...]:
    return problem.groups or _ONE_GROUP


def _group_of(problem: Problem, case_name: str) -> Group | None:
    """Return the first group whose globs match the case, else the group that has none."""
    groups, name = groups_of(problem), folded(case_name)
    named = (g for g in groups if any(fnmatchcase(name, folded(glob)) for glob in g.cases))
    return next(named, None) or next((group for group in groups if not group.cases), None)


def group_number(problem: Problem, case_name: str) -> int:
    """Return the index of a case's group. A case that is in none comes after them all."""
    return [*groups_of(problem), None].index(_group_of(problem, case_name))


def group_scores(problem: Problem, result: Result) -> tuple[GroupScore, ...]:
    """Count each group's cases in a result on all of them. The user's own are in no group."""
    verdicts: dict[Group | None, list[Verdict]] = {group: [] for group in groups_of(problem)}
    for case in result.cases:
        if not case.name.startswith("added/"):
            verdicts.setdefault(_group_of(problem, case.name), []).append(case.verdict)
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


def with_score(problem: Problem, result: Result) -> Result:
    """Return a result on all the cases with its groups' counts, if the problem has groups."""
    has_score = problem.groups and result.cases
    return replace(result, groups=group_scores(problem, result)) if has_score else result


def group_faults(problem: Problem, case_names: Iterable[str]) -> Iterator[str]:
    """Yield what keeps the groups from scoring the problem's own cases, which have these names."""
    groups = {name: _group_of(problem, name) for name in case_names}
    if left_out := [name for name, group in groups.items() if not group]:
        yield f"no group takes {listed(left_out)}, so a wrong solution could get every point"
    for group in problem.groups:
        if group not in groups.values():
            yield f"the group {group.name} has no case"
