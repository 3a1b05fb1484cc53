"""Stepping back and forth through a game from a file."""

from pathlib import Path

from ...model.errors import Refused
from ...model.match import Match
from ...storage.opening import read_game
from ...storage.records import ALTERED
from ...storage.saves import play_on
from ...view.screens.page import Page
from ...view.screens.table import draw_table
from ...view.screens.table_view import Look, ReplayCommand, TableAction, TableView
from .activity import Activity, Host
from .at_table import look
from .places import ToTable


class Replay(Activity[TableAction]):
    def __init__(self, app: Host, path: Path) -> None:
        super().__init__(app)
        self.match, self._altered, _ = read_game(path)
        self._at = self._last = len(self.match.steps)
        if self._altered:
            app.notify(f"{path.name}: {ALTERED}.")

    def draw(self, page: Page[TableAction]) -> None:
        draw_table(
            page,
            TableView(self.match.as_of(self._at), replay_of=self._last, is_altered=self._altered),
        )

    def act(self, action: TableAction) -> None:
        if isinstance(action, Look):
            look(self.app, self.match, action)
        elif isinstance(action, ReplayCommand):
            self._run_command(action)

    def _run_command(self, command: ReplayCommand) -> None:
        match command:
            case ReplayCommand.FIRST:
                self._at = 0
            case ReplayCommand.PREVIOUS:
                self._at -= 1
            case ReplayCommand.NEXT:
                self._at += 1
            case ReplayCommand.LAST:
                self._at = self._last
            case ReplayCommand.PLAY_ON:
                self._refuse_if_altered()
                self.app.go(ToTable(play_on(self.match)))

    def freeze_for_screenshot(self) -> Match:
        self._refuse_if_altered()
        return self.match.as_of(self._at)

    def _refuse_if_altered(self) -> None:
        """Refuse to re-save an altered picture: the copy would get a valid digest."""
        if self._altered:
            raise Refused(f"this game can only be looked at: {ALTERED}")
