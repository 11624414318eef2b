"""The library: a testcase.ac checkout, from which a problem is imported when it is first named."""

import contextlib
import os
from pathlib import Path

import yaml

from judge.importers.adding import add_problem
from judge.importers.formats import draft_from_folder
from judge.importers.merging import add_programs
from judge.languages.variants import for_testlib
from judge.model import bounds
from judge.model.errors import BadFile, JudgeError
from judge.model.problem import Source
from judge.practice.context import Context
from judge.workspace.files import yaml_tree
from judge.workspace.files.names import shown
from judge.workspace.files.text import read_text
from judge.workspace.files.writing import replace_file
from judge.workspace.layout import CREDITS_FILE, LIBRARY_FILE
from judge.workspace.sources import SHARED_TESTLIB, is_inside

_PROBLEMS = "testcase/boj"


def checkout_at(path: Path) -> Path | None:
    """Return a testcase.ac checkout's root, if `path` is that root, its testcase/ or its boj/."""
    path = Path(os.path.abspath(path))
    for root in (path, *path.parents[:2]):
        if (root / _PROBLEMS).is_relative_to(path) and len(_numbers_in(root)) > 1:
            return root
    return None


def register(context: Context, checkout: Path) -> int:
    """Make a checkout the workspace's library, and return its number of problems."""
    root = context.workspace.root
    # A checkout inside the workspace moves with it.
    place = checkout.relative_to(root) if checkout.is_relative_to(root) else checkout
    text = yaml.safe_dump(
        {"format": 1, "checkout": str(place)}, allow_unicode=True, sort_keys=False
    )
    replace_file(root / LIBRARY_FILE, [text.encode()])
    with contextlib.suppress(JudgeError):  # A missing compiler is reported where it is needed.
        _precompile_headers(context, checkout)
    return len(_numbers_in(checkout))


def import_problem(context: Context, number: str, problem_id: str | None) -> bool:
    """Import a problem, or add its programs to `problem_id`. Return whether the library has it."""
    workspace, checkout = context.workspace, _registered_checkout(context.workspace.root)
    folder = checkout / _PROBLEMS / number
    if not (folder.is_dir() and is_inside(folder, checkout)):
        return False
    if not any(name.lower() != "metadata.yaml" for name in os.listdir(folder)):
        return False
    with draft_from_folder(folder, context.registry) as draft:
        try:
            if problem_id:
                draft = add_programs(workspace, draft, problem_id)
            else:
                draft, _ = add_problem(workspace, draft, number)
        except BadFile:
            if (workspace.folder("problems", problem_id or number) / CREDITS_FILE).exists():
                return True  # Another judge was quicker.
            raise
    title = workspace.spec(draft.id).title
    verb = "added the programs of" if problem_id else "imported"
    context.notify(f"{verb} {number} ({title}) from the library")
    for note in draft.notes:
        if note.startswith("left out"):
            context.notify(note)
    return True


def _registered_checkout(root: Path) -> Path:
    path = shown(root / LIBRARY_FILE)
    fields = yaml_tree.load(path).fields(["format", "checkout"], required=["checkout"])
    yaml_tree.check_format(fields)
    checkout = root / fields["checkout"].text()
    if not (checkout / _PROBLEMS).is_dir():
        advice = "run `judge import CLONE` with its new place, or delete this file"
        raise BadFile(path, f"the library is no longer at {shown(checkout)}; {advice}")
    return checkout


def _numbers_in(checkout: Path) -> list[str]:
    folder = checkout / _PROBLEMS
    return list(filter(str.isdigit, os.listdir(folder))) if folder.is_dir() else []


def _precompile_headers(context: Context, checkout: Path) -> None:
    """Start precompiling testlib.h and bits/stdc++.h, which nearly every problem includes."""
    testlib = read_text(checkout / SHARED_TESTLIB, bounds.SOURCE_BYTES, "a source file").encode()
    helper = Source("a.cpp", "a.cpp", {"a.cpp": b'#include "testlib.h"\n', "testlib.h": testlib})
    solution = Source("a.cpp", "a.cpp", {"a.cpp": b"#include <bits/stdc++.h>\n"})
    language = context.registry.language_of(solution)
    with context.runtime(1) as runtime:
        runtime.builder.queue_header_for(helper, for_testlib(language, helper) or language)
        runtime.builder.queue_header_for(solution, language)
