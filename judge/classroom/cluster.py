"""The backend for a Dask cluster."""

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
from judge.classroom.job import Job, pack_cases, unjudged
from judge.classroom.remote import RemoteProblem, probe
from judge.classroom.worker_registry import WorkerRegistry
from judge.judging.result_cache import ProblemData
from judge.languages.registry import Language, LanguageRegistry
from judge.model.errors import JudgeError
from judge.model.result import Verdict
from judge.model.scoreboard import Judged

_CONNECT_SECONDS = 5
_POLL_SECONDS = 1.0


class _Upload(NamedTuple):
    """A problem that has been sent to the cluster."""

    data: ProblemData
    future: Any  # Dask's future of the RemoteProblem
    holders: set[str]  # the workers that may create it


class Cluster:
    """Judges on Dask's workers. Dask schedules; this says which workers can take each job."""

    def __init__(
        self,
        address: str,
        registry: LanguageRegistry,
        languages: Collection[str],
        is_confined: bool,
        notify: Callable[[str], None],
    ) -> None:
        """Connect, and ask each worker which of `languages` it has."""
        self._address, self._registry, self._is_confined = address, registry, is_confined
        self._upload: _Upload | None = None
        # A job can finish only while a worker of each of its two sets is present.
        self._needs: dict[Future[Judged], tuple[set[str], set[str]]] = {}
        self._last_poll = 0.0
        # Dask would print its own account of every lost worker, with tracebacks.
        logging.disable(logging.CRITICAL)
        warnings.simplefilter("ignore")
        with self._explain_errors("cannot be reached"):
            self._client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        ask = partial(probe, __version__, registry, sorted(languages), is_confined)
        self._workers = WorkerRegistry(self._client, ask, notify)
        self.poll()
        self._toolchains = {language: self._workers.toolchains(language) for language in languages}

    @property
    def width(self) -> int:
        return self._workers.threads

    def identity(self, language: Language) -> object:
        return self._address, self._toolchains[language.id]

    def submit(self, job: Job) -> Future[Judged]:
        sources = (job.source, *job.data.programs)
        needed = {each.id for each in map(self._registry.for_source, sources) if each}
        with self._explain_errors("was lost"):
            # If no worker has the languages, any of them will report which is missing.
            able = self._workers.wait_for(needed) or self._usable()
            upload = self._upload_once(job.data)
            executor = self._client.get_executor(pure=False, workers=sorted(able))
            sent = executor.submit(RemoteProblem.judge, upload.future, job.source, job.options)
        outcome: Future[Judged] = Future()
        sent.add_done_callback(lambda _: self._settle(job, sent, outcome))
        self._needs[sent] = able, upload.holders
        return outcome

    def poll(self) -> None:
        is_recent = time.monotonic() - self._last_poll < _POLL_SECONDS
        if is_recent and not any(sent.cancelled() for sent in self._needs):
            return
        with self._explain_errors("was lost"):
            self._workers.refresh()
            usable = self._usable()
        self._needs = {sent: needs for sent, needs in self._needs.items() if not sent.done()}
        for sent, needs in self._needs.items():
            if any(map(usable.isdisjoint, needs)):
                sent.cancel()  # It would wait for ever for workers that have gone.
        self._last_poll = time.monotonic()

    def close(self) -> None:
        with contextlib.suppress(Exception):  # The results are in, or the run has failed already.
            self._client.close(timeout=_CONNECT_SECONDS)

    def _usable(self) -> set[str]:
        if usable := self._workers.wait_for():
            return usable
        raise JudgeError(f"the cluster at {self._address} has no worker that can judge")

    def _upload_once(self, data: ProblemData) -> _Upload:
        """Send a problem once, as a task, so that Dask can run it again if a worker dies."""
        known, usable = self._upload, self._workers.workers_with(())
        if known and known.data is data and known.holders & usable and not known.future.cancelled():
            return known
        contents = pack_cases(data), self._registry, self._is_confined
        future = self._client.submit(RemoteProblem, *contents, pure=False, workers=[*usable])
        self._upload = _Upload(data, future, usable)
        return self._upload

    def _settle(self, job: Job, sent: Future[Judged], outcome: Future[Judged]) -> None:
        """Pass a finished task's result on to `outcome`, turning a failure into JE."""
        if sent.cancelled():
            outcome.cancel()
        elif (error := sent.exception()) is None:
            outcome.set_result(sent.result())
        else:
            outcome.set_result(_failure(job, error))

    @contextlib.contextmanager
    def _explain_errors(self, failure: str) -> Iterator[None]:
        """Turn any error of Dask's into one that names the scheduler."""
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
    return unjudged(job.data.problem, job.source.path, Verdict.JE, message, worker)


def _cause_of(error: BaseException) -> str:
    return " ".join(str(error).split())[:200] or type(error).__name__
