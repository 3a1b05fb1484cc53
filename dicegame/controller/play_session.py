"""One run of the program: saves each game as it is played, and counts the wins."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from ..model.errors import Refused
from ..model.game_setup import GameSetup
from ..model.match import Match
from ..model.results import Best, Result, result_of
from ..model.series import rotated_left
from ..presenters.people import shown_names
from ..presenters.results import against_best, best_to_beat, wins_so_far
from ..storage.files import errors_naming
from ..storage.folders import saves_folder
from ..storage.saves import Save
from ..storage.winners import Winners


class PlaySession:
    def __init__(self, notify: Callable[[str], None], setup: GameSetup | None = None) -> None:
        self.next_setup = setup or GameSetup()  # what the set-up screen begins with
        self.unfinished: Save | None = None  # in memory, so Resume works even if saving fails
        self._notify = notify
        self._warned = False
        self._results: dict[str, Result] = {}
        self._best_before: Best | None = None

    def remember(self, setup: GameSetup) -> None:
        """Keep the players for the next set-up. Resets the dice, house rules and match length."""
        if not setup.assignment:
            self.next_setup = setup._replace(seed=None, dice=(), options={}, first_to=1)

    def forget_unfinished(self) -> None:
        self.unfinished = None

    def save(self, save: Save) -> bool:
        """Returns whether the game was stored. Only the first failure shows a notice."""
        save.match.played_at = datetime.now().astimezone().replace(microsecond=0)
        if save.match.listing.own_file:  # not saved, as resuming would run the user's file
            if save.match.over:
                self._results[save.match.id] = result_of(save.match)
            return False
        self.unfinished = None if save.match.over else save
        try:
            if save.match.over:
                self._finish(save)
            else:
                with errors_naming(saves_folder()):
                    save.write()
        except Refused as refusal:
            if not self._warned:
                self._notify(f"This game cannot be stored, but you can play on. {refusal}")
            self._warned = True
            return False
        return True

    def _finish(self, save: Save) -> None:
        self._results[save.match.id], self._best_before = result_of(save.match), None
        # Store the result before deleting the save, so that a crash cannot lose the game.
        self._best_before = Winners(self._notify).enter(save.match)
        with errors_naming(saves_folder()):
            save.delete()

    def result_line(self, match: Match, shorten: Callable[[str], str] = str) -> str:
        """A line for a finished game: the wins so far, or the score to beat."""
        if not match.solo and match.id not in self._results:
            return ""  # the game was finished in another session
        if not match.solo:
            names = [shorten(name) for name in shown_names(match.players)]
            at_set_up = -match.series.moved
            players, shown = rotated_left(match.names, at_set_up), rotated_left(names, at_set_up)
            results = [r for r in self._results.values() if r.game == match.listing.key]
            return wins_so_far(results, players, shown)
        if match.listing.own_file:
            return ""
        if match.id in self._results:
            best = self._best_before
            return against_best(match, best, shorten(best.name) if best else "")
        # The game was already over when it was opened, so it cannot set a new best score.
        with suppress(Refused):
            best = Winners(self._notify).best(match)
            return best_to_beat(best, shorten(best.name) if best else "")
        return ""
