"""Converts a package's limits and output validator flags into keys of problem.yaml."""

from typing import Any

from judge.importers.folders.file_tree import settings_of
from judge.importers.folders.kattis.cases import PackageCase
from judge.importers.folders.kattis.package import Package, words
from judge.model.problem import ASSUMED_LIMITS, UNKNOWN_TIME
from judge.workspace.files.yaml_tree import Node
from judge.workspace.spec import converted, megabytes, number, seconds, whole_megabytes

Rules = dict[str, Any]
_USUAL_MEMORY = 2048
_BOUNDS = {
    "float_tolerance": ("absolute", "relative"),
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
}


def with_common_rules(
    package: Package, cases: list[PackageCase], has_checker: bool
) -> tuple[list[PackageCase], Rules]:
    """Return the cases that share the secret cases' rules, and those rules."""
    first = next((case for case in cases if not case.is_sample), cases[0])
    rules = _rules_of(package, first, has_checker)
    kept = []
    for case in cases:
        if _rules_of(package, case, has_checker) == rules:
            kept.append(case)
        elif case.is_sample:
            package.notes.leave_out(case.input, "judged by other flags than the secret cases")
        else:
            cause = f"this and {first.input} have different output validator flags"
            raise package.tree.error(case.input, f"{cause}, and a problem here has only one set")
    return kept, rules


def _rules_of(package: Package, case: PackageCase, has_checker: bool) -> Rules:
    settings = case.settings
    group = settings.get("output_validator_args") or settings.get("output_validator_flags")
    if group and isinstance(group.value, dict):
        group = settings_of(group).get("flags")
    nodes = [node for node in (package.fields.get("validator_flags"), group) if node]
    if has_checker:
        flags = [flag for node in nodes for flag in words(node)]
        return {"checker_args": flags} if flags else {}
    rules: Rules = {"compare": "tokens", "ignore_case": True}
    for node in nodes:
        _apply_flags(node, rules)
    return rules


def _apply_flags(node: Node, rules: Rules) -> None:
    flags = iter(words(node))
    for flag in flags:
        if flag == "case_sensitive":
            rules["ignore_case"] = False
        elif flag == "space_change_sensitive":
            rules["compare"] = "exact"
        elif flag in _BOUNDS:
            try:
                bound = number(next(flags, ""))
            except ValueError as error:
                raise node.error(f"{flag} must be followed by {error}") from None
            rules["tolerance"] = rules.get("tolerance", {}) | dict.fromkeys(_BOUNDS[flag], bound)
        else:
            raise node.error(f"the default output validator has no flag {flag[:60]!r}")


def read_limits(package: Package) -> dict[str, float | str]:
    stated = settings_of(package.fields["limits"]) if "limits" in package.fields else {}
    time = converted(stated["time_limit"], seconds) if "time_limit" in stated else _time(package)
    limits = {"time": time, "memory": _USUAL_MEMORY}
    for key, convert in (("memory", whole_megabytes), ("output", megabytes)):
        if key in stated:
            limits[key] = converted(stated[key], convert)
    return {
        key: int(value) if isinstance(value, float) and value.is_integer() else value
        for key, value in limits.items()
    }


def _time(package: Package) -> float | str:
    """Return the time limit from DOMjudge's files, which many legacy packages have."""
    tree = package.tree
    name = tree.find(".timelimit")
    text = tree.text(name) if name else package.ini.get("timelimit")
    if text is None:
        package.notes.add(
            f"it states no time limit, so that is {ASSUMED_LIMITS.time_label}; Kattis takes a few "
            "times the slowest accepted run, and you can change it in problem.yaml"
        )
        return UNKNOWN_TIME
    try:
        return seconds(text)
    except ValueError as error:
        cause = f"the time limit must be {error}, not {text.strip()[:60]!r}"
        raise tree.error(name or "domjudge-problem.ini", cause) from None
