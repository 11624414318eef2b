"""Shares the workers between threads, and owns the judge's temporary folder."""

import contextlib
import itertools
import os
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from judge.execution.cores import cores_for_searching
from judge.execution.launcher.scratch import remove_tree
from judge.execution.resident import Residency
from judge.execution.worker import Worker
from judge.model.errors import MachineFault

Item = TypeVar("Item")
Value = TypeVar("Value")


class Pool:
    """A fixed number of workers, lent to threads in the order in which they ask."""

    def __init__(self, size: int) -> None:
        self.size = size
        try:
            self.folder = os.path.realpath(tempfile.mkdtemp(prefix="judge-"))
        except OSError as error:
            cause = (error.strerror or "").lower()
            raise MachineFault(f"no temporary folder can be made: {cause}; set TMPDIR") from None
        self.residency = Residency()
        self._workers = [
            Worker(f"{self.folder}/{number}", self.folder, self.residency, cores)
            for number, cores in enumerate(cores_for_searching(size))
        ]
        self._free = self._workers[::-1]
        self._queue: deque[object] = deque()
        self._changed = threading.Condition()
        self._kept = itertools.count()

    def close(self) -> None:
        """End every run at once. Threads that are still working get Cancelled."""
        for connection in [each for worker in self._workers for each in worker.close()]:
            connection.wait()
        for _ in range(3):  # A cancelled thread may still be creating a file.
            remove_tree(self.folder)

    def keep(self, path: str) -> str:
        """Move a run's file to where it lasts as long as the pool."""
        kept = f"{self.folder}/kept-{next(self._kept)}"
        os.rename(path, kept)
        return kept

    @contextlib.contextmanager
    def worker(self) -> Iterator[Worker]:
        """Wait in turn for a free worker. Never ask for a second while holding one."""
        with self._changed:
            ticket = object()
            self._queue.append(ticket)
            try:
                self._changed.wait_for(lambda: self._free and self._queue[0] is ticket)
            finally:
                self._queue.remove(ticket)
                self._changed.notify_all()
            worker = self._free.pop()
        worker.resume()
        try:
            yield worker
        finally:
            with self._changed:
                self._free.append(worker)
                self._changed.notify_all()

    def map(
        self,
        work: Callable[[Worker, Item], Value],
        items: Iterable[Item],
        stop_at: Callable[[Value], bool] = lambda _: False,
        width: int | None = None,
    ) -> list[Value]:
        """Map `work` over the items in parallel, with the results or error of a sequential run.

        The list ends with the first value for which `stop_at` holds. `width` is the most workers.
        """
        return _OrderedMap(self, work, items, stop_at).run(width or self.size)


def in_threads(work: Callable[[Item], Value], items: Iterable[Item], count: int) -> list[Value]:
    """Map `work` over the items in `count` threads, for jobs that borrow workers themselves."""
    if count <= 1:
        return list(map(work, items))
    from concurrent.futures import ThreadPoolExecutor

    executor = ThreadPoolExecutor(count)
    try:
        return list(executor.map(work, items))
    except Exception:
        executor.shutdown()
        raise
    finally:
        executor.shutdown(wait=False)  # Ctrl-C must not wait: closing the pool ends the runs.


class _OrderedMap(Generic[Item, Value]):
    """The state of one `Pool.map` call."""

    def __init__(
        self,
        pool: Pool,
        work: Callable[[Worker, Item], Value],
        items: Iterable[Item],
        stop_at: Callable[[Value], bool],
    ) -> None:
        self._pool, self._work, self._stop_at = pool, work, stop_at
        self._items = iter(items)
        self._taken = 0
        self._lock = threading.Lock()
        self._running: dict[int, Worker] = {}
        self._values: dict[int, Value] = {}
        self._last: int | None = None
        self._error: BaseException | None = None

    def run(self, width: int) -> list[Value]:
        threads = [threading.Thread(target=self._work_through_items) for _ in range(width)]
        try:
            for thread in threads:
                thread.start()
            for thread in threads:
                thread.join()
        except KeyboardInterrupt:
            self._stop(-1, None)
            raise
        if self._error:
            raise self._error
        count = len(self._values) if self._last is None else self._last + 1
        return [self._values[index] for index in range(count)]

    def _work_through_items(self) -> None:
        # The worker is kept to the end, so that one solution finishes before the next begins.
        with self._pool.worker() as worker:
            while True:
                index = self._taken
                try:
                    with self._lock:
                        index = self._taken
                        if self._last is not None:
                            return
                        item = next(self._items)
                        self._taken += 1
                        self._running[index] = worker
                    self._values[index] = self._work(worker, item)
                    if self._stop_at(self._values[index]):
                        self._stop(index, None)
                except StopIteration:
                    return
                except BaseException as error:
                    self._stop(index, error)
                    return
                finally:
                    with self._lock:
                        if self._running.get(index) is worker:
                            del self._running[index]

    def _stop(self, index: int, error: BaseException | None) -> None:
        """End the results at `index`, unless they end earlier, and cancel the later items."""
        with self._lock:
            if self._last is not None and self._last < index:
                return
            self._last, self._error = index, error
            for later, worker in self._running.items():
                if later > index:
                    worker.cancel()
