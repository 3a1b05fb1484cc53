"""Limits on the coach's work, so that the coach never hangs."""

from collections.abc import Callable

Progress = Callable[[float], None]

TOO_LARGE = "it has too many positions to work through"


class NoOdds(Exception):
    """The coach cannot give exact odds for this game. The message says why."""


class Cancelled(Exception):
    """Raised when the caller no longer needs the answer."""


class Budget:
    """Counts the steps left for the current question. A step is about the work of one move.

    Steps are counted rather than seconds, so a game has odds on every computer or on none.
    """

    def __init__(self, progress: Progress, is_cancelled: Callable[[], bool]) -> None:
        self.steps_left = 0.0
        self._progress, self._is_cancelled = progress, is_cancelled

    def spend(self, steps: float = 1) -> None:
        self.require(steps)
        self.steps_left -= steps

    def require(self, steps: float) -> None:
        """Raises `Cancelled` if cancelled, or `NoOdds` if fewer than `steps` steps are left."""
        if self._is_cancelled():
            raise Cancelled
        if steps > self.steps_left:
            raise NoOdds(TOO_LARGE)

    def report(self, done: float) -> None:
        """Reports the progress of a long calculation, from 0 to 1."""
        self.require(0)
        self._progress(done)
