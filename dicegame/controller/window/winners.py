"""The Winners screen's behaviour."""

from ...model.errors import Refused
from ...model.results import Honours
from ...model.words import counted
from ...storage.winners import Winners
from ...view.screens.page import Page
from ...view.screens.winners import draw_winners
from .activity import Activity
from .message import Message


class WinnersScreen(Activity):
    name = "winners"
    _honours = Honours()

    def shown(self) -> None:
        try:
            self._honours = Winners(self.app.notify).honours()
        except Refused as refusal:
            self.app.notify(f"The record of winners cannot be read. {refusal}")

    def draw(self, page: Page) -> None:
        draw_winners(page, self._honours)

    def on_clear(self, _: str) -> None:
        games = counted(self._honours.games, "finished game")
        text = f"This removes {games}, with every win and best score. It cannot be undone."
        offer = "Clear it", Winners(self.app.notify).clear
        self.app.go(Message(self.app, "Clear the record of winners?", text, offer))
