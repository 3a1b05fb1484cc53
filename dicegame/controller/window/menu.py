"""The menu's behaviour."""

from pathlib import Path

from ...model.catalogue import Listing
from ...presenters.people import shown_names
from ...storage.folders import saved_games, screenshots_folder
from ...view.fitting import short_name
from ...view.screens.menu import MenuAction, MenuCommand, draw_menu
from ...view.screens.page import Page
from .activity import Activity
from .places import (
    ToAssignment,
    ToLab,
    ToLastGame,
    ToReplay,
    ToSetup,
    ToTeachers,
    ToUnfinished,
    ToWinners,
)

ENDINGS = "png jpg jpeg heic heif avif webp gif bmp tif tiff json pdf docx pptx odt odp zip tar gz"
OPENABLE = " ".join(f"*.{ending} *.{ending.upper()}" for ending in ENDINGS.split())


class Menu(Activity[MenuAction]):
    name = "menu"
    _resume = ""  # its button's label
    _has_several = False
    _code = ""

    def shown(self) -> None:
        self.app.after_drawing(self._look_for_saves)

    def _look_for_saves(self) -> None:
        from ...storage.unfinished import unfinished_games  # here, so that the menu is drawn first

        games, label, left = unfinished_games(), "", self.app.unfinished
        self._has_several = len(games) > 1
        if self._has_several:
            label = f"Resume ({len(games)})"
        elif game := games[0] if games else left and left.match:
            name = short_name(shown_names(game.players)[0], 70, 16)
            label = f"Resume {name}'s {game.listing.title}"
        elif saved_games():
            label = "Resume"  # which will say what is wrong with it
        self.app.stale |= label != self._resume
        self._resume = label

    def draw(self, page: Page[MenuAction]) -> None:
        draw_menu(page, self._resume, self._code)

    def typed(self, field: MenuAction, text: str) -> None:
        self._code = text

    def act(self, action: MenuAction) -> None:
        match action:
            case Listing():
                self.app.go(ToSetup(self.app.setup.for_game(action)))
            case MenuCommand.RESUME:
                self.app.go(ToUnfinished() if self._has_several else ToLastGame())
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
            case MenuCommand.LAB:
                self.app.go(ToLab())
            case MenuCommand.WINNERS:
                self.app.go(ToWinners())
            case MenuCommand.QUIT:
                self.app.quitting = True
