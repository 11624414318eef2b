"""Reads a package's input validators, and its output validator as a checker or interactor."""

import posixpath

from judge.importers.drafting import Unusable, id_for
from judge.importers.folders.kattis.cases import PackageCase
from judge.importers.folders.kattis.package import Package, words
from judge.importers.folders.programs import ProgramFiles, is_program
from judge.workspace.drafts import Files
from judge.workspace.files.names import listed


def read_checker(package: Package) -> ProgramFiles | None:
    tree = package.tree
    names = _programs_in(package, "output_validators")
    if inner := _programs_in(package, "output_validator"):
        # The folder is itself the program, but some packages put that one level down.
        is_wrapped = len(inner) == 1 and not tree.find(inner[0])
        names = inner if is_wrapped else [posixpath.dirname(inner[0])]
    elif tree.below("output_validator"):
        names = ["output_validator"]
    elif package.is_legacy and not package.kinds & {"custom", "interactive"}:
        for name in names:
            package.notes.leave_out(name, "problem.yaml does not ask for custom validation")
        names = []

    is_special = package.ini.get("special_compare") or package.ini.get("special_run")
    if not names and (is_special or package.kinds & {"custom", "interactive"}):
        raise tree.error("", "needs an output validator of its own, but holds none")
    if len(names) > 1:
        cause = f"has several output validators ({listed(names)})"
        raise tree.error("", f"{cause}, and a problem here has only one")
    try:
        return package.program(names[0]) if names else None
    except Unusable as reason:
        raise tree.error(names[0], f"no output can be judged without this, but {reason}") from None


def add_validators(package: Package, cases: list[PackageCase], files: Files) -> tuple[str, ...]:
    """Add the input validators to `files`, and return the arguments that they all share."""
    common = None
    for name in _programs_in(package, "input_validators", "input_format_validators"):
        try:
            program = package.program(name)
        except Unusable as reason:
            package.notes.leave_out(name, str(reason))
            continue
        arguments = {_arguments(program, case) for case in cases}
        if len(arguments) > 1 or (common is not None and common not in arguments):
            package.notes.leave_out(name, "the arguments differ between groups or validators")
        else:
            [common] = arguments
            program.add_to(files, f"validator-{id_for(program.stem, 'input')}")
    return common or ()


def _programs_in(package: Package, *folders: str) -> list[str]:
    tree = package.tree
    return [name for folder in folders for name in tree.children(folder) if is_program(tree, name)]


def _arguments(validator: ProgramFiles, case: PackageCase) -> tuple[str, ...]:
    node = case.settings.get("input_validator_args") or case.settings.get("input_validator_flags")
    if node is None or not isinstance(node.value, dict):
        return words(node)
    names = (posixpath.basename(validator.name), validator.stem)
    if node.value.keys() == {"name", "flags"}:  # legacy's form
        return words(node.value["flags"]) if node.value["name"].value in names else ()
    return words(node.value.get(names[0]) or node.value.get(names[1]))
