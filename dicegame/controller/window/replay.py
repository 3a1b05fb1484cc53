"""Stepping back and forth through a game from a file, or from its review."""

from pathlib import Path

from ...coach.rating import Decision
from ...model.errors import Refused
from ...model.match import Match
from ...presenters.lookup import presenter_for
from ...presenters.selection import Picks
from ...storage.records import ALTERED
from ...storage.saves import play_on
from ...view.screens.page import Page
from ...view.screens.table import draw_table
from ...view.screens.table_view import (
    Coaching,
    HistoryCommand,
    ReplayCommand,
    SharedCommand,
    TableAction,
    TableView,
)
from .activity import Activity, Host
from .at_table import coaching, next_history_page, run_shared_command
from .places import ToTable


class Replay(Activity[TableAction]):
    def __init__(
        self, app: Host, match: Match, altered: bool = False, lesson: Decision | None = None
    ) -> None:
        """With a `lesson` from the review, opens at that choice, with the coach's hint."""
        super().__init__(app)
        self.match, self._altered, self._last = match, altered, len(match.steps)
        self._at = lesson.number - 1 if lesson else self._last
        self._hints: dict[int, Coaching] = {}
        if lesson:
            played = match.steps[self._at].move
            self._hints[self._at] = coaching(match.as_of(self._at), lesson.advice, played)
        self._history_page: int | None = None

    def draw(self, page: Page[TableAction]) -> None:
        at = self._at
        match, picks = self.match.as_of(at), Picks()
        hint = self._hints.get(at) if self._history_page is None else None
        if hint and hint.advice.best:
            picks = presenter_for(match.listing).picks_of(hint.advice.best)
        view = TableView(match, picks, hint, None, self._history_page)
        # Each step shows what its move did, so a finished turn is not cleared away.
        shows_last_turn = bool(at) and not (hint or match.over)
        draw_table(
            page,
            view._replace(
                replay_of=self._last, is_altered=self._altered, shows_last_turn=shows_last_turn
            ),
        )

    def act(self, action: TableAction) -> None:
        if isinstance(action, SharedCommand):
            run_shared_command(self.app, self.match, action, self._altered)
        elif isinstance(action, HistoryCommand):
            self._history_page = next_history_page(self._history_page, action)
        elif isinstance(action, ReplayCommand):
            self._history_page = self._history_page and 0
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


def replay_of_file(app: Host, path: Path) -> Replay:
    from ...hand_ins.opening import read_game  # imported late, as only Open reads archives

    match, altered, _ = read_game(path)
    if altered:
        app.notify(f"{path.name}: {ALTERED}.")
    return Replay(app, match, altered)
