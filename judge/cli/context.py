"""What every command starts from: the workspace, its languages and an engine."""

import contextlib
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from judge.cli.output import notify
from judge.execution.pool import usable_cores
from judge.judging.problem_judge import ProblemJudge
from judge.judging.runtime import Runtime
from judge.languages.registry import LanguageRegistry
from judge.model.errors import BadFile
from judge.model.problem import Problem
from judge.workspace.layout import Workspace, bundled_root, find_root
from judge.workspace.mistakes import Mistake, read_mistakes


class Context:
    def __init__(self, root: Path | None) -> None:
        """With no root, the problems are the bundled ones."""
        self._root = root
        self.registry = LanguageRegistry(root)
        self.workspace = Workspace(root or bundled_root(), self.registry.allowances, root is None)

    @classmethod
    def enter(cls, folder: str | None) -> "Context":
        """`folder` is what -C names, and becomes the current one."""
        if folder is None:
            return cls(find_root(Path.cwd()))
        if not os.path.isdir(folder):
            raise BadFile(folder, "there is no such folder")
        os.chdir(folder)
        return cls(Path.cwd())

    def reloaded(self) -> "Context":
        return Context(self._root)

    @contextlib.contextmanager
    def runtime(
        self, jobs: int | None = None, private: Sequence[Path] | None = None
    ) -> Iterator[Runtime]:
        """With `private`, solutions are confined, and see neither that nor the workspace."""
        hidden = None if private is None else [*private, self.workspace.root]
        with Runtime(self.registry, jobs or usable_cores(), hidden) as runtime:
            yield runtime
        if runtime.builder.cache.trouble:
            notify(f"{runtime.builder.cache.trouble}; builds are not kept")

    def mistakes(self, problem: Problem) -> list[Mistake]:
        """A fault in them costs the diagnosis, never the verdict."""
        try:
            return read_mistakes(self.workspace.folder("problems", problem.id), problem.reference)
        except BadFile as error:
            notify(f"no mistake can be named: {error}")
            return []

    def problem_judge(self, runtime: Runtime, problem_id: str) -> ProblemJudge:
        return ProblemJudge(
            runtime, self.workspace.problem(problem_id), self.workspace.cases(problem_id)
        )
