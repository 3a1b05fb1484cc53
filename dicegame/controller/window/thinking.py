"""Slow work, done on another thread so that the window never freezes."""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from ...coach.coach import Coach
from ...storage.cache import DiskCache

T = TypeVar("T")

CHECK_EVERY = 0.03
NOTICEABLE = 0.2  # seconds after which a wait is shown


class Job(Generic[T]):
    def __init__(self, work: Callable[[Job[T]], T]) -> None:
        self.cancelled = False  # the work checks this flag, and stops early
        self._started = time.monotonic()
        self._outcome: list[T] = []
        self._error: Exception | None = None
        # Every Tk call releases the GIL, which the worker would otherwise keep for 5 ms.
        sys.setswitchinterval(0.0002)
        # A daemon thread, so that closing the window never waits for the work.
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()
        self._thread.join(0.008)  # most answers come at once

    def _run(self, work: Callable[[Job[T]], T]) -> None:
        try:
            self._outcome.append(work(self))
        except Exception as error:
            self._error = error

    def cancel(self) -> None:
        self.cancelled = True

    def wait(self) -> None:
        self._thread.join()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    @property
    def slow(self) -> bool:
        return not self.done and time.monotonic() > self._started + NOTICEABLE

    def result(self) -> T:
        """Returns the finished work's result, or raises the work's exception."""
        if self._error is not None:
            raise self._error
        return self._outcome[0]


class Thinker:
    """Runs the coach on a background thread, one job at a time."""

    def __init__(self) -> None:
        self.progress = 0.0
        self._lock = threading.Lock()
        self._running: Job[Any] | None = None
        self._coach = Coach(DiskCache(), self._report, self._is_cancelled)

    def _report(self, done: float) -> None:
        self.progress = done

    def _is_cancelled(self) -> bool:
        return self._running is not None and self._running.cancelled

    def ask(self, question: Callable[[Coach], T]) -> Job[T]:
        def work(job: Job[T]) -> T:
            with self._lock:
                self.progress, self._running = 0.0, job
                try:
                    return question(self._coach)
                finally:
                    self._running = None

        return Job(work)
