"""One run of the program: it keeps each game safe as it is played, and counts the wins."""

from collections.abc import Callable

from ..model.errors import Refused
from ..model.match import Match
from ..model.results import Best, Result, against_best, result_of, tally
from ..storage.files import about
from ..storage.folders import saves_folder
from ..storage.saves import Save


class Sitting:
    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._warned = False
        self._results: dict[str, Result] = {}
        self._best_before: Best | None = None

    def keep(self, save: Save) -> None:
        """Store the game as it stands. A disk that fails gets one notice, and play goes on."""
        try:
            if save.match.over:
                self._finish(save)
            else:
                with about(saves_folder()):
                    save.write()
        except Refused as refusal:
            if not self._warned:
                self._notify(f"This game cannot be stored, but you can play on. {refusal}")
            self._warned = True

    def _finish(self, save: Save) -> None:
        from ..storage.winners import Winners  # SQLite is not needed until a game ends

        self._results[save.match.id], self._best_before = result_of(save.match), None
        # In this order, a crash between the two leaves the game in both places, never in neither.
        self._best_before = Winners(self._notify).enter(save.match)
        with about(saves_folder()):
            save.delete()

    def standing(self, match: Match, shorten: Callable[[str], str] = str) -> str:
        """A line for the result of the game that has just ended."""
        if match.solo:
            best = self._best_before
            return against_best(match, best, shorten(best.name) if best else "")
        return tally(self._results.values(), match.names, list(map(shorten, match.names)))
