"""Which workers a cluster has, and what each of them can judge."""

import time
from collections.abc import Callable, Collection
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any

from judge.classroom.remote import Capabilities

_PATIENCE_SECONDS = 30
_SURVEY_SECONDS = 10
_POLL_SECONDS = 0.25
_SURVEYS_AT_ONCE = 64


class WorkerRegistry:
    """Workers go by their addresses."""

    def __init__(
        self, client: Any, survey: Callable[[], Capabilities], notify: Callable[[str], None]
    ) -> None:
        self._client, self._survey, self._notify = client, survey, notify
        self._present: dict[str, dict[str, Any]] = {}
        self._asked: dict[str, Future[Capabilities]] = {}
        self._surveys: dict[str, Capabilities] = {}  # also of those that have gone
        self._asking = ThreadPoolExecutor(_SURVEYS_AT_ONCE)

    @property
    def threads(self) -> int:
        return sum(self._present[worker]["nthreads"] for worker in self.fit_for(()))

    def fit_for(self, languages: Collection[str]) -> set[str]:
        return self._ever_fit_for(languages) & self._present.keys()

    def toolchains(self, language: str) -> list[str]:
        return sorted({self._surveys[worker].has[language] for worker in self.fit_for([language])})

    def await_fit(self, languages: Collection[str] = ()) -> set[str]:
        """Waits only while there is hope: a fit worker may be restarting, or none be up yet."""

        def is_hopeful() -> bool:
            is_starting = not languages and (not self._present or self._unanswered())
            return bool(self._ever_fit_for(languages) or is_starting)

        if not self.fit_for(languages) and is_hopeful():
            needed = f" with {' and '.join(sorted(languages))}" if languages else ""
            command = f"dask worker {self._client.scheduler.address}"
            self._notify(f"waiting for a worker{needed}; start one with: {command}")
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while not self.fit_for(languages) and is_hopeful() and time.monotonic() < deadline:
                time.sleep(_POLL_SECONDS)
                self.refresh()
            for gone in self._ever_fit_for(languages) - self._present.keys():
                del self._surveys[gone], self._asked[gone]  # Each is waited for once.
        return self.fit_for(languages)

    def refresh(self) -> None:
        identity = self._client.scheduler.identity
        present = self._client.sync(identity, n_workers=-1, callback_timeout=_PATIENCE_SECONDS)
        before, self._present = self._present, present["workers"]
        for worker in before.keys() - self._present.keys():
            self._notify(f"the worker {before[worker]['name']} has gone; its files go to others")
        new = [worker for worker in self._present if worker not in self._asked]
        self._asked |= {worker: self._asking.submit(self._ask, worker) for worker in new}
        wait([self._asked[worker] for worker in new], _SURVEY_SECONDS)
        for worker, details in self._present.items():
            if worker not in self._surveys and self._asked[worker].done():
                self._note(worker, details["name"], self._asked[worker].result())
            elif worker in new:
                self._notify(f"the worker {details['name']} gets no work until it answers")

    def _ever_fit_for(self, languages: Collection[str]) -> set[str]:
        return {
            worker
            for worker, survey in self._surveys.items()
            if not survey.obstacle and all(language in survey.has for language in languages)
        }

    def _unanswered(self) -> set[str]:
        return self._present.keys() - self._surveys.keys()

    def _ask(self, worker: str) -> Capabilities:
        try:
            answer: Capabilities = self._client.run(self._survey, workers=[worker])[worker]
        except Exception as error:  # Dask has no error family of its own.
            return Capabilities(f"it cannot run this practice-judge ({error!r})")
        return answer

    def _note(self, worker: str, name: str, survey: Capabilities) -> None:
        self._surveys[worker] = survey
        if survey.obstacle:
            self._notify(f"the worker {name} gets no work: {survey.obstacle}")
        for cause in survey.lacks.values():
            self._notify(f"on the worker {name}, {cause}")
