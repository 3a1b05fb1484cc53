"""The menu's behaviour."""

from pathlib import Path

from ...model.catalogue import Listing
from ...storage.folders import saved_games, screenshots_folder
from ...view.screens.menu import MenuAction, MenuCommand, draw_menu
from ...view.screens.page import Page
from .activity import Activity
from .places import ToAssignment, ToLastGame, ToReplay, ToSetup, ToTeachers, ToWinners

ENDINGS = "png jpg jpeg heic heif avif webp gif bmp tif tiff json pdf docx pptx odt odp zip tar gz"
OPENABLE = " ".join(f"*.{ending} *.{ending.upper()}" for ending in ENDINGS.split())


class Menu(Activity[MenuAction]):
    name = "menu"
    _has_saves = False
    _code = ""

    def shown(self) -> None:
        self.app.after_drawing(self._look_for_saves)

    def _look_for_saves(self) -> None:
        had_saves, self._has_saves = self._has_saves, bool(saved_games())
        self.app.stale |= had_saves != self._has_saves

    def draw(self, page: Page[MenuAction]) -> None:
        draw_menu(
            page, can_resume=self._has_saves or self.app.unfinished is not None, code=self._code
        )

    def typed(self, field: MenuAction, text: str) -> None:
        self._code = text

    def act(self, action: MenuAction) -> None:
        match action:
            case Listing():
                self.app.go(ToSetup(self.app.setup.for_game(action)))
            case MenuCommand.RESUME:
                self.app.go(ToLastGame())
            case MenuCommand.OPEN:
                title, folder = "Pictures, documents and records", str(screenshots_folder())
                if path := self.app.window.ask_path(title, OPENABLE, folder):
                    self.app.go(ToReplay(Path(path)))
            case MenuCommand.GO:
                self.app.go(ToAssignment(self._code))
            case MenuCommand.CODE:
                pass  # it is typed in, not pressed
            case MenuCommand.TEACHERS:
                self.app.go(ToTeachers())
            case MenuCommand.WINNERS:
                self.app.go(ToWinners())
            case MenuCommand.QUIT:
                self.app.quitting = True
