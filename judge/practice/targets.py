"""Turns the paths and names on a command line into solutions of problems."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.model.errors import BadFile, JudgeError
from judge.model.problem import Source
from judge.model.result import Expectation, Submission
from judge.practice.context import Context
from judge.practice.libraries import collection_to_add
from judge.practice.submissions import discover, site_of_call, submission_at
from judge.workspace.cases import case_files
from judge.workspace.files.names import entries, folded, listed, shown
from judge.workspace.layout import Workspace, expectation_of
from judge.workspace.matching import PathMatcher
from judge.workspace.sources import files_below, read_source

_MOST_CHOICES = 40


class Target(Struct, frozen=True):
    """A solution to judge, and the problem that it is for."""

    problem_id: str | None  # None where the cases are given without a problem
    submission: Submission
    is_named: bool  # by the user, rather than discovered


class TargetFinder:
    """Finds the solutions that a command line names, and the problem of each."""

    def __init__(
        self,
        context: Context,
        problem: str | None,
        language: str | None,
        with_failing: bool = False,
        has_own_cases: bool = False,
    ) -> None:
        """With `has_own_cases`, a word in a file's name does not bring in a problem's rules."""
        self._has_own_cases = has_own_cases
        self._workspace, self._registry = context.workspace, context.registry
        self._context = context
        self.problem_id = context.resolve(problem) if problem else None
        self._language = self._registry.named(language).id if language else None
        self._with_failing, self._notify = with_failing, context.notify

    def find(self, names: Sequence[str], needs_problem: bool = True) -> list[Target]:
        if not names:
            if self.problem_id:
                return self._discover(self.problem_id, is_named=True)
            return [target for each in self._workspace.ids() for target in self._discover(each)]
        targets = []
        for name in names:
            path = _existing(name)
            if path and not path.is_dir():
                targets.append(self.named_file(str(path), needs_problem))
            elif path and (found := self._below(path, needs_problem)):
                targets += found
            elif not path and (os.sep in name or Path(name).suffix in self._registry.extensions):
                raise BadFile(name, "there is no such file")
            else:
                problem_id = self._context.resolve(path.name if path else name)
                targets += self._discover(problem_id, is_named=True)
        return targets

    def named_file(self, name: str, needs_problem: bool = True) -> Target:
        path = _existing(name)
        if path is None and name in self._workspace.ids():
            raise JudgeError(
                f"{name} is a problem; name your solution's file, such as "
                f"solutions/{name}/mine.py. For a written hint: judge show {name} --hint"
            )
        if path is None:
            raise BadFile(name, "there is no such file")
        submission = submission_at(path, self._language)
        self._registry.language_of(submission.source)
        return self._target(name, path, submission, needs_problem, is_named=True)

    def _target(
        self, name: str, path: Path, submission: Submission, needs_problem: bool, is_named: bool
    ) -> Target:
        """Find a file's one problem. With `needs_problem`, any other count is an error."""
        source, candidates = submission.source, self._candidates(path, submission.source)
        if len(candidates) != 1:
            if needs_problem:
                raise JudgeError(self._why_unclear(name, source, candidates))
            return Target(None, submission, is_named)
        try:
            problem_id = self.problem_id or self._context.resolve(*candidates)
        except JudgeError as error:
            if needs_problem:
                raise
            self._notify(str(error))
            return Target(None, submission, is_named)
        return Target(problem_id, submission, is_named)

    def _why_unclear(self, name: str, source: Source, candidates: dict[str, str]) -> str:
        if any(candidates.values()):
            rows = [f"  {each}  {title}".rstrip() for each, title in candidates.items()]
            rows[_MOST_CHOICES:] = ["  …"] if rows[_MOST_CHOICES:] else []
            return "\n".join([f"{name} fits several problems; choose with -p or PROBLEM=", *rows])
        found = "several problems" if candidates else "no problem"
        choices = listed([*(candidates or self._workspace.ids())], 12)
        cause = f"the path {name} names {found}; choose with -p or PROBLEM= ({choices})"
        cause = cause.removesuffix(" ()")
        site = "" if candidates else site_of_call(self._registry, source)
        if url := collection_to_add(self._context.libraries, site):
            cause += f"\nA library may know it: judge import {url}"
        return cause

    def _candidates(self, path: Path, source: Source) -> dict[str, str]:
        """Return the names of the problems that a file may be for, with a library's titles."""
        if self.problem_id:
            return {self.problem_id: ""}
        # The workspace's own name says nothing about a file inside it.
        path, root = Path(os.path.abspath(path)), self._workspace.root
        if self._has_own_cases and not path.is_relative_to(root / "solutions"):
            return {}
        path = path.relative_to(root) if path.is_relative_to(root) else path
        if not self._matcher.folder_of(path) and self._context.libraries:
            return self._context.libraries.candidates(path, source)
        return dict.fromkeys(self._matcher.candidates(path), "")

    @cached_property
    def _matcher(self) -> PathMatcher:
        return PathMatcher(self._workspace.readable_specs())

    def _discover(self, problem_id: str, is_named: bool = False) -> list[Target]:
        """Return a problem's solutions. Those in problems/ need --all, and the problem named."""
        with_own = self._with_failing and is_named
        found = discover(self._context, problem_id, self._with_failing, with_own)
        return [Target(problem_id, self._in_language(each), False) for each in found]

    def _in_language(self, submission: Submission) -> Submission:
        """Apply --lang to a discovered file, if that language has its extension."""
        extensions = self._registry.named(self._language).extensions if self._language else ()
        if not submission.source.main.lower().endswith(extensions):
            return submission
        return replace(submission, source=replace(submission.source, language=self._language))

    def _below(self, folder: Path, needs_problem: bool) -> list[Target]:
        if folder.absolute().is_relative_to(self._workspace.root / "problems"):
            return []
        is_failing_folder = expectation_of(folder / "any") is not Expectation.AC
        targets = []
        for path in files_below(folder):
            wanted = (
                self._with_failing or is_failing_folder or expectation_of(path) is Expectation.AC
            )
            if not wanted or path.suffix.lower() not in self._registry.extensions:
                continue
            submission = self._in_language(submission_at(path))
            target = self._target(shown(path), path, submission, False, is_named=False)
            if target.problem_id or not needs_problem:
                targets.append(target)
            else:
                self._notify(f"{shown(path)} was left out, as its path names no single problem")
        return targets


def confine(target: Target, workspace: Workspace, private: Sequence[Path]) -> Target:
    """Read a solution again for the sandbox, so that no #include or import brings an answer in."""
    source = target.submission.source
    path = Path(source.path).resolve()
    kept_out = [
        *private,
        *(workspace.root / kind for kind in ("problems", "testcases", "solutions")),
    ]
    if target.problem_id and (reference := workspace.problem(target.problem_id).reference):
        kept_out.append(Path(reference.path))
    folder = path if path.is_dir() else path.parent
    around = [each for each in kept_out if path.is_relative_to(each.resolve())]
    # Of a folder that holds the solution itself, only the cases can be kept out.
    cases = [Path(file) for each in around if each in private for _, _, file in case_files(each)]
    kept_out = [*(each for each in kept_out if each not in around), *cases]
    fenced = read_source(path, source.language, folder, kept_out)
    submission = replace(target.submission, source=replace(fenced, path=source.path))
    return replace(target, submission=submission)


def _existing(name: str) -> Path | None:
    """Find a path, even one that is saved with decomposed letters or unusual spaces."""
    if os.path.exists(name):
        return Path(name)
    path = Path()
    for part in Path(name).parts:
        if not os.path.exists(path / part):
            alike = [each.name for each in entries(path) if folded(each.name) == folded(part)]
            if len(alike) != 1:
                return None
            [part] = alike
        path /= part
    return path
