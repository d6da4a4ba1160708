"""Work off the window's thread, with progress and cancel."""

import contextlib
import queue
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.progress import Progress as Progress
from game.reason import FudayaError

T = TypeVar("T")
_LOOK_AGAIN = 0.004  # seconds
_paused_until = 0.0


def pause(seconds: float) -> None:
    """Stop all work at its next report of progress, for this long. 0 lets it go on.

    A frame takes about twice as long while it shares the interpreter.
    """
    global _paused_until
    _paused_until = time.perf_counter() + seconds


def _wait_if_paused() -> None:
    while time.perf_counter() < _paused_until:
        time.sleep(_LOOK_AGAIN)


class _CancelledError(BaseException):
    """Passes through any `except Exception` in the work."""


class Job:
    """One piece of work that a scene waits for."""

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
        _wait_if_paused()
        if self.cancelled:
            raise _CancelledError
        self.done, self.total = done, total


class _Lane:
    """A thread that does its tasks in order. It starts with the first of them."""

    def __init__(self) -> None:
        self._tasks: queue.Queue[Callable[[], object] | None] = queue.Queue()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._closed = False

    @property
    def occupied(self) -> bool:
        return self._tasks.unfinished_tasks > 0

    def put(self, task: Callable[[], object]) -> None:
        if not self._thread.ident:
            self._thread.start()
        self._tasks.put(task)

    def close(self) -> None:
        self._closed = True
        if self._thread.ident:
            self._tasks.put(None)
            self._thread.join(2)

    def _serve(self) -> None:
        while (task := self._tasks.get()) and not self._closed:
            task()
            del task  # it may hold pictures
            self._tasks.task_done()


class Worker:
    """Does jobs one at a time. Chores have a thread of their own, so no job waits behind one."""

    def __init__(self, failed: Callable[[FudayaError], object]) -> None:
        # It must hand the interpreter back well within a frame. Windows rounds less than 1 ms to 0.
        sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0005)
        self._failed = failed
        self._answers: queue.SimpleQueue[tuple[Job, Callable[[], object]]] = queue.SimpleQueue()
        self._jobs: set[Job] = set()
        self._job_lane, self._chore_lane = _Lane(), _Lane()

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    @property
    def occupied(self) -> bool:
        """Like `busy`, but chores count too."""
        return self.busy or self._chore_lane.occupied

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
        self._job_lane.put(run)
        return job

    def when_idle(self, chore: Callable[[], object]) -> None:
        """Queue work that only saves time later. It will be done again if it fails here."""

        def run() -> None:
            _wait_if_paused()
            with contextlib.suppress(Exception):
                chore()

        self._chore_lane.put(run)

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
        self._job_lane.close()
        self._chore_lane.close()


def _raise(error: BaseException) -> None:
    raise error
