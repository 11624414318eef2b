"""Judges a roster on a backend, caching each result so that an interrupted run can resume."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from judge.classroom.backend import Backend
from judge.classroom.job import Job, unjudged
from judge.classroom.roster import Entry, Roster
from judge.judging.options import Options
from judge.judging.result_cache import ProblemData, ResultCache
from judge.languages.registry import LanguageRegistry
from judge.model.errors import BadFile
from judge.model.result import Verdict
from judge.model.scoreboard import LOCAL, GradedSubmission, Judged, Row, Scoreboard, SkippedFile
from judge.practice.submissions import is_unedited
from judge.workspace.files.cache import Cache
from judge.workspace.files.names import natural_key
from judge.workspace.sources import read_source

_POLL_SECONDS = 1.0


class Settings(Struct, frozen=True):
    """The choices that hold for every file of a class."""

    registry: LanguageRegistry
    options: Options
    is_confined: bool
    may_reuse: bool
    cluster: str | None  # a Dask scheduler's address
    jobs: int | None  # the number of local workers, if there is no cluster


class _Task(Struct, frozen=True):
    """A job with its owner and the cache key of its result."""

    person: str
    job: Job
    key: str


class Grader:
    """Judges the files that have no cached result, and calls `on_file` as each file is done."""

    def __init__(
        self, backend: Backend, settings: Settings, cache: Cache, on_file: Callable[[], None]
    ) -> None:
        self._backend, self._settings, self._on_file = backend, settings, on_file
        self._cache = ResultCache(cache, settings.registry, backend.identity)
        self._graded: list[GradedSubmission] = []
        self._starters: list[SkippedFile] = []

    def grade(self, roster: Roster, problems: dict[str, ProblemData]) -> Scoreboard:
        """Return the scoreboard for `problems`. Files for other problems are ignored."""
        self._judge(task for data in problems.values() for task in self._tasks(roster, data))
        return _ranked(roster.people, list(problems), self._graded, roster.skipped + self._starters)

    def _tasks(self, roster: Roster, data: ProblemData) -> Iterator[_Task]:
        digest = data.digest()
        for entry in roster.entries:
            if entry.problem == data.problem.id and (task := self._task(entry, data, digest)):
                yield task

    def _task(self, entry: Entry, data: ProblemData, digest: str) -> _Task | None:
        """Return the task for a file, or record the file and return None if it needs no run."""
        try:
            source = replace(read_source(entry.file, within=entry.folder), path=entry.name)
        except (BadFile, OSError, RecursionError) as error:
            cause = error.cause if isinstance(error, BadFile) else f"cannot be read ({error})"
            refused = unjudged(data.problem, entry.name, Verdict.CE, f"it {cause}", LOCAL)
            self._add(entry.person, refused)
            return None
        if is_unedited(self._settings.registry, source, data.problem.function):
            self._starters.append(SkippedFile(entry.person, entry.name, "it is still the starter"))
            self._on_file()
            return None
        job = Job(data, source, self._settings.options)
        # Not the path as shown, which changes with the current folder.
        path = str(entry.file.relative_to(entry.folder))
        more = digest, entry.person, path, self._settings.is_confined
        key = self._cache.key(data, source, job.options, *more)
        if self._settings.may_reuse and (judged := self._cache.get(key, entry.name)):
            self._add(entry.person, judged)
            return None
        return _Task(entry.person, job, key)

    def _judge(self, tasks: Iterator[_Task]) -> None:
        """Run the tasks, only a few at a time, so that memory does not grow with the class."""
        running: dict[Future[Judged], _Task] = {}
        while True:
            while len(running) <= 2 * self._backend.width and (task := next(tasks, None)):
                running[self._backend.submit(task.job)] = task
            if not running:
                return
            for future in wait(running, _POLL_SECONDS, FIRST_COMPLETED).done:
                if not future.cancelled():
                    self._cache_and_add(running.pop(future), future.result())
            self._backend.poll()
            for future in [each for each in running if each.cancelled()]:
                task = running.pop(future)
                running[self._backend.submit(task.job)] = task

    def _cache_and_add(self, task: _Task, judged: Judged) -> None:
        # A class has many endless loops, which would make resuming as slow as starting again.
        self._cache.put(task.key, judged, task.job.data, task.job.source, keeps_tle=True)
        self._add(task.person, judged)

    def _add(self, person: str, judged: Judged) -> None:
        self._graded.append(GradedSubmission.of(person, judged))
        self._on_file()


def _ranked(
    people: list[str],
    problems: list[str],
    submissions: Iterable[GradedSubmission],
    skipped: list[SkippedFile],
) -> Scoreboard:
    """Pick each person's best file for each problem, and order people by problems solved."""

    def place(graded: GradedSubmission) -> tuple[int, str]:
        return problems.index(graded.brief.problem), graded.person

    rows, others = {person: Row(person, {}) for person in people}, []
    ordered = sorted(submissions, key=lambda each: (place(each), natural_key(each.brief.solution)))
    for _, group in groupby(ordered, key=place):
        best, *worse = sorted(group, key=lambda graded: graded.rank, reverse=True)
        rows[best.person].best[best.brief.problem] = best
        others += worse
    ranked = sorted(rows.values(), key=lambda row: (-row.solved, natural_key(row.person)))
    return Scoreboard(problems, ranked, others, skipped)
