"""Writes a new problem, or changes to one, completely or not at all."""

import contextlib
import itertools
import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import Any

import yaml
from msgspec import Struct

from judge.model import bounds
from judge.model.errors import BadFile, JudgeError
from judge.model.problem import UNKNOWN_TIME
from judge.workspace.cases import read_cases
from judge.workspace.contributed import CREDITS_FILE
from judge.workspace.files.names import check_new_name, folded, shown
from judge.workspace.files.text import read_text
from judge.workspace.files.writing import (
    locked,
    replace_file,
    signals_held,
    staging_folder,
    writing_to,
)
from judge.workspace.layout import Workspace
from judge.workspace.provided import PROVIDED_FILE, provided_file
from judge.workspace.sources import SHARED_TESTLIB

Files = dict[str, bytes | Path]  # by relative path; a Path is copied
TESTLIB_LICENCE = "testlib-LICENSE.txt"  # beside a draft's testlib.h
# What a Baekjoon statement without its page is given, until a source with the limits comes.
UNKNOWN_LIMITS = {"limits": {"time": UNKNOWN_TIME, "allowance": "baekjoon"}}
UNKNOWN_TIME_ONLY = {"limits": {"time": UNKNOWN_TIME}}  # the same, for plain cases


class Draft(Struct, frozen=True):
    """The files of a new problem, as an importer or `judge new` makes them."""

    id: str
    origin: str  # such as "a Kattis package"
    spec: dict[str, Any]  # problem.yaml, without `format`
    problem_files: Files  # below problems/<id>/
    solution_files: Files = {}  # below solutions/<id>/
    notes: tuple[str, ...] = ()  # what could not be carried over, or had to be assumed


class _Dumper(yaml.SafeDumper):
    """Writes a text of whole lines as a literal block, which is easy to edit."""

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if value.endswith("\n") else style)


def install(workspace: Workspace, draft: Draft) -> int:
    """Write the draft and return its number of cases. Nothing is overwritten or half written."""
    workspace.require_writable()
    problem_id = check_new_name(draft.id, "problem id")
    _check_free(workspace, problem_id)
    with staging_folder(workspace.root) as stage, writing_to(workspace.root):
        _write(stage, problem_id, draft)
        cases = _check_and_count_cases(workspace.elsewhere(stage), problem_id)
        with locked(workspace.root), signals_held():
            _check_free(workspace, problem_id)
            _move_in(stage, workspace, problem_id)
    return cases


def extend(workspace: Workspace, draft: Draft) -> None:
    """Add a draft's files to the problem with its id, and append its keys to problem.yaml.

    The draft must hold only what the problem lacks, but for credits, which are appended too. Its
    limits replace unknown ones. All of it is added, or nothing.
    """
    workspace.require_writable()
    with staging_folder(workspace.root) as stage, writing_to(workspace.root):
        _write(stage, draft.id, draft)
        staged_spec = stage / "problems" / draft.id / "problem.yaml"
        with locked(workspace.root), signals_held(), contextlib.ExitStack() as undo:
            path = workspace.spec_path(draft.id).resolve()
            text = read_text(path, bounds.SPEC_BYTES, "a YAML file").removesuffix("\n")
            if "limits" in draft.spec:
                text = _unknown_limits().sub("", f"{text}\n").removesuffix("\n")
            added = _dumped(draft.spec) if draft.spec else ""
            staged_spec.write_bytes(f"{text}\n{added}".encode())
            _check_and_count_cases(workspace.elsewhere(stage), draft.id)
            spec = staged_spec.rename(stage / "problem.yaml")
            _share_testlib(stage, workspace, draft.id, undo)
            for kind, listing in (("solutions", PROVIDED_FILE), ("problems", CREDITS_FILE)):
                folder = workspace.folder(kind, draft.id)
                _append(stage / kind / draft.id / listing, folder / listing, undo)
                _move_files(stage / kind / draft.id, folder, undo)
            if added:
                replace_file(path, [spec.read_bytes()])
            undo.pop_all()
    workspace.forget(draft.id)


def has_unknown_limits(workspace: Workspace, problem_id: str) -> bool:
    """Whether problem.yaml has unknown limits, just as an import wrote them."""
    text = read_text(workspace.spec_path(problem_id), bounds.SPEC_BYTES, "a YAML file")
    return bool(_unknown_limits().search(text))


def _unknown_limits() -> re.Pattern[str]:
    forms = (re.escape(_dumped(each)) for each in (UNKNOWN_LIMITS, UNKNOWN_TIME_ONLY))
    return re.compile(rf"^(?:{'|'.join(forms)})(?!\s)", re.M)


def _append(staged: Path, target: Path, undo: contextlib.ExitStack) -> None:
    """If the problem has this file already, add the staged one's text to it, and remove that."""
    if staged.exists() and target.exists():
        undo.callback(replace_file, target.resolve(), [target.read_bytes()])
        old, new = read_text(target, bounds.SOURCE_BYTES, "a list").encode(), staged.read_bytes()
        if new not in old:  # Another judge may have been quicker.
            replace_file(target.resolve(), [old.rstrip(), b"\n\n", new])
        staged.unlink()


def revise(
    workspace: Workspace, problem_id: str, files: dict[str, str], outdated: Sequence[Path]
) -> Path | None:
    """Write files into a problem's folder, and move the `outdated` ones out of it. All, or nothing.

    Only problem.yaml is overwritten. Returns the new folder in .judge/ that has the old files.
    """
    workspace.require_writable()
    folder, spec = workspace.folder("problems", problem_id), workspace.spec_path(problem_id)
    with staging_folder(workspace.root) as stage, writing_to(folder):
        for name in files.keys() - {spec.name}:
            replace_file(stage / "new" / name, [files[name].encode()])
        with locked(workspace.root), signals_held(), contextlib.ExitStack() as undo:
            old = {path.name: path for path in outdated}
            if spec.name in files:  # A copy is moved, so that the problem never lacks its spec.
                old[spec.name] = shutil.copyfile(spec, stage / spec.name)
            kept = _free_backup_folder(workspace, problem_id) if old else None
            for name, path in old.items():
                assert kept
                _move(path, kept / name, undo)
            _move_files(stage / "new", folder, undo)
            if spec.name in files:
                replace_file(spec.resolve(), [files[spec.name].encode()])
            undo.pop_all()
    workspace.forget(problem_id)
    return kept


def _free_backup_folder(workspace: Workspace, problem_id: str) -> Path:
    parent = workspace.open_state_folder() / "replaced" / problem_id
    return next(p for n in itertools.count(1) if not os.path.lexists(p := parent / str(n)))


def _dumped(spec: dict[str, Any]) -> str:
    return yaml.dump(spec, None, _Dumper, allow_unicode=True, sort_keys=False)


def _check_free(workspace: Workspace, problem_id: str) -> None:
    taken = workspace.folder("problems", problem_id)
    if os.path.lexists(taken) and folded(taken.name) == folded(problem_id):
        raise BadFile(shown(taken), "exists already, and was left as it is; choose another id")


def _write(stage: Path, problem_id: str, draft: Draft) -> None:
    spec = _dumped({"format": 1, **draft.spec})
    folders = {
        "problems": draft.problem_files | {"problem.yaml": spec.encode()},
        "solutions": draft.solution_files | provided_file(draft.solution_files),
    }
    for kind, files in folders.items():
        for name, content in files.items():
            relative = PurePosixPath(name)
            if relative.is_absolute() or ".." in relative.parts or "\0" in name:
                raise JudgeError(f"the file name {name!r} would leave the problem's folder")
            path = stage / kind / problem_id / relative
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, Path):
                shutil.copyfile(content, path)
            else:
                path.write_bytes(content)


def _check_and_count_cases(staged: Workspace, problem_id: str) -> int:
    """Return the staged problem's number of cases. Raises JudgeError if it cannot be read."""
    try:
        staged.problem(problem_id)
        return len(read_cases(staged.folder("problems", problem_id) / "cases"))
    except BadFile as error:
        cause = str(error).replace(shown(staged.root) + os.sep, "")
        raise JudgeError(
            f"nothing was written, as the problem would be unusable: {cause}"
        ) from None


def _move_in(stage: Path, workspace: Workspace, problem_id: str) -> None:
    """Move the staged files into the workspace, the problem's folder last. Undo it on failure."""
    solutions, target = stage / "solutions" / problem_id, workspace.folder("solutions", problem_id)
    with contextlib.ExitStack() as undo:
        _share_testlib(stage, workspace, problem_id, undo)
        _move_files(solutions, target, undo)
        _move(stage / "problems" / problem_id, workspace.root / "problems" / problem_id, undo)
        undo.pop_all()


def _move_files(folder: Path, target: Path, undo: contextlib.ExitStack) -> None:
    for file in sorted(path for path in folder.rglob("*") if path.is_file()):
        place = target / file.relative_to(folder)
        if not os.path.lexists(place):
            _move(file, place, undo)
        elif not place.is_file() or place.read_bytes() != file.read_bytes():
            raise BadFile(shown(place), "exists already, and was left as it is")


def _share_testlib(
    stage: Path, workspace: Workspace, problem_id: str, undo: contextlib.ExitStack
) -> None:
    """Make the staged testlib.h the workspace's one copy, unless that is another version."""
    own, shared = stage / "problems" / problem_id / "testlib.h", workspace.root / SHARED_TESTLIB
    if not own.is_file() or (shared.exists() and shared.read_bytes() != own.read_bytes()):
        return
    for file, place in ((own, shared), (own.parent / TESTLIB_LICENCE, shared.parent / "LICENSE")):
        if file.exists() and not os.path.lexists(place):
            _move(file, place, undo)
        file.unlink(missing_ok=True)


def _move(source: Path, target: Path, undo: contextlib.ExitStack) -> None:
    for folder in reversed([parent for parent in target.parents if not parent.exists()]):
        folder.mkdir()
        undo.callback(folder.rmdir)
    source.rename(target)
    undo.callback(target.rename, source)
