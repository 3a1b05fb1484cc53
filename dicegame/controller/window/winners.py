"""The Winners screen's behaviour."""

from ...model.errors import Refused
from ...model.results import Leaderboard
from ...model.words import counted
from ...storage.saves import Save
from ...storage.winners import Winners
from ...view.screens.page import Page
from ...view.screens.winners import MAX_RECENT, Reopen, WinnersAction, WinnersCommand, draw_winners
from .activity import Activity
from .places import ToMessage, ToTable


class WinnersScreen(Activity[WinnersAction]):
    name = "winners"
    _leaderboard = Leaderboard()
    _newer_games = 0

    def shown(self) -> None:
        self._turn_to(0)

    def _turn_to(self, newer_games: int) -> None:
        try:
            self._leaderboard = Winners(self.app.notify).leaderboard(newer_games)
            self._newer_games = newer_games
        except Refused as refusal:
            self.app.notify(f"The record of winners cannot be read. {refusal}")

    def draw(self, page: Page[WinnersAction]) -> None:
        draw_winners(page, self._leaderboard, self._newer_games)

    def act(self, action: WinnersAction) -> None:
        match action:
            case Reopen(game_id):
                self.app.go(ToTable(Save(Winners(self.app.notify).reopen(game_id))))
            case WinnersCommand.NEWER:
                self._turn_to(self._newer_games - MAX_RECENT)
            case WinnersCommand.OLDER:
                self._turn_to(self._newer_games + MAX_RECENT)
            case WinnersCommand.CLEAR:
                self._offer_to_clear()

    def _offer_to_clear(self) -> None:
        games = counted(self._leaderboard.games, "finished game")
        text = f"This removes {games}, with every win and best score. It cannot be undone."
        answers = {"Clear it": self._clear, "Cancel": None}
        self.app.go(ToMessage("Clear the record of winners?", text, answers))

    def _clear(self) -> None:
        Winners(self.app.notify).clear()
        self._turn_to(0)
