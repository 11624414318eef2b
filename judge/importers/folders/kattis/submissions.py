"""Sorts a package's submissions into verdict folders, and picks the reference."""

import posixpath
import re

from judge.importers.drafting import Unusable
from judge.importers.folders.kattis.expectations import rules_for, verdict_folder
from judge.importers.folders.kattis.package import Package
from judge.importers.folders.programs import ProgramFiles, best_reference, is_program
from judge.workspace.drafts import Files
from judge.workspace.files.names import listed
from judge.workspace.files.yaml_tree import Node
from judge.workspace.outline import starts_a_program


def read_submissions(package: Package, checker: ProgramFiles | None) -> Files:
    tree, notes = package.tree, package.notes
    listing = tree.yaml(tree.find("submissions/submissions.yaml"))
    included = _included_names(package)
    gives_points = "score" in package.kinds or bool(
        "scoring" in package.kinds
        and not package.is_legacy
        and checker
        and b"score" in checker.files[checker.main]
    )

    placed: list[tuple[str, ProgramFiles]] = []
    models = []
    for name in (name for folder in tree.children("submissions") for name in tree.children(folder)):
        if not is_program(tree, name):
            continue
        inner = name.partition("/")[2]
        settings = {k: node for _, rule in rules_for(inner, listing) for k, node in rule.items()}
        try:
            program = _program(package, name, settings, included)
        except Unusable as reason:
            notes.leave_out(inner, str(reason))
            continue
        folder = verdict_folder(inner, listing, b"\n".join(program.files.values()))
        if folder is None or (gives_points and inner.lower().startswith("partially_accepted/")):
            notes.leave_out(inner, "neither passing nor failing is expected")
            continue
        placed.append((folder, program))
        if folder == "accepted" and (model := settings.get("model_solution")) and model.flag():
            models.append(program)

    reference = best_reference(models or (each for folder, each in placed if folder == "accepted"))
    notes.add(
        f"{reference.name.partition('/')[2]} is the reference"
        if reference
        else "there is no accepted submission to be the reference, so new inputs get no answer"
    )
    if any(folder == "accepted" and each.extension == ".py" for folder, each in placed):
        notes.add("Kattis runs Python with PyPy, so add --lang pypy where Python is too slow")
    files: Files = {}
    for folder, program in placed:
        program.add_to(files, "reference" if program is reference else f"{folder}/{program.stem}")
    return files


def _program(
    package: Package, name: str, settings: dict[str, Node], included: set[str]
) -> ProgramFiles:
    if "language" in settings and settings["language"].value == "python2":
        raise Unusable("Python 2 is not supported")
    program = package.program(
        name, settings["entrypoint"].text() if "entrypoint" in settings else ""
    )
    if included & set(re.findall(r"\w+", program.files[program.main].decode())):
        raise Unusable("a file of include/ is needed")
    return program


def _included_names(package: Package) -> set[str]:
    """Return the names by which a submission would refer to the files of include/."""
    tree = package.tree
    names = tree.below("include")
    stems = {name: posixpath.basename(name).partition(".")[0] for name in names}
    for name, stem in stems.items():
        if is_program(tree, name) and (
            stem.lower() == "main" or starts_a_program(name, tree.text(name))
        ):
            raise tree.error(name, "this driver is added to solutions, which this judge cannot do")
    if names:
        package.notes.add(f"a solution that needs {listed(names)} fails here, as nothing is added")
    return set(stems.values())
