"""The worker pool and the builder that one command judges with."""

import functools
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
from judge.model.errors import CompileError, MissingLanguage, NoSandbox
from judge.model.problem import Problem, Source
from judge.workspace.files.cache import Cache, default_folder
from judge.workspace.layout import bundled_root


class Runtime:
    """Owns the worker pool and the builder for one command.

    If `private` is given, solutions run in the sandbox and cannot see those folders. Raises
    NoSandbox if this machine has none. A library's programs are confined wherever they can be,
    and never see the `workspace`.
    """

    def __init__(
        self,
        registry: LanguageRegistry,
        jobs: int,
        private: Iterable[Path] | None = None,
        workspace: Path | None = None,
    ) -> None:
        self.registry = registry
        self.builder = Builder(registry, Cache(default_folder()))
        self.controls = Controls(self.builder)
        if private is not None:
            from judge.execution.sandbox import find_bubblewrap

            find_bubblewrap()  # It raises NoSandbox before the pool makes its folder.
        self.pool = Pool(jobs)
        own = self.builder.cache.folder, self.pool.folder, bundled_root(), workspace
        self._hidden = tuple(os.path.abspath(each) for each in (*(private or ()), *own) if each)
        self.sandbox = None if private is None else Sandbox(self._hidden)

    @functools.cached_property
    def library_sandbox(self) -> Sandbox | None:
        """The sandbox for a library's programs, or None if this machine has none."""
        from judge.execution.sandbox import find_bubblewrap

        try:
            find_bubblewrap()
        except NoSandbox:
            return None
        return Sandbox(self._hidden, is_for_library=True)

    def build_solution(
        self, worker: Worker, source: Source, problem: Problem, variant: Language | None = None
    ) -> Program:
        """Build a solution, in the sandbox if one was asked for or a library supplied it."""
        sandbox = self.sandbox or (self.library_sandbox if source.author else None)
        try:
            return self.builder.build(
                worker, source, problem.function, sandbox=sandbox, variant=variant
            )
        except CompileError as error:
            self.controls.check_compiler(worker, source, str(error), sandbox)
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
