"""The Winners screen's behaviour."""

from ...model.errors import Refused
from ...model.results import Leaderboard
from ...model.words import counted
from ...storage.winners import Winners
from ...view.screens.page import Page
from ...view.screens.winners import WinnersAction, draw_winners
from .activity import Activity
from .places import ToMessage


class WinnersScreen(Activity[WinnersAction]):
    name = "winners"
    _leaderboard = Leaderboard()

    def shown(self) -> None:
        try:
            self._leaderboard = Winners(self.app.notify).leaderboard()
        except Refused as refusal:
            self.app.notify(f"The record of winners cannot be read. {refusal}")

    def draw(self, page: Page[WinnersAction]) -> None:
        draw_winners(page, self._leaderboard)

    def act(self, action: WinnersAction) -> None:
        games = counted(self._leaderboard.games, "finished game")
        text = f"This removes {games}, with every win and best score. It cannot be undone."
        clear = Winners(self.app.notify).clear
        self.app.go(ToMessage("Clear the record of winners?", text, "Clear it", clear))
