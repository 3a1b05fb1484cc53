"""Stepping back and forth through a game from a file."""

from pathlib import Path

from ...model.errors import Refused
from ...model.match import Match
from ...storage.records import ALTERED, read_game
from ...storage.saves import Save
from ...view.screens.page import Page
from ...view.screens.table import draw_table
from ...view.screens.table_view import TableView
from .app import App
from .at_table import AtTable
from .table import Table


def open_replay(app: App, path: Path) -> None:
    match, altered = read_game(path)
    app.go(Replay(app, match, altered))
    if altered:
        app.notify(f"{path.name}: {ALTERED}.")


class Replay(AtTable):
    def __init__(self, app: App, match: Match, altered: bool) -> None:
        super().__init__(app, match)
        self._altered = altered
        self._at = self._last = len(match.steps)

    def pose(self) -> Match:
        return self.match.as_of(self._at)

    def draw(self, page: Page) -> None:
        draw_table(page, TableView(self.pose(), replay_of=self._last))

    def on_go(self, where: str) -> None:
        self._at = {"first": 0, "back": self._at - 1, "next": self._at + 1}.get(where, self._last)

    def on_resume(self, _: str) -> None:
        self._refuse_if_altered()
        self.app.go_from_menu(Table(self.app, Save(self.match)))

    def on_screenshot(self, _: str) -> None:
        self._refuse_if_altered()
        self.app.take_screenshot()

    def _refuse_if_altered(self) -> None:
        """Or a new screenshot would pass the check that this one fails."""
        if self._altered:
            raise Refused(f"this game can only be looked at: {ALTERED}")
