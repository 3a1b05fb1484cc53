"""The behaviour of the list of unfinished games."""

from collections.abc import Sequence
from functools import partial

from ...model.unfinished import Unfinished
from ...model.words import counted, listed
from ...presenters.people import shown_names
from ...storage.saves import discard_save
from ...storage.unfinished import unfinished_games
from ...view.fitting import short_name
from ...view.screens.page import Page
from ...view.screens.resume import PER_PAGE, Discard, GoOn, ResumeAction, ResumeCommand, draw_resume
from .activity import Activity, Host
from .places import ToMessage, ToSavedGame


class Resume(Activity[ResumeAction]):
    name = "resume"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._games, self._first = unfinished_games(), 0

    def draw(self, page: Page[ResumeAction]) -> None:
        draw_resume(page, self._games, self._first)

    def act(self, action: ResumeAction) -> None:
        match action:
            case GoOn(number):
                self.app.go(ToSavedGame(self._games[number].path))
            case Discard(number):
                game = self._games[number]
                names = listed(short_name(name, 200, 18) for name in shown_names(game.players))
                self._offer_to_discard([game], f"the {game.listing.title} game of {names}")
            case ResumeCommand.DISCARD_ALL:
                self._offer_to_discard(self._games, counted(len(self._games), "unfinished game"))
            case ResumeCommand.NEWER:
                self._first -= PER_PAGE
            case ResumeCommand.OLDER:
                self._first += PER_PAGE

    def _offer_to_discard(self, games: Sequence[Unfinished], what: str) -> None:
        answers = {"Discard": partial(self._discard, games), "Cancel": None}
        self.app.go(ToMessage("Discard?", f"This deletes {what}. It cannot be undone.", answers))

    def _discard(self, games: Sequence[Unfinished]) -> None:
        unfinished = self.app.session.unfinished
        if unfinished and any(game.path == unfinished.path for game in games):
            self.app.session.forget_unfinished()
        try:
            in_use = [game for game in games if not discard_save(game.path)]
        finally:
            self._games = unfinished_games()
            self._first = min(self._first, max(0, len(self._games) - 1) // PER_PAGE * PER_PAGE)
        if in_use:
            self.app.notify(f"Kept {counted(len(in_use), 'game')} that another window is playing.")
