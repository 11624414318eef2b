"""The whole job of `judge grade`: find the files, open a backend and grade them on it."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from judge.classroom.backend import Backend, LocalBackend
from judge.classroom.grader import Grader, Settings
from judge.classroom.job import ProblemData
from judge.classroom.roster import Roster
from judge.languages.cache import Cache, default_folder
from judge.model.errors import JudgeError, NoSandbox
from judge.model.scoreboard import Scoreboard
from judge.practice.context import Context
from judge.workspace.matching import PathMatcher


class Classroom:
    """A folder per person, with the problems to grade: those named, else all handed in."""

    def __init__(
        self, folder: Path, context: Context, names: Sequence[str], settings: Settings
    ) -> None:
        self._folder, self._context, self._settings = folder, context, settings
        workspace = context.workspace
        matcher = PathMatcher(workspace.readable_specs())
        self._roster = Roster(folder, matcher, settings.registry.extensions)
        handed_in = {entry.problem for entry in self._roster.entries}
        ids = [*map(workspace.resolve, names)] or [i for i in workspace.ids() if i in handed_in]
        self._problems = {i: ProblemData(workspace.problem(i), workspace.cases(i)) for i in ids}
        self.files = [e.name for e in self._roster.entries if e.problem in self._problems]
        state = default_folder() if workspace.is_bundled else workspace.open_state_folder()
        self.cache = Cache(state / "grades")

    def grade(self, backend: Backend, on_file: Callable[[], None]) -> Scoreboard:
        grader = Grader(backend, self._settings, self.cache, on_file)
        return grader.grade(self._roster, self._problems)

    @contextlib.contextmanager
    def local_backend(self, jobs: int | None) -> Iterator[Backend]:
        """Open this machine as the backend, with the class's files hidden from solutions."""
        linked = {entry.folder for entry in self._roster.entries if entry.folder.is_symlink()}
        private = [self._folder, *linked] if self._settings.is_confined else None
        try:
            with (
                self._context.runtime(jobs, private) as runtime,
                contextlib.closing(LocalBackend(runtime)) as backend,
            ):
                yield backend
        except NoSandbox as error:
            raise JudgeError(
                f"{error}, so other people's code cannot be confined; "
                "to run it with your own rights, add --no-sandbox"
            ) from None

    def cluster_backend(
        self, address: str, notify: Callable[[str], None]
    ) -> contextlib.AbstractContextManager[Backend]:
        """Connect to the Dask scheduler at `address`."""
        try:
            from judge.classroom.cluster import Cluster
        except ImportError:
            raise JudgeError(
                "--cluster needs Dask; install it from the checkout with: pip install '.[cluster]'"
            ) from None
        registry, is_confined = self._settings.registry, self._settings.is_confined
        programs = [each.main for data in self._problems.values() for each in data.programs]
        languages = {each.id for each in map(registry.for_file, self.files + programs) if each}
        return contextlib.closing(Cluster(address, registry, languages, is_confined, notify))
