"""What every job starts from: the workspace, its languages, and a way to keep the user posted."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from msgspec.structs import replace

from judge.languages.registry import LanguageRegistry
from judge.model.errors import BadFile, JudgeError
from judge.model.problem import Case, Problem
from judge.workspace.layout import CREDITS_FILE, Workspace, bundled_root
from judge.workspace.mistakes import Mistake, read_mistakes
from judge.workspace.sources import read_source

if TYPE_CHECKING:  # `list` and `show` run nothing, so they need not wait for these.
    from judge.judging.problem_judge import ProblemJudge
    from judge.judging.runtime import Runtime


class Counter(Protocol):
    def advance(self, *_: object) -> None: ...


# Imports a Baekjoon problem by its number, or completes the one with the given id. It returns
# whether the library has that number. Importers lie above this layer, so the caller supplies it.
Library = Callable[["Context", str, str | None], bool]


class Context:
    """A workspace with its languages. With no root, the problems are the bundled ones.

    `notify` shows a remark, and `progress(total, unit)` opens a progress bar.
    """

    def __init__(
        self,
        root: Path | None,
        notify: Callable[[str], None],
        progress: Callable[[int | None, str], contextlib.AbstractContextManager[Counter]],
        library: Library | None = None,
    ) -> None:
        self._root, self.notify, self.progress = root, notify, progress
        self.library = library
        self.registry = LanguageRegistry(root)
        self.workspace = Workspace(root or bundled_root(), self.registry.allowances, root is None)

    def reloaded(self) -> "Context":
        return Context(self._root, self.notify, self.progress, self.library)

    @contextlib.contextmanager
    def runtime(
        self, jobs: int | None = None, private: Sequence[Path] | None = None
    ) -> Iterator["Runtime"]:
        """Open a runtime. With `private`, solutions see neither those paths nor the workspace."""
        from judge.execution.pool import usable_cores
        from judge.judging.runtime import Runtime

        hidden = None if private is None else [*private, self.workspace.root]
        with Runtime(self.registry, jobs or usable_cores(), hidden) as runtime:
            yield runtime
        if trouble := runtime.builder.cache.trouble:
            self.notify(f"{trouble}; builds are not kept")

    def resolve(self, name: str) -> str:
        """Return the id of the problem with this id, alias or title. The library may supply it."""
        try:
            return self.complete_from_library(self.workspace.resolve(name))
        except JudgeError:
            is_new = name.isdigit() and name not in self.known_numbers()
            if self.library and is_new and self.library(self, name, None):
                return name
            raise

    def known_numbers(self) -> set[str]:
        names = (name for s in self.workspace.readable_specs() for name in (s.id, *s.aliases))
        return set(filter(str.isdigit, names))

    def complete_from_library(self, problem_id: str) -> str:
        """Copy the library's programs into a Baekjoon problem that lacks them. Returns the id."""
        if (
            self.library
            and not (self.workspace.folder("problems", problem_id) / CREDITS_FILE).exists()
        ):
            spec = self.workspace.spec(problem_id)
            number = next(filter(str.isdigit, (*spec.aliases, spec.id)), None)
            try:
                if number and spec.site == "baekjoon":
                    self.library(self, number, problem_id)
            except JudgeError as error:  # The problem is of use without them.
                self.notify(f"{problem_id} got nothing from the library: {error}")
        return problem_id

    def problem(self, name: str, reference: str | None = None) -> Problem:
        """Return the problem with this id, alias or title. `reference` replaces its own."""
        problem = self.workspace.problem(self.resolve(name))
        return replace(problem, reference=read_source(Path(reference))) if reference else problem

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
