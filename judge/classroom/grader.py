"""Judges a roster at a venue, keeping each result so that an interrupted run can resume."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from judge import __version__
from judge.classroom.backend import Backend
from judge.classroom.job import Job, ProblemData, unjudged
from judge.classroom.roster import Entry, Roster
from judge.execution.environment import search_paths
from judge.judging.options import Options, limits_for
from judge.languages.cache import Cache, key_of
from judge.languages.dependencies import are_unchanged
from judge.languages.registry import LanguageRegistry
from judge.model.errors import BadFile
from judge.model.result import Verdict
from judge.model.scoreboard import LOCAL, GradedSubmission, Judged, Row, Scoreboard, SkippedFile
from judge.practice.submissions import is_unedited
from judge.workspace.names import natural_key
from judge.workspace.sources import read_source

_LOOK_SECONDS = 1.0


class Rules(Struct, frozen=True):
    registry: LanguageRegistry
    options: Options
    is_confined: bool
    may_reuse: bool


class _Task(Struct, frozen=True):
    person: str
    job: Job
    key: str


class Grader:
    def __init__(
        self, backend: Backend, rules: Rules, kept: Cache, on_file: Callable[[], None]
    ) -> None:
        self._backend, self._rules, self._kept, self._on_file = backend, rules, kept, on_file
        self._marks: list[GradedSubmission] = []
        self._starters: list[SkippedFile] = []

    def grade(self, roster: Roster, papers: dict[str, ProblemData]) -> Scoreboard:
        """Files for problems other than `papers` are passed over."""
        self._judge(task for paper in papers.values() for task in self._tasks(roster, paper))
        return _ranked(roster.people, list(papers), self._marks, roster.leftovers + self._starters)

    def _tasks(self, roster: Roster, paper: ProblemData) -> Iterator[_Task]:
        digest = paper.digest()
        for entry in roster.entries:
            if entry.problem == paper.problem.id and (task := self._task(entry, paper, digest)):
                yield task

    def _task(self, entry: Entry, paper: ProblemData, digest: str) -> _Task | None:
        """None if the file needs no judging."""
        try:
            source = replace(read_source(entry.file, within=entry.folder), path=entry.name)
        except (BadFile, OSError, RecursionError) as error:
            cause = error.cause if isinstance(error, BadFile) else f"cannot be read ({error})"
            result = unjudged(paper.problem, entry.name, Verdict.CE, f"it {cause}")
            self._add(GradedSubmission.of(entry.person, Judged(result, LOCAL)))
            return None
        if is_unedited(self._rules.registry, source, paper.problem.function):
            self._starters.append(SkippedFile(entry.person, entry.name, "it is still the starter"))
            self._on_file()
            return None
        job = Job(paper, source, self._rules.options)
        # Not the path as shown, which changes with the current folder.
        key = key_of(
            digest, entry.person, str(entry.file.relative_to(entry.folder)), self._how(job)
        )
        judged = self._kept.get(key, Judged) if self._rules.may_reuse else None
        if judged and (judged.worker != LOCAL or are_unchanged(judged.result.build_inputs)):
            self._add(
                GradedSubmission.of(entry.person, _renamed(judged, entry.name), is_reused=True)
            )
            return None
        return _Task(entry.person, job, key)

    def _how(self, job: Job) -> object:
        registry, sources = self._rules.registry, (job.source, *job.paper.helpers)
        languages = list(map(registry.for_source, sources))
        limits = languages[0] and limits_for(registry, languages[0], job.paper.problem, job.options)
        toolchains = [language and self._backend.identity(language) for language in languages]
        options = job.options, self._rules.is_confined
        contents = job.source.files, job.source.neighbours, search_paths()
        return __version__, contents, languages, toolchains, limits, options

    def _judge(self, tasks: Iterator[_Task]) -> None:
        """Only a few are under way at once, so that memory does not grow with the class."""
        running: dict[Future[Judged], _Task] = {}
        while True:
            while len(running) <= 2 * self._backend.width and (task := next(tasks, None)):
                running[self._backend.submit(task.job)] = task
            if not running:
                return
            for future in wait(running, _LOOK_SECONDS, FIRST_COMPLETED).done:
                if not future.cancelled():
                    self._keep(running.pop(future), future.result())
            self._backend.poll()
            for future in [each for each in running if each.cancelled()]:
                task = running.pop(future)
                running[self._backend.submit(task.job)] = task

    def _keep(self, task: _Task, judged: Judged) -> None:
        # What the machine lacked or got wrong, it may have or get right the next time.
        if not judged.result.has_fault and judged.result.verdict is not Verdict.SKIP:
            self._kept.put(task.key, judged)
        self._add(GradedSubmission.of(task.person, judged))

    def _add(self, mark: GradedSubmission) -> None:
        self._marks.append(mark)
        self._on_file()


def _renamed(judged: Judged, path: str) -> Judged:
    result = judged.result
    cases = (replace(c, message=c.message.replace(result.solution, path)) for c in result.cases)
    message = result.message.replace(result.solution, path)
    return replace(
        judged, result=replace(result, solution=path, message=message, cases=tuple(cases))
    )


def _ranked(
    people: list[str],
    problems: list[str],
    marks: Iterable[GradedSubmission],
    leftovers: list[SkippedFile],
) -> Scoreboard:
    def place(mark: GradedSubmission) -> tuple[int, str]:
        return problems.index(mark.brief.problem), mark.person

    rows, outdone = {person: Row(person, {}) for person in people}, []
    ordered = sorted(marks, key=lambda mark: (place(mark), natural_key(mark.brief.solution)))
    for _, group in groupby(ordered, key=place):
        best, *others = sorted(group, key=lambda mark: mark.merit, reverse=True)
        rows[best.person].best[best.brief.problem] = best
        outdone += others
    ranked = sorted(rows.values(), key=lambda row: (-row.solved, natural_key(row.person)))
    return Scoreboard(problems, ranked, outdone, leftovers)
