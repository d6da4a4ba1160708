"""The one background thread: computer players, hints, imports and printing."""

import contextlib
import itertools
import queue
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.reason import FudayaError

T = TypeVar("T")
Progress = Callable[[int, int], None]


class _CancelledError(BaseException):
    """Passes through any `except Exception` in the work."""


class Job:
    def __init__(self) -> None:
        self.done = self.total = 0
        self.cancelled = False

    def cancel(self) -> None:
        """Stop the work at its next report of progress, and drop its answer."""
        self.cancelled = True

    @property
    def share(self) -> float:
        return self.done / self.total if self.total else 0

    def report(self, done: int, total: int) -> None:
        if self.cancelled:
            raise _CancelledError
        self.done, self.total = done, total


class Worker:
    def __init__(self, failed: Callable[[FudayaError], object]) -> None:
        sys.setswitchinterval(0.0005)  # it must hand the interpreter back well within a frame
        self._failed = failed
        self._tasks: queue.PriorityQueue[tuple[int, int, Callable[[], object] | None]]
        self._tasks = queue.PriorityQueue()
        self._answers: queue.SimpleQueue[tuple[Job, Callable[[], object]]] = queue.SimpleQueue()
        self._order = itertools.count()
        self._jobs: set[Job] = set()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    @property
    def occupied(self) -> bool:
        """Like `busy`, but chores count too."""
        return self.busy or not self._tasks.empty()

    def start(
        self,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[FudayaError], object] | None = None,
    ) -> Job:
        """Queue `work`. `done` or `failed` is called later, in the window's thread."""
        job = Job()

        def run() -> None:
            answer: Callable[[], object]
            try:
                job.report(0, 0)
                answer = partial(done, work(job.report))
            except FudayaError as error:
                answer = partial(failed or self._failed, error)
            except (Exception, _CancelledError) as error:
                answer = partial(_raise, error)
            self._answers.put((job, answer))

        self._jobs.add(job)
        self._tasks.put((1, next(self._order), run))
        return job

    def when_idle(self, chore: Callable[[], object]) -> None:
        """Queue work that only saves time later. It will be done again if it fails here."""

        def run() -> None:
            with contextlib.suppress(Exception):
                chore()

        self._tasks.put((2, next(self._order), run))

    def deliver(self, wait: float = 0) -> bool:
        """Hand over the answers that are ready, and tell whether there were any."""
        delivered = False
        while self._jobs:
            try:
                job, answer = self._answers.get(wait > 0 and not delivered, wait)
            except queue.Empty:
                break
            self._jobs.discard(job)
            delivered = True
            if not job.cancelled:
                answer()
        return delivered

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()
        self._tasks.put((0, 0, None))
        self._thread.join(2)

    def _serve(self) -> None:
        while task := self._tasks.get()[2]:
            task()


def _raise(error: BaseException) -> None:
    raise error
