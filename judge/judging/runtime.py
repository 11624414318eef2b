"""What judging needs of the machine: workers to run on, and a builder."""

import os
from collections.abc import Iterable
from pathlib import Path
from types import TracebackType

from judge.execution.command import Sandbox
from judge.execution.pool import Pool
from judge.execution.worker import Worker
from judge.judging.controls import Controls
from judge.languages.builder import Builder
from judge.languages.cache import Cache, default_folder
from judge.languages.program import Program
from judge.languages.registry import LanguageRegistry
from judge.model.errors import CompileError
from judge.model.problem import Problem, Source
from judge.workspace.layout import bundled_root


class Runtime:
    def __init__(
        self, registry: LanguageRegistry, jobs: int, private: Iterable[Path] | None = None
    ) -> None:
        """With `private`, solutions are confined and never see those folders. Raises NoSandbox."""
        self.registry = registry
        self.builder = Builder(registry, Cache(default_folder()))
        self.controls = Controls(self.builder)
        if private is not None:
            from judge.execution.sandbox import wrapper

            wrapper()
        self.pool = Pool(jobs)
        self._sandbox = None
        if private is not None:
            own = (self.builder.cache.folder, Path(self.pool.folder), bundled_root())
            self._sandbox = Sandbox(tuple(os.path.abspath(each) for each in (*private, *own)))

    def build_solution(self, worker: Worker, source: Source, problem: Problem) -> Program:
        """A problem's own programs are trusted, and so do not come this way."""
        try:
            return self.builder.build(worker, source, problem.function, sandbox=self._sandbox)
        except CompileError as error:
            # A message about the function comes from reading the source, not from a compiler.
            if not (problem.function and f"`{problem.function.name}`" in str(error)):
                self.controls.check_compiler(worker, source, str(error), self._sandbox)
            raise

    def __enter__(self) -> "Runtime":
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self.pool.close()
        if error is None:
            self.builder.make_missing_headers()
