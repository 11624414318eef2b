"""A Dask cluster as a venue. Dask schedules; this only says which workers are fit for a job."""

import contextlib
import logging
import time
import warnings
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple

from distributed import Client, KilledWorker

from judge import __version__
from judge.classroom import remote
from judge.classroom.job import Job, ProblemData, unjudged
from judge.classroom.worker_registry import WorkerRegistry
from judge.languages.registry import Language, LanguageRegistry
from judge.model.errors import JudgeError
from judge.model.result import Verdict
from judge.model.scoreboard import Judged

_CONNECT_SECONDS = 5
_LOOK_SECONDS = 1.0


class _Posting(NamedTuple):
    paper: ProblemData
    future: Any  # Dask's, of the parcel
    makers: set[str]  # the workers that may make it


class Cluster:
    def __init__(
        self,
        address: str,
        registry: LanguageRegistry,
        languages: Collection[str],
        is_confined: bool,
        notify: Callable[[str], None],
    ) -> None:
        """`languages` are those that the jobs will need."""
        self._address, self._registry, self._is_confined = address, registry, is_confined
        self._parcel: _Posting | None = None
        self._needs: dict[Future[Judged], tuple[set[str], set[str]]] = {}  # a worker of each set
        self._last_look = 0.0
        # Dask would print its own account of every lost worker, with tracebacks.
        logging.disable(logging.CRITICAL)
        warnings.simplefilter("ignore")
        with self._reaching("cannot be reached"):
            self._client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        survey = partial(remote.survey, __version__, registry, sorted(languages), is_confined)
        self._crew = WorkerRegistry(self._client, survey, notify)
        self.poll()
        self._toolchains = {language: self._crew.toolchains(language) for language in languages}

    @property
    def width(self) -> int:
        return self._crew.threads

    def identity(self, language: Language) -> object:
        return self._address, self._toolchains[language.id]

    def submit(self, job: Job) -> Future[Judged]:
        sources = (job.source, *job.paper.helpers)
        needed = {each.id for each in map(self._registry.for_source, sources) if each}
        with self._reaching("was lost"):
            # With none fit, any worker will say what it lacks.
            fit = self._crew.await_fit(needed) or self._usable()
            parcel = self._posted(job.paper)
            executor = self._client.get_executor(pure=False, workers=sorted(fit))
            sent = executor.submit(
                remote.RemoteProblem.judge, parcel.future, job.source, job.options
            )
        outcome: Future[Judged] = Future()
        sent.add_done_callback(lambda _: self._settle(job, sent, outcome))
        self._needs[sent] = fit, parcel.makers
        return outcome

    def poll(self) -> None:
        is_recent = time.monotonic() - self._last_look < _LOOK_SECONDS
        if is_recent and not any(sent.cancelled() for sent in self._needs):
            return
        with self._reaching("was lost"):
            self._crew.refresh()
            usable = self._usable()
        self._needs = {sent: needs for sent, needs in self._needs.items() if not sent.done()}
        for sent, needs in self._needs.items():
            if any(map(usable.isdisjoint, needs)):
                sent.cancel()  # It would wait for ever for workers that have gone.
        self._last_look = time.monotonic()

    def close(self) -> None:
        with contextlib.suppress(Exception):  # The results are in, or the run has failed already.
            self._client.close(timeout=_CONNECT_SECONDS)

    def _usable(self) -> set[str]:
        if usable := self._crew.await_fit():
            return usable
        raise JudgeError(f"the cluster at {self._address} has no worker that can judge")

    def _posted(self, paper: ProblemData) -> _Posting:
        """A task rather than scattered data, so that Dask can make it again if a worker dies."""
        known, usable = self._parcel, self._crew.fit_for(())
        if (
            known
            and known.paper is paper
            and known.makers & usable
            and not known.future.cancelled()
        ):
            return known
        contents = paper.packed(), self._registry, self._is_confined
        future = self._client.submit(remote.RemoteProblem, *contents, pure=False, workers=[*usable])
        self._parcel = _Posting(paper, future, usable)
        return self._parcel

    def _settle(self, job: Job, sent: Future[Judged], outcome: Future[Judged]) -> None:
        if sent.cancelled():
            outcome.cancel()
        elif (error := sent.exception()) is None:
            outcome.set_result(sent.result())
        else:
            outcome.set_result(_failure(job, error))

    @contextlib.contextmanager
    def _reaching(self, failure: str) -> Iterator[None]:
        try:
            yield
        except JudgeError:
            raise
        except Exception as error:  # Dask has no error family of its own.
            raise JudgeError(
                f"the scheduler at {self._address} {failure} ({_cause_of(error)}); "
                "check that `dask scheduler` runs there, then run this again"
            ) from None


def _failure(job: Job, error: BaseException) -> Judged:
    if isinstance(error, KilledWorker):
        worker, message = str(error.last_worker.name), "several workers died while they had it"
    else:
        advice = "the scheduler and every worker need the same practice-judge and Python"
        worker, message = "", f"the cluster failed ({_cause_of(error)}); {advice}"
    return Judged(unjudged(job.paper.problem, job.source.path, Verdict.JE, message), worker)


def _cause_of(error: BaseException) -> str:
    return " ".join(str(error).split())[:200] or type(error).__name__
