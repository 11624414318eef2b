"""Imports a Kattis/ICPC problem package, legacy or 2025-09."""

import re
from typing import Any

from judge.importers.drafting import id_for
from judge.importers.folders.file_tree import FileTree, ProblemFolder
from judge.importers.folders.kattis.cases import files_of_cases, package_cases
from judge.importers.folders.kattis.helpers import add_validators, read_checker
from judge.importers.folders.kattis.package import Package
from judge.importers.folders.kattis.rules import read_limits, with_common_rules
from judge.importers.folders.kattis.statement import read_statements
from judge.importers.folders.kattis.submissions import read_submissions
from judge.workspace.drafts import Draft

_SIGN = re.compile(
    r"(?:(.*?)/)??(?:problem\.ya?ml|domjudge-problem\.ini|submissions/accepted/.*)", re.I | re.S
)


def folders_in(tree: FileTree) -> set[str]:
    return {match[1] or "" for name in tree.names if (match := _SIGN.fullmatch(name))}


def draft(folder: ProblemFolder) -> Draft:
    package = Package(folder.tree, folder.extensions)
    checker = read_checker(package)
    cases, rules = with_common_rules(package, package_cases(package), has_checker=bool(checker))
    statements, heading = read_statements(package)
    spec: dict[str, Any] = {"title": package.title or heading or folder.name, **package.description}
    spec |= {"limits": read_limits(package), **rules, "protocol": "kattis"}

    files = files_of_cases(package, cases) | statements
    if checker:
        checker.add_to(files, "interactor" if package.is_interactive else "checker")
    if arguments := add_validators(package, cases, files):
        spec["validator_args"] = list(arguments)
    solutions = read_submissions(package, checker)
    problem_id = id_for(folder.name, spec["title"])
    return Draft(problem_id, "a Kattis package", spec, files, solutions, package.notes.lines())
