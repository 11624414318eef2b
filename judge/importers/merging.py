"""Adds a page, or a library's programs, to a problem that exists without them."""

import itertools
import os
import re
from pathlib import Path

from msgspec.structs import replace

from judge.importers.describing import clean_content, with_description
from judge.inputs.check.validation import check
from judge.inputs.notation.description import parse_description
from judge.model.errors import BadFile, InvalidInput
from judge.model.problem import UNKNOWN_TIME, Problem
from judge.workspace.contributed import CREDITS_FILE
from judge.workspace.drafts import Draft, Files, extend, has_unknown_limits
from judge.workspace.files import yaml_tree
from judge.workspace.files.names import listed, shown
from judge.workspace.files.text import clean_bytes
from judge.workspace.layout import Workspace
from judge.workspace.statement import read_statement, text_files


def problem_awaiting_page(workspace: Workspace, page: Draft, chosen_id: str | None) -> str | None:
    """Return the id of the library's problem that this page is for, if the page is wanted."""
    problem_id, spec = chosen_id or page.id, page.spec
    folder = workspace.folder("problems", problem_id)
    allowance = spec.get("limits", {}).get("allowance", "none")
    site = Problem("", "", source=spec.get("source", ""), allowance=allowance).site
    if site != "baekjoon" or not problem_id or not (folder / CREDITS_FILE).exists():
        return None
    numbers = {name for name in map(str, spec.get("aliases", ())) if name.isdigit()}
    is_same = not numbers or not numbers.isdisjoint(
        (problem_id, *workspace.spec(problem_id).aliases)
    )
    is_whole = read_statement(folder) and any(c.is_sample for c in workspace.cases(problem_id))
    return problem_id if is_same and not is_whole else None


def require_no_statement(workspace: Workspace, problem_id: str) -> None:
    for path in text_files(workspace.folder("problems", problem_id), "statement").values():
        raise BadFile(shown(path), "exists already, and was left as it is; delete it to replace it")


def add_page(workspace: Workspace, page: Draft, problem_id: str) -> tuple[Draft, int]:
    """Add a page's statement and samples to a problem. Return what was new, and its case count."""
    problem = workspace.problem(problem_id)
    notes = list(page.notes)
    if problem.checker:  # The page's warnings about a special judge no longer hold.
        files = {k: v for k, v in page.problem_files.items() if not k.endswith(".hint")}
        spec = {key: value for key, value in page.spec.items() if key != "many_answers"}
        page = replace(page, problem_files=files, spec=spec)
        notes = [note for note in notes if "checker" not in note]
    own = {"time": problem.limits.time, "memory": problem.limits.memory}
    own_limits = own | {"allowance": problem.allowance}
    stated = {k: v for k, v in page.spec.get("limits", {}).items() if v != UNKNOWN_TIME}
    differing = [f"{k}: {v}" for k, v in stated.items() if own_limits.get(k, v) != v]
    if differing and not has_unknown_limits(workspace, problem_id):
        notes.append(f"the page has `{', '.join(differing)}`, but problem.yaml keeps its limits")
    if not problem.interactor:
        # The description must allow the cases that are there already.
        cases = enumerate(workspace.cases(problem_id))
        inputs: Files = {f"cases/own-{n}.in": Path(case.input.path) for n, case in cases}
        described = with_description(replace(page, problem_files=page.problem_files | inputs))
        page = replace(page, spec=described.spec)
    added = _missing_parts(workspace, replace(page, id=problem_id, notes=tuple(notes)))
    extend(workspace, added)
    return added, sum(name.endswith(".in") for name in added.problem_files)


def add_programs(workspace: Workspace, draft: Draft, problem_id: str) -> Draft:
    """Add each kind of program that the problem has none of, and the cases that it lacks."""
    problem = workspace.problem(problem_id)
    taken = {
        "validator": problem.validators,
        "generator": problem.generators,
        "checker": problem.checker or problem.interactor,
    }
    kept_out = tuple(role for role, own in taken.items() if own)
    files = {k: v for k, v in draft.problem_files.items() if not k.startswith(kept_out)}
    if problem.protocol != "testlib":
        files = {k: v for k, v in files.items() if not k.startswith(("validator", "checker"))}
    refused = [name for name in files if _is_input(name) and not _allows(problem, files[name])]
    gone = tuple(name.removesuffix("in") for name in refused)
    files = {name: content for name, content in files.items() if not name.startswith(gone)}
    notes = [f"left out {listed(refused)}, which `input:` does not allow"] if refused else []
    solutions = {
        # Beside the user's own reference, the library's is one more right solution.
        re.sub(r"^reference\b", "accepted/library", name) if problem.reference else name: content
        for name, content in draft.solution_files.items()
    }
    spec = dict(draft.spec)
    if "trim_output" in spec:  # It is for the library's checker, not for the user's own.
        spec["trim_output"] = any(name.startswith("checker") for name in files)
    draft = Draft(problem_id, draft.origin, spec, files, solutions, (*draft.notes, *notes))
    added = _missing_parts(workspace, draft)
    extend(workspace, added)
    return added


def _missing_parts(workspace: Workspace, draft: Draft) -> Draft:
    """Return the part of a draft that the problem with its id does not have."""

    def absent(kind: str, files: Files) -> Files:
        folder = workspace.folder(kind, draft.id)
        new = (name for name in files if name == CREDITS_FILE or not os.path.lexists(folder / name))
        return {name: files[name] for name in new}

    keys = set(map(str.lower, yaml_tree.load(shown(workspace.spec_path(draft.id))).mapping()))
    if has_unknown_limits(workspace, draft.id):
        keys.remove("limits")
    others = {k: v for k, v in draft.problem_files.items() if not k.startswith("cases/")}
    return replace(
        draft,
        spec={key: value for key, value in draft.spec.items() if key not in keys},
        problem_files=absent("problems", others | _new_cases(workspace, draft)),
        solution_files=absent("solutions", draft.solution_files),
    )


def _new_cases(workspace: Workspace, draft: Draft) -> Files:
    """Return the cases with a new input or a missing answer, renamed if their names are taken."""
    cases, files = workspace.cases(draft.id), draft.problem_files
    answered = {clean_bytes(case.input): False for case in cases}
    answered |= {clean_bytes(case.input): True for case in cases if case.answer}
    names, new = {case.name.lower() for case in cases}, Files()
    for given in filter(_is_input, files):
        stem = given.removeprefix("cases/").removesuffix(".in")
        known = answered.get(clean_content(files[given]))
        if known or (known is False and f"cases/{stem}.out" not in files):
            continue
        numbered = (f"{re.sub(r'-[0-9]+$', '', stem)}-{n}" for n in itertools.count(2))
        name = next(n for n in itertools.chain([stem], numbered) if n.lower() not in names)
        names.add(name.lower())
        for ending in ("in", "out", "hint"):
            if f"cases/{stem}.{ending}" in files:
                new[f"cases/{name}.{ending}"] = files[f"cases/{stem}.{ending}"]
    return new


def _allows(problem: Problem, content: bytes | Path) -> bool:
    if problem.input:
        try:
            check(parse_description(problem.input, problem.function), clean_content(content))
        except InvalidInput:
            return False
    return True


def _is_input(name: str) -> bool:
    return name.startswith("cases/") and name.endswith(".in")
