"""Keeps results, so that `run` and `grade` do not judge twice what has not changed."""

import hashlib
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

from judge import __version__
from judge.execution.environment import search_paths
from judge.judging.options import Options, limits_for
from judge.languages.dependencies import are_unchanged
from judge.languages.outside_files import may_read_elsewhere
from judge.languages.registry import Language, LanguageRegistry
from judge.model.problem import Blob, Case, Lesson, Problem, Source
from judge.model.result import Verdict
from judge.model.scoreboard import LOCAL, Judged
from judge.workspace.files.cache import Cache, key_of
from judge.workspace.files.changes import stamp_of
from judge.workspace.files.text import raw_chunks

_NEAR_LIMIT = 0.5


class ProblemData(Struct, frozen=True):
    """A problem with its cases."""

    problem: Problem
    cases: list[Case]

    @property
    def programs(self) -> list[Source]:
        """The problem's own programs that judging will run."""
        problem = self._as_judged()
        programs = (*problem.validators, problem.checker, problem.interactor, problem.reference)
        return [program for program in (*programs, *problem.contributed) if program]

    def digest(self) -> str:
        """Return a key of the problem and its cases, which is the same from any folder."""
        return key_of(_without_paths(astuple(self._as_judged())), self.with_files(_digest).cases)

    def with_files(self, change: Callable[[Blob], Blob]) -> "ProblemData":
        """Return a copy in which each file of each case has been through `change`."""

        def changed(case: Case) -> Case:
            files = {name: each for name, each in asdict(case).items() if isinstance(each, Blob)}
            return replace(case, **{name: change(blob) for name, blob in files.items()})

        return replace(self, cases=list(map(changed, self.cases)))

    def _as_judged(self) -> Problem:
        """Return the problem without the parts that cannot change a result."""
        problem = replace(self.problem, title="", aliases=(), tags=(), lesson=Lesson())
        problem = replace(problem, generators=(), explainer=None)
        problem = replace(problem, input=problem.input and replace(problem.input, path=""))
        lacks_answer = not problem.interactor and not all(case.answer for case in self.cases)
        return problem if lacks_answer else replace(problem, reference=None, contributed=())


class ResultCache:
    """Caches results by a hash of all that they depend on. `identity` tells toolchains apart."""

    def __init__(
        self, cache: Cache, registry: LanguageRegistry, identity: Callable[[Language], object]
    ) -> None:
        self._cache, self._registry, self._identity = cache, registry, identity

    def key(self, data: ProblemData, source: Source, options: Options, *more: object) -> str:
        """`more` must hold the data's digest, which the caller makes once for many solutions."""
        languages = [self._registry.for_source(each) for each in (source, *data.programs)]
        limits = languages[0] and limits_for(self._registry, languages[0], data.problem, options)
        toolchains = [language and self._identity(language) for language in languages]
        folders = {
            name: [(each, stamp_of(each)) for each in path] for name, path in search_paths().items()
        }
        contents = source.files, source.neighbours, folders
        return key_of(__version__, contents, languages, toolchains, limits, options, more)

    def get(self, key: str, path: str) -> Judged | None:
        """Return a kept result, with the solution's path as it is shown now."""
        judged = self._cache.get(key, Judged)
        if not judged or (judged.worker == LOCAL and not are_unchanged(judged.result.build_inputs)):
            return None
        result, old = judged.result, judged.result.solution
        cases = tuple(replace(c, message=c.message.replace(old, path)) for c in result.cases)
        message = result.message.replace(old, path)
        return replace(
            judged,
            result=replace(result, solution=path, message=message, cases=cases, is_reused=True),
        )

    def put(
        self, key: str, judged: Judged, data: ProblemData, source: Source, keeps_tle: bool = False
    ) -> None:
        """Cache a result, unless a second run might differ.

        A TLE may have needed only a little more time, so it is cached only with `keeps_tle`.
        """
        result = judged.result
        # These may come from the machine, which may be fixed by the next run. A compiler that
        # fails does not list the headers that it read.
        is_machines = not result.verdicts.isdisjoint((Verdict.JE, Verdict.CE))
        is_machines |= result.verdict is Verdict.SKIP
        near_ms = _NEAR_LIMIT * 1000 * result.limits.time
        is_by_chance = result.is_flaky or any(
            not keeps_tle if case.verdict is Verdict.TLE else case.cpu_ms > near_ms
            for case in result.cases
        )
        is_tracked = not any(map(may_read_elsewhere, (source, *data.programs)))
        if is_tracked and not (is_machines or is_by_chance):
            self._cache.put(key, judged)


def _without_paths(value: object) -> object:
    """Clear each source's path, which is as shown and so changes with the current folder."""
    if isinstance(value, Source):
        return replace(value, path="")
    return tuple(map(_without_paths, value)) if isinstance(value, tuple) else value


def _digest(blob: Blob) -> Blob:
    digest = hashlib.sha256()
    for chunk in raw_chunks(blob):
        digest.update(chunk)
    return Blob(data=digest.digest())
