"""What every job starts from: the workspace, its languages, and a way to keep the user posted."""

import contextlib
import copy
import functools
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from msgspec.structs import replace

from judge.languages.registry import LanguageRegistry
from judge.model.errors import BadFile, JudgeError
from judge.model.problem import Case, Lesson, Problem
from judge.practice.libraries import Libraries, library_site
from judge.workspace.cases import read_cases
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
    is given if the workspace has any. Jobs get problems and cases through this class, which leaves
    out what an open exam hides.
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

    @functools.cached_property
    def exam_problems(self) -> frozenset[str]:
        """The ids of the open exam's problems."""
        if self.workspace.is_bundled or not self.workspace.exam_file.exists():
            return frozenset()
        from judge.workspace.exam_records import ExamRecords

        try:
            exam = ExamRecords(self.workspace).open_exam()
        except BadFile as error:  # It must cost no verdict.
            self.notify(str(error))
            return frozenset()
        return frozenset(each.id for each in exam.problems) if exam else frozenset()

    def outside_exam(self) -> "Context":
        """Return a context that hides nothing, for scoring."""
        context = copy.copy(self)
        context.exam_problems = frozenset()
        return context

    def refuse_in_exam(self, problem_id: str | None, what: str) -> None:
        if problem_id in self.exam_problems:
            raise JudgeError(
                f"{problem_id} is in your exam, so {what} must wait until: judge exam finish"
            )

    def visible(self, problem: Problem) -> Problem:
        """Return the problem, or in its exam, only what judging given answers needs."""
        if problem.id not in self.exam_problems:
            return problem
        programs = replace(problem, reference=None, contributed=(), explainer=None, generators=())
        return replace(programs, tags=(), lesson=Lesson())

    @contextlib.contextmanager
    def runtime(
        self, jobs: int | None = None, private: Sequence[Path] | None = None
    ) -> Iterator["Runtime"]:
        """Open a runtime. With `private`, solutions see neither those paths nor the workspace."""
        from judge.execution.cores import usable_cores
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
        problem = self.visible(self.workspace.problem(self.resolve(name)))
        return replace(problem, reference=read_program(Path(reference))) if reference else problem

    def problem_judge(self, runtime: "Runtime", name: str) -> "ProblemJudge":
        from judge.judging.problem_judge import ProblemJudge

        problem = self.problem(name)
        return ProblemJudge(runtime, problem, self.cases(runtime, problem.id))

    def cases(self, runtime: "Runtime", problem_id: str) -> list[Case]:
        """Return all of a problem's cases: its files, those made from recipes, then the user's."""
        cases = self.file_cases(problem_id)
        if problem_id not in self.exam_problems and (recipes := self.workspace.recipes(problem_id)):
            from judge.judging.recipe_cases import make_cases

            cases += make_cases(runtime, self.workspace.problem(problem_id), recipes)
        if (spec := self.workspace.spec(problem_id)).groups:
            from judge.judging.scores import group_number

            # A TLE stops a run, and must not keep an earlier group from being scored.
            cases.sort(key=lambda case: (not case.is_sample, group_number(spec, case.name)))
        return sorted(cases, key=lambda case: case.is_added)

    def file_cases(self, problem_id: str) -> list[Case]:
        """Return the cases that are kept as files. In an exam: the samples, and the user's own."""
        cases = self.workspace.cases(problem_id)
        if problem_id not in self.exam_problems:
            return cases
        return [replace(case, hint=None) for case in cases if case.is_sample or case.is_added]

    def cases_in(self, folder: str) -> list[Case]:
        """Return the cases of a plain folder, as --cases names one."""
        if not Path(folder).is_dir():
            raise BadFile(folder, "there is no such folder")
        given = Path(folder).resolve()
        for problem_id in self.exam_problems:
            hidden = (self.workspace.folder("problems", problem_id) / "cases").resolve()
            if given.is_relative_to(hidden) or hidden.is_relative_to(given):
                self.refuse_in_exam(problem_id, "its hidden cases")
        return read_cases(Path(folder))

    def mistakes(self, problem: Problem) -> list[Mistake]:
        """Return the known mistakes. A bad mistakes.yaml gives a notice, and none."""
        if problem.id in self.exam_problems:
            return []
        try:
            return read_mistakes(self.workspace.folder("problems", problem.id), problem.reference)
        except BadFile as error:
            self.notify(f"no mistake can be named: {error}")
            return []
