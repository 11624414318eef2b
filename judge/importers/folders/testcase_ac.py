"""Imports a problem folder of the testcase.ac repository (see its testcase/FORMAT.en.md)."""

import contextlib
import os
import posixpath
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from judge.importers.drafting import Notes, Unusable, id_for
from judge.importers.folders.file_tree import FileTree, ProblemFolder, licence_in, settings_of
from judge.importers.folders.programs import ProgramFiles, best_reference, is_program, read_program
from judge.model import bounds
from judge.model.errors import BadFile
from judge.model.problem import ASSUMED_LIMITS, UNKNOWN_TIME, Limits
from judge.workspace.contributed import CREDITS_FILE, REFERENCE_CREDIT, TESTCASE_AC_CREDIT
from judge.workspace.drafts import TESTLIB_LICENCE, Draft, Files
from judge.workspace.files.names import listed
from judge.workspace.files.text import read_text
from judge.workspace.files.yaml_tree import Node
from judge.workspace.sources import SHARED_TESTLIB, configured_testlib
from judge.workspace.spec import converted, seconds, whole_megabytes

_TESTLIB = "testlib.h"
_TESTLIB_PLACES = (_TESTLIB, SHARED_TESTLIB)
_BAEKJOON_LINK = re.compile(r"acmicpc\.net/problem/(\d+)")
_ROLES = ("correct", "rejected", "generator", "singlegen", "validator.", "checker.")


def folders_in(tree: FileTree) -> set[str]:
    """Return the folders that have two of these: a reference, a helper and metadata.yaml."""

    def holding(pattern: str) -> set[str]:
        places = map(posixpath.split, tree.names)
        return {folder for folder, file in places if re.fullmatch(pattern, file, re.I)}

    with_reference = holding(r"correct.*\.(?!txt$|in$|out$)\w+")
    with_helper = holding(r"validator\.cpp|(generator|singlegen).*\.\w+")
    with_metadata = holding(r"metadata\.yaml")
    return (with_reference & (with_helper | with_metadata)) | (with_helper & with_metadata)


def _find_testlib(folder: ProblemFolder) -> Path | None:
    """Look for testlib.h from the problem's folder upward: within the source, then around it."""
    for inner in (Path(folder.prefix), *Path(folder.prefix).parents):
        if name := folder.source_tree.find(*(str(inner / place) for place in _TESTLIB_PLACES)):
            with contextlib.suppress(BadFile):
                return folder.source_tree.path(name)
    around = (parent / place for parent in folder.source.parents for place in _TESTLIB_PLACES)
    return configured_testlib() or next(filter(os.path.isfile, around), None)


def draft(folder: ProblemFolder) -> Draft:
    tree, name = folder.tree, folder.name
    notes = Notes()
    fields = settings_of(tree.yaml(tree.find("metadata.yaml")))
    spec = _spec(fields, name, notes)
    programs = _programs(tree, folder.extensions, notes)
    files = _cases(tree) | _helpers(programs, notes)
    if "outputonly" in fields and fields["outputonly"].flag():
        files["cases/no-input.in"] = b""
    if statement := tree.find("description.md"):
        files["statement.md"] = tree.text(statement).encode()
    if programs["checker."]:
        spec["trim_output"] = True  # as that site does, and its checkers rely on
    else:
        spec["compare"] = "unwrapped"
        if "isspecialjudge" in fields and fields["isspecialjudge"].flag():
            spec["many_answers"] = True
            notes.add("several answers may be right, but there is no checker, so a WA can be wrong")

    reference = _reference(programs["correct"], fields)
    solutions = _solutions(programs, reference, fields, notes)
    for group in (files, solutions):
        _add_testlib(group, _find_testlib(folder), notes)
    files |= _credits(folder, fields, reference)
    problem_id = spec["aliases"][0] if "aliases" in spec else id_for(spec["title"], name)
    return Draft(problem_id, "a testcase.ac problem", spec, files, solutions, notes.lines())


def _credits(
    folder: ProblemFolder, fields: dict[str, Node], reference: ProgramFiles | None
) -> Files:
    """Return the file that names the authors and repeats the checkout's licence."""
    place = folder.source / folder.prefix
    checkout = next((each.parent for each in place.parents if each.name == "testcase"), None)
    authors = fields["authors"].mapping() if "authors" in fields else {}
    if not (checkout or authors):
        return {}
    blocks = [
        "The programs and cases of this problem, with its provided solutions, come from the\n"
        f"{TESTCASE_AC_CREDIT} (https://github.com/testcase-ac/testcase-ac).\n"
        "That repository's history names the author of any file that is not listed here.",
        "\n".join(f"- {name}: {author.value}" for name, author in authors.items()),
        f"{REFERENCE_CREDIT} {reference.stem}." if reference else "",
        licence_in(checkout).strip() if checkout else "",
    ]
    return {CREDITS_FILE: ("\n\n".join(filter(None, blocks)) + "\n").encode()}


def _spec(fields: dict[str, Node], name: str, notes: Notes) -> dict[str, Any]:
    spec: dict[str, Any] = {"title": fields["title"].text() if "title" in fields else name}
    link = fields["externallink"].text() if "externallink" in fields else ""
    if number := _BAEKJOON_LINK.search(link):
        spec["aliases"] = [number[1]]
    if link:
        spec["source"] = link
    limits: dict[str, Any] = {"time": UNKNOWN_TIME}
    for key, theirs, convert, default in (
        ("time", "timelimitms", lambda text: seconds(f"{text}ms"), ASSUMED_LIMITS.time_label),
        ("memory", "memorylimitmb", whole_megabytes, f"{Limits().memory} MB"),
    ):
        if theirs in fields and fields[theirs].value != "0":
            limits[key] = converted(fields[theirs], convert)
        else:
            notes.add(f"no {key} limit is stated, so it is {default}; change it in problem.yaml")
    if number:
        limits["allowance"] = "baekjoon"
    return spec | {"limits": limits}


def _programs(
    tree: FileTree, extensions: Collection[str], notes: Notes
) -> dict[str, list[ProgramFiles]]:
    programs: dict[str, list[ProgramFiles]] = {role: [] for role in _ROLES}
    for name in tree.names:
        role = next((role for role in _ROLES if name.lower().startswith(role)), None)
        if role is None or "/" in name or not is_program(tree, name):
            continue
        try:
            program = read_program(tree, name, extensions)
        except Unusable as reason:
            if role == "checker.":
                raise tree.error(name, f"this checker cannot be used: {reason}") from None
            notes.leave_out(name, str(reason))
        else:
            files = {file: data for file, data in program.files.items() if file != _TESTLIB}
            programs[role].append(
                ProgramFiles(name, program.main, files if len(files) == 1 else program.files)
            )
    return programs


def _cases(tree: FileTree) -> Files:
    inputs = [
        name
        for name in tree.names
        if "/" not in name
        and re.search(r"^testcase|\.in(\.|$)", name, re.I)
        and not re.search(r"\.out(\.|$)", name, re.I)
    ]
    files: Files = {}
    for name in inputs:
        stem = re.sub(r"(?i)^sample_", "sample-", re.sub(r"(?i)(\.in)?(\.txt)?$", "", name))
        stem = name if f"cases/{stem}.in" in files else stem
        files[f"cases/{stem}.in"] = tree.case(name)
        answer = tree.find(re.sub(r"(?i)\.in(?=\.|$)", ".out", name, count=1))
        if answer and answer != name:
            files[f"cases/{stem}.out"] = tree.case(answer)
    return files


def _helpers(programs: dict[str, list[ProgramFiles]], notes: Notes) -> Files:
    files: Files = {}
    for program in programs["validator."] + programs["checker."]:
        program.add_to(files, program.stem.lower())
    for program in programs["generator"] + programs["singlegen"]:
        label = re.sub(r"(?i)^generator[-_]?", "", program.stem).replace(".", "_")
        program.add_to(files, f"generator_{label}".rstrip("_"))
        if b"argv[2]" in program.files[program.main]:
            notes.add(f"{program.name} reads a second argument, which here is a SIZE from 1 to 100")
    if fixed := [program.name for program in programs["singlegen"]]:
        notes.add(f"only `judge stress` tries the fixed input that {listed(fixed)} prints")
    elif not programs["generator"]:
        notes.add("there is no generator, so `judge stress` needs --generator")
    return files


def _for_pypy(fields: dict[str, Node]) -> list[str]:
    pinned = fields["codes"].mapping() if "codes" in fields else {}
    return [name for name, language in pinned.items() if language.value == "pypy3"]


def _reference(correct: list[ProgramFiles], fields: dict[str, Node]) -> ProgramFiles | None:
    return best_reference(
        [each for each in correct if each.name not in _for_pypy(fields)] or correct
    )


def _solutions(
    programs: dict[str, list[ProgramFiles]],
    reference: ProgramFiles | None,
    fields: dict[str, Node],
    notes: Notes,
) -> Files:
    correct, for_pypy = programs["correct"], _for_pypy(fields)
    files: Files = {}
    for program in correct:
        program.add_to(files, "reference" if program is reference else f"accepted/{program.stem}")
    for program in programs["rejected"]:
        program.add_to(files, f"rejected/{program.stem}")
    if reference is None:
        notes.add("no correct_* supplies answers, so `judge stress` needs --reference")
    elif len(correct) > 1:
        notes.add(f"{reference.name} is the reference")
    if for_pypy:
        notes.add(f"{listed(for_pypy)} is meant for PyPy, and may be too slow as plain Python")
    if programs["rejected"] and programs["generator"] + programs["singlegen"]:
        notes.add("a rejected solution may pass until `judge stress --save` adds a case against it")
    return files


def _add_testlib(files: Files, testlib: Path | None, notes: Notes) -> None:
    folders = {
        posixpath.dirname(name)
        for name, data in files.items()
        if isinstance(data, bytes) and re.search(rb'#\s*include\s*["<]testlib\.h', data)
    }
    if folders and testlib:
        text = read_text(testlib, bounds.SOURCE_BYTES, "a source file").encode()
        files.update({posixpath.join(folder, _TESTLIB): text for folder in folders})
        if _TESTLIB in files and testlib.parent.name == "testlib":
            licence = licence_in(testlib.parent).encode()
            files |= {TESTLIB_LICENCE: licence} if licence else {}
    elif folders:
        notes.add(
            "its helpers need testlib.h, which was not found; get it from "
            "https://github.com/MikeMirzayanov/testlib, then put it beside problem.yaml or set "
            "JUDGE_TESTLIB to its path"
        )
