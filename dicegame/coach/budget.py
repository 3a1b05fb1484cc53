"""Limits on the coach's work, so that it is never stuck."""

from collections.abc import Callable

Progress = Callable[[float], None]

TOO_LARGE = "it has too many positions to work through"


class NoOdds(Exception):
    """The coach cannot give exact odds for this game. The message says why."""


class Cancelled(Exception):
    """Nobody is waiting for the answer any more."""


class Budget:
    """What is left for the question in hand, in steps. One is about the work of one move.

    Steps are counted rather than seconds, so a game has odds on every computer or on none.
    """

    def __init__(self, progress: Progress, is_cancelled: Callable[[], bool]) -> None:
        self.steps_left = 0.0
        self._progress, self._is_cancelled = progress, is_cancelled

    def spend(self, steps: float = 1) -> None:
        self.require(steps)
        self.steps_left -= steps

    def require(self, steps: float) -> None:
        """Give up now if work that is about to begin could not be finished."""
        if self._is_cancelled():
            raise Cancelled
        if steps > self.steps_left:
            raise NoOdds(TOO_LARGE)

    def report(self, done: float) -> None:
        """Say how far a long piece of work has got, from 0 to 1."""
        self.require(0)
        self._progress(done)
