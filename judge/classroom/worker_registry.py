"""Which workers a cluster has, and what each of them can judge."""

import time
from collections.abc import Callable, Collection
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any

from judge.classroom.remote import Capabilities

_WAIT_SECONDS = 30
_PROBE_SECONDS = 10
_POLL_SECONDS = 0.25
_PROBES_AT_ONCE = 64


class WorkerRegistry:
    """Tracks a cluster's workers, by address, and the capabilities of each."""

    def __init__(
        self, client: Any, probe: Callable[[], Capabilities], notify: Callable[[str], None]
    ) -> None:
        self._client, self._probe, self._notify = client, probe, notify
        self._present: dict[str, dict[str, Any]] = {}
        self._asked: dict[str, Future[Capabilities]] = {}
        self._capabilities: dict[str, Capabilities] = {}  # also of those that have gone
        self._asking = ThreadPoolExecutor(_PROBES_AT_ONCE)

    @property
    def threads(self) -> int:
        return sum(self._present[worker]["nthreads"] for worker in self.workers_with(()))

    def workers_with(self, languages: Collection[str]) -> set[str]:
        return self._known_with(languages) & self._present.keys()

    def toolchains(self, language: str) -> list[str]:
        workers = self.workers_with([language])
        return sorted({self._capabilities[worker].has[language] for worker in workers})

    def wait_for(self, languages: Collection[str] = ()) -> set[str]:
        """Return the workers with these languages, waiting if one may be starting or restarting."""

        def is_expected() -> bool:
            is_starting = not languages and (not self._present or self._unanswered())
            return bool(self._known_with(languages) or is_starting)

        if not self.workers_with(languages) and is_expected():
            needed = f" with {' and '.join(sorted(languages))}" if languages else ""
            command = f"dask worker {self._client.scheduler.address}"
            self._notify(f"waiting for a worker{needed}; start one with: {command}")
            deadline = time.monotonic() + _WAIT_SECONDS
            while (
                not self.workers_with(languages) and is_expected() and time.monotonic() < deadline
            ):
                time.sleep(_POLL_SECONDS)
                self.refresh()
            for gone in self._known_with(languages) - self._present.keys():
                del self._capabilities[gone], self._asked[gone]  # Each is waited for once.
        return self.workers_with(languages)

    def refresh(self) -> None:
        """List the workers again, probe the new ones and report those that have gone."""
        identity = self._client.scheduler.identity
        present = self._client.sync(identity, n_workers=-1, callback_timeout=_WAIT_SECONDS)
        before, self._present = self._present, present["workers"]
        for worker in before.keys() - self._present.keys():
            self._notify(f"the worker {before[worker]['name']} has gone; its files go to others")
        new = [worker for worker in self._present if worker not in self._asked]
        self._asked |= {worker: self._asking.submit(self._ask, worker) for worker in new}
        wait([self._asked[worker] for worker in new], _PROBE_SECONDS)
        for worker, details in self._present.items():
            if worker not in self._capabilities and self._asked[worker].done():
                self._note(worker, details["name"], self._asked[worker].result())
            elif worker in new:
                self._notify(f"the worker {details['name']} gets no work until it answers")

    def _known_with(self, languages: Collection[str]) -> set[str]:
        return {
            worker
            for worker, found in self._capabilities.items()
            if not found.obstacle and all(language in found.has for language in languages)
        }

    def _unanswered(self) -> set[str]:
        return self._present.keys() - self._capabilities.keys()

    def _ask(self, worker: str) -> Capabilities:
        try:
            answer: Capabilities = self._client.run(self._probe, workers=[worker])[worker]
        except Exception as error:  # Dask has no error family of its own.
            return Capabilities(f"it cannot run this practice-judge ({error!r})")
        return answer

    def _note(self, worker: str, name: str, found: Capabilities) -> None:
        self._capabilities[worker] = found
        if found.obstacle:
            self._notify(f"the worker {name} gets no work: {found.obstacle}")
        for cause in found.lacks.values():
            self._notify(f"on the worker {name}, {cause}")
