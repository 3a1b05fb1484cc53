"""The end of a class's game: the podium, and then the lesson, a page at a time."""

from collections.abc import Callable
from pathlib import Path

from ...controller.window import animation
from ...controller.window.activity import Activity, Host
from ...model.errors import Refused
from ...model.words import sentence
from ...storage.desktop import reveal
from ...view.screens.page import Page
from ...view.screens.scrolling import Scroll, Scroller
from ..files import delete_save, result_path, save_game, write_scores
from ..game import ClassGame
from .result_view import ResultAction, ResultCommand, ResultView, Step, draw_result


class ClassResult(Activity[ResultAction]):
    name = "together"
    backs_to_menu = True

    def __init__(
        self, app: Host, game: ClassGame, play_again: Callable[[], object], day: str = ""
    ) -> None:
        """`day` is when an earlier game was finished."""
        super().__init__(app)
        self._day = day
        self.game, self._play_again, self._scroller = game, play_again, Scroller()
        self._steps = [step for step in Step if game.names or step is not Step.PODIUM]
        self._at, self._began, self._fallen = 0, app.now, 0.0
        self._sheet: Path | None = None
        self._problem = ""

    def store(self) -> None:
        """The saved game is kept until its scores are safely written."""
        try:
            if self.game.names and not self._sheet:
                self._sheet = write_scores(self.game)
            save_game(self.game, result_path(self.game))
            delete_save(self.game)
        except Refused as refusal:
            self._problem = sentence(str(refusal))
            self.app.notify(f"The scores could not be saved. {self._problem}")
        else:
            self._problem = ""

    def draw(self, page: Page[ResultAction]) -> None:
        sheet = self._sheet.name if self._sheet else ""
        view = ResultView(
            self.game, self._steps, self._at, self._fallen, sheet, self._problem, self._day
        )
        draw_result(page, view, self._scroller)

    def tick(self, now: float) -> float | None:
        if self._fallen == 1:
            return None
        seconds = animation.CONFETTI * self.app.settings.motion
        self._fallen = 1 if now - self._began >= seconds else max(0, now - self._began) / seconds
        self.app.redraw()
        return animation.FRAME

    def freeze_for_screenshot(self) -> None:
        self._fallen = 1

    def act(self, action: ResultAction) -> None:
        match action:
            case ResultCommand.NEXT | ResultCommand.PREVIOUS:
                self._at += 1 if action is ResultCommand.NEXT else -1
                self._scroller.top = 0
            case ResultCommand.AGAIN:
                self._play_again()
            case ResultCommand.FOLDER:
                assert self._sheet
                reveal(self._sheet.parent)
            case ResultCommand.SAVE:
                self.store()
            case Scroll():
                self._scroller.scroll(action, self.app.pointing.slid_to[1])
