"""The menu's behaviour."""

from pathlib import Path

from ...model.catalogue import Listing
from ...storage.folders import saved_games, screenshots_folder
from ...view.screens.menu import MenuAction, MenuCommand, draw_menu
from ...view.screens.page import Page
from .activity import Activity
from .places import ToGrading, ToLastGame, ToReplay, ToSetup, ToWinners


class Menu(Activity[MenuAction]):
    name = "menu"
    _has_saves = False

    def shown(self) -> None:
        self.app.after_drawing(self._look_for_saves)

    def _look_for_saves(self) -> None:
        had_saves, self._has_saves = self._has_saves, bool(saved_games())
        self.app.stale |= had_saves != self._has_saves

    def draw(self, page: Page[MenuAction]) -> None:
        draw_menu(page, can_resume=self._has_saves or self.app.unfinished is not None)

    def act(self, action: MenuAction) -> None:
        match action:
            case Listing():
                self.app.go(ToSetup(self.app.setup.for_game(action)))
            case MenuCommand.RESUME:
                self.app.go(ToLastGame())
            case MenuCommand.OPEN:
                title, folder = "Screenshots and records", str(screenshots_folder())
                if path := self.app.window.ask_path(title, "*.png *.json", folder):
                    self.app.go(ToReplay(Path(path)))
            case MenuCommand.GRADE:
                self.app.go(ToGrading())
            case MenuCommand.WINNERS:
                self.app.go(ToWinners())
            case MenuCommand.QUIT:
                self.app.quitting = True
