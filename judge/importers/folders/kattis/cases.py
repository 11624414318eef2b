"""Reads the cases below data/, each with the settings that it inherits from its groups."""

import os
import posixpath
from functools import cache

from msgspec import Struct

from judge.importers.folders.file_tree import settings_of
from judge.importers.folders.kattis.package import Package, words
from judge.model import bounds
from judge.workspace.drafts import Files
from judge.workspace.files import yaml_tree
from judge.workspace.files.names import listed
from judge.workspace.files.yaml_tree import Node

_GROUP_FILES = ("test_group.yaml", "testdata.yaml")


class PackageCase(Struct, frozen=True):
    """A case of a package: the names of its files, and its settings."""

    stem: str  # such as data/secret/group/1
    input: str
    answer: str | None
    settings: dict[str, Node]

    @property
    def is_sample(self) -> bool:
        return self.stem.lower().startswith("data/sample/")

    @property
    def name(self) -> str:
        """The case's name after the import."""
        inner = self.stem.split("/", 2)[2]
        return f"sample-{inner.replace('/', '-')}" if self.is_sample else f"secret/{inner}"


def package_cases(package: Package) -> list[PackageCase]:
    tree = package.tree

    def settings_in(*names: str) -> dict[str, Node]:
        if not (name := tree.find(*names)):
            return {}
        text = package.with_constants(tree.text(name, bounds.SPEC_BYTES, "a YAML file"))
        return settings_of(yaml_tree.parse(text, tree.place(name)))

    @cache
    def inherited(folder: str) -> dict[str, Node]:
        own = settings_in(*(f"{folder}/{file}" for file in _GROUP_FILES))
        return inherited(posixpath.dirname(folder)) | own if "/" in folder else own

    cases = []
    for name in tree.below("data/sample") + tree.below("data/secret"):
        stem, extension = posixpath.splitext(name)
        if ".files/" in name:
            raise tree.error(name, "this case gives the solution files, which this judge cannot do")
        if extension.lower() == ".in":
            settings = inherited(posixpath.dirname(name)) | settings_in(f"{stem}.yaml")
            cases.append(PackageCase(stem, name, tree.find(f"{stem}.ans", f"{stem}.out"), settings))
        elif extension.lower() == ".ans" and not tree.find(f"{stem}.in", f"{stem}.interaction"):
            package.notes.leave_out(name, "the input is missing")
    if not cases:
        cause = "has no cases in data/sample or data/secret"
        raise tree.error("", f"{cause}; if they are generated, do that first")
    for case in cases:
        _check_settings(package, case.settings)
    return cases


def files_of_cases(package: Package, cases: list[PackageCase]) -> Files:
    tree = package.tree
    files: Files = {}
    seen, unanswered = set(), []
    for case in cases:
        paths = [tree.case(name) for name in (case.input, case.answer) if name]
        # Groups share cases through links. Each is imported once.
        if (identity := tuple(map(os.path.realpath, paths))) in seen:
            continue
        seen.add(identity)
        if f"cases/{case.name}.in" in files:
            raise tree.error(case.input, f"this and another case are both {case.name}; rename one")
        files.update(zip((f"cases/{case.name}.in", f"cases/{case.name}.out"), paths, strict=False))
        if hint := _hint(package, case):
            files[f"cases/{case.name}.hint"] = f"{hint}\n".encode()
        if not (case.answer or package.is_interactive):
            unanswered.append(case.name)
    if len(seen) < len(cases):
        package.notes.add(
            f"cases that link to others are kept once: {len(cases) - len(seen):,} fewer"
        )
    if unanswered:
        package.notes.add(f"the reference must supply the missing answer of {listed(unanswered)}")
    return files


def _check_settings(package: Package, settings: dict[str, Node]) -> None:
    if words(settings.get("args")):
        cause = "these cases give the solution arguments, which this judge cannot do"
        raise settings["args"].error(cause)
    graded = {*words(settings.get("grading")), *words(settings.get("grader_flags"))}
    if "scoring" not in package.kinds and graded - {"default", "first_error", "worst_error"}:
        package.notes.add("grader settings are not carried over: every case must be accepted")


def _hint(package: Package, case: PackageCase) -> str:
    if name := package.tree.find(f"{case.stem}.hint", f"{case.stem}.desc"):
        return package.tree.text(name).strip()
    node = case.settings.get("hint") or case.settings.get("description")
    return node.text().strip() if node else ""
