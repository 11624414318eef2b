"""The worker pool and the builder that one command judges with."""

import os
from collections.abc import Iterable
from pathlib import Path

from judge.execution.command import Sandbox
from judge.execution.pool import Pool
from judge.execution.worker import Worker
from judge.judging.failures.controls import Controls
from judge.languages.builder import Builder
from judge.languages.program import Program
from judge.languages.registry import Language, LanguageRegistry
from judge.model.errors import CompileError, MissingLanguage
from judge.model.problem import Problem, Source
from judge.workspace.files.cache import Cache, default_folder
from judge.workspace.layout import bundled_root


class Runtime:
    """Owns the worker pool and the builder for one command.

    If `private` is given, solutions run in the sandbox and cannot see those folders. Raises
    NoSandbox if this machine has none.
    """

    def __init__(
        self, registry: LanguageRegistry, jobs: int, private: Iterable[Path] | None = None
    ) -> None:
        self.registry = registry
        self.builder = Builder(registry, Cache(default_folder()))
        self.controls = Controls(self.builder)
        if private is not None:
            from judge.execution.sandbox import find_bubblewrap

            find_bubblewrap()  # It raises NoSandbox before the pool makes its folder.
        self.pool = Pool(jobs)
        self.sandbox = None
        if private is not None:
            own = (self.builder.cache.folder, Path(self.pool.folder), bundled_root())
            self.sandbox = Sandbox(tuple(os.path.abspath(each) for each in (*private, *own)))

    def build_solution(
        self, worker: Worker, source: Source, problem: Problem, variant: Language | None = None
    ) -> Program:
        """Build a solution, in the sandbox if there is one. A problem's own programs skip that."""
        try:
            return self.builder.build(
                worker, source, problem.function, sandbox=self.sandbox, variant=variant
            )
        except CompileError as error:
            self.controls.check_compiler(worker, source, str(error), self.sandbox)
            raise

    def identity(self, language: Language) -> object:
        """Return a value that changes when this language's results must no longer be reused."""
        try:
            return self.builder.toolchain(language)
        except MissingLanguage:
            return None

    def __enter__(self) -> "Runtime":
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        self.pool.close()
        if error is None:
            self.builder.make_missing_headers()
