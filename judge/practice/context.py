"""What every job starts from: the workspace, its languages, and a way to keep the user posted."""

import contextlib
import functools
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from msgspec.structs import replace

from judge.languages.registry import LanguageRegistry
from judge.model.errors import BadFile, JudgeError
from judge.model.problem import Case, Problem
from judge.practice.libraries import Libraries, library_site
from judge.workspace.contributed import read_program
from judge.workspace.layout import Workspace, bundled_root
from judge.workspace.mistakes import Mistake, read_mistakes

if TYPE_CHECKING:  # `list` and `show` run nothing, so they need not wait for these.
    from judge.judging.problem_judge import ProblemJudge
    from judge.judging.runtime import Runtime


class Counter(Protocol):
    def advance(self, *_: object) -> None: ...


class Context:
    """A workspace with its languages. With no root, the problems are the bundled ones.

    `notify` shows a remark, and `progress(total, unit)` opens a progress bar. `open_libraries`
    is given if the workspace has any.
    """

    def __init__(
        self,
        root: Path | None,
        notify: Callable[[str], None],
        progress: Callable[[int | None, str], contextlib.AbstractContextManager[Counter]],
        open_libraries: Callable[["Context"], Libraries] | None = None,
    ) -> None:
        self._root, self.notify, self.progress = root, notify, progress
        self._open_libraries = open_libraries
        self.registry = LanguageRegistry(root)
        self.workspace = Workspace(root or bundled_root(), self.registry.allowances, root is None)

    def reloaded(self) -> "Context":
        return Context(self._root, self.notify, self.progress, self._open_libraries)

    @functools.cached_property
    def libraries(self) -> Libraries | None:
        return self._open_libraries(self) if self._open_libraries else None

    @contextlib.contextmanager
    def runtime(
        self, jobs: int | None = None, private: Sequence[Path] | None = None
    ) -> Iterator["Runtime"]:
        """Open a runtime. With `private`, solutions see neither those paths nor the workspace."""
        from judge.execution.pool import usable_cores
        from judge.judging.runtime import Runtime

        with Runtime(
            self.registry, jobs or usable_cores(), private, self.workspace.root
        ) as runtime:
            yield runtime
        if trouble := runtime.builder.cache.trouble:
            self.notify(f"{trouble}; builds are not kept")

    def resolve(self, name: str) -> str:
        """Return the id of the problem with this id, alias or title. A library may supply it."""
        try:
            problem_id = self.workspace.resolve(name)
        except JudgeError:
            if self.libraries and (imported := self.libraries.import_named(name)):
                return imported
            raise
        with contextlib.suppress(BadFile):  # Whoever uses the problem reports a broken spec.
            if library_site(self.workspace.spec(problem_id)) and self.libraries:
                self.libraries.complete(problem_id)
        return problem_id

    def problem(self, name: str, reference: str | None = None) -> Problem:
        """Return the problem with this id, alias or title. `reference` replaces its own."""
        problem = self.workspace.problem(self.resolve(name))
        return replace(problem, reference=read_program(Path(reference))) if reference else problem

    def problem_judge(self, runtime: "Runtime", name: str) -> "ProblemJudge":
        from judge.judging.problem_judge import ProblemJudge

        problem = self.problem(name)
        return ProblemJudge(runtime, problem, self.cases(runtime, problem.id))

    def cases(self, runtime: "Runtime", problem_id: str) -> list[Case]:
        """Return all of a problem's cases: its files, those made from recipes, then the user's."""
        cases = self.workspace.cases(problem_id)
        if recipes := self.workspace.recipes(problem_id):
            from judge.judging.recipe_cases import make_cases

            cases += make_cases(runtime, self.workspace.problem(problem_id), recipes)
        return sorted(cases, key=lambda case: case.is_added)

    def mistakes(self, problem: Problem) -> list[Mistake]:
        """Return the known mistakes. A bad mistakes.yaml gives a notice, and none."""
        try:
            return read_mistakes(self.workspace.folder("problems", problem.id), problem.reference)
        except BadFile as error:
            self.notify(f"no mistake can be named: {error}")
            return []
