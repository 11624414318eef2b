"""Recognises which format a folder or an archive is in."""

import contextlib
import os
import posixpath
from collections.abc import Iterator
from pathlib import Path

from judge.importers.folders import kattis, testcase_ac
from judge.importers.folders.archives import is_archive, unpacked
from judge.importers.folders.file_tree import FileTree, read_tree
from judge.importers.folders.plain_cases import draft_from_cases
from judge.importers.folders.readme_folder import with_readme
from judge.importers.memory import with_measurable_memory
from judge.languages.registry import LanguageRegistry
from judge.model import bounds
from judge.workspace.drafts import Draft
from judge.workspace.names import listed, natural_key, readable, shown

__all__ = ["draft_from_folder", "is_archive"]


@contextlib.contextmanager
def draft_from_folder(path: Path, registry: LanguageRegistry) -> Iterator[Draft]:
    """The draft's files last as long as the context."""
    path, label = Path(os.path.abspath(path)), shown(path)
    with contextlib.nullcontext(path) if path.is_dir() else unpacked(path, label) as folder:
        draft = _draft(read_tree(folder, label), path, registry.extensions)
        # Links can make a small source large.
        size = sum(f.stat().st_size for f in draft.problem_files.values() if isinstance(f, Path))
        bounds.check_size(label, size, bounds.IMPORT_BYTES, "an import")
        yield with_measurable_memory(draft)


def _draft(tree: FileTree, path: Path, extensions: set[str]) -> Draft:
    own_name = path.name if path.is_dir() else path.stem
    names = [readable(name) for name in (own_name, path.parent.name)]
    packages, stress_folders = kattis.folders_in(tree), testcase_ac.folders_in(tree)
    if (folder := _only_problem(tree, packages | stress_folders)) is None:
        return _plain_draft(tree, names)
    name = posixpath.basename(folder) or names[0]
    if folder in packages:
        return kattis.draft_from_package(tree.subtree(folder), name, extensions)
    testlib = testcase_ac.find_testlib(tree, folder, path)
    return testcase_ac.draft_from_problem(tree.subtree(folder), name, extensions, testlib)


def _only_problem(tree: FileTree, folders: set[str]) -> str | None:
    if "" in folders:
        return ""
    if len(folders) > 1:
        names = listed(sorted(folders, key=natural_key))
        raise tree.error("", f"holds {len(folders):,} problems ({names}); import each one's folder")
    return next(iter(folders), None)


def _plain_draft(tree: FileTree, names: list[str]) -> Draft:
    if draft := with_readme(tree, draft_from_cases(tree, names)):
        return draft
    tree.require_whole()
    wanted = "cases (NAME.in with NAME.out), Kattis package or testcase.ac problem"
    raise tree.error("", f"holds no {wanted}")
