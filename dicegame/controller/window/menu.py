"""The menu's behaviour."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from ...model.assignment import read_code
from ...model.catalogue import Listing
from ...model.errors import Refused
from ...model.words import sentence
from ...presenters.people import shown_names
from ...storage.folders import saved_games, screenshots_folder
from ...storage.mistakes import MISTAKE
from ...storage.own_game import is_game_file, load_own_game
from ...storage.unfinished import unfinished_games
from ...view.fitting import short_name
from ...view.screens.menu import MenuAction, MenuCommand, MenuLink, draw_menu
from ...view.screens.page import Page
from .activity import Activity, Host, Opener
from .places import (
    ToAssignment,
    ToLastGame,
    ToMessage,
    ToReplay,
    ToSetup,
    ToUnfinished,
)

ENDINGS = (
    "png jpg jpeg heic heif avif webp gif bmp tif tiff json pdf docx pptx odt odp zip tar gz py"
)
OPENABLE = " ".join(f"*.{ending} *.{ending.upper()}" for ending in ENDINGS.split())


class Menu(Activity[MenuAction]):
    name = "menu"
    _resume_label = ""  # the Resume button's label
    _has_several = _has_own_games = False
    _link_to_resume: MenuLink | None = None  # another screen that has unfinished games
    _code = ""

    def __init__(self, app: Host, links: Mapping[MenuLink, Opener]) -> None:
        super().__init__(app)
        self._links = links

    def shown(self) -> None:
        self.app.after_drawing(self._look_for_saves)

    def _look_for_saves(self) -> None:
        games, label, unfinished_save = unfinished_games(), "", self.app.session.unfinished
        self._has_several = len(games) > 1
        if self._has_several:
            label = f"Resume ({len(games)})"
        elif game := games[0] if games else unfinished_save and unfinished_save.match:
            name = short_name(shown_names(game.players)[0], 70, 16)
            label = f"Resume {name}'s {game.listing.title}"
        elif saved_games():
            label = "Resume"  # no save is readable; pressing the button shows why
        self._has_own_games = bool(label)
        self._link_to_resume = next((link for link in self._links if link.count_unfinished()), None)
        if link := self._link_to_resume:
            count = max(len(games), self._has_own_games) + link.count_unfinished()
            label = f"Resume ({count})" if count > 1 else f"Resume {link.label}"
        if label != self._resume_label:
            self._resume_label = label
            self.app.redraw()

    def draw(self, page: Page[MenuAction]) -> None:
        draw_menu(page, list(self._links), self._resume_label, self._code)

    def typed(self, field: MenuAction, text: str) -> None:
        self._code = text

    def act(self, action: MenuAction) -> None:
        match action:
            case Listing() if self._code.strip():
                self._ask_about_code(action)
            case Listing():
                self._play_without_code(action)
            case MenuCommand.RESUME:
                self._resume()
            case MenuCommand.OPEN:
                title, folder = "Pictures, records and games", screenshots_folder()
                with suppress(OSError):  # the dialog then begins in the user's home
                    folder.mkdir(parents=True, exist_ok=True)
                if path := self.app.window.ask_path(title, OPENABLE, str(folder)):
                    self._open(Path(path))
            case MenuCommand.GO:
                self._use_code()
            case MenuCommand.CODE:
                pass  # a text field, not a button
            case MenuLink():
                self.app.show(self._links[action](self.app))
            case MenuCommand.QUIT:
                self.app.quit()

    def _resume(self) -> None:
        own_games = partial(self.app.go, ToUnfinished() if self._has_several else ToLastGame())
        if (link := self._link_to_resume) is None:
            own_games()
        elif not self._has_own_games:
            self.act(link)
        else:
            answers = {"A game for 1 to 4": own_games, link.label: partial(self.act, link)}
            self.app.go(ToMessage("Resume which?", "Both kinds of game are unfinished.", answers))

    def _open(self, path: Path) -> None:
        if not is_game_file(path):
            self.app.go(ToReplay(path))
            return
        try:
            self._play_without_code(load_own_game(path))
        except Refused as mistake:
            answers = {"Back": None, "Try again": partial(self._open, path)}
            self.app.go(ToMessage(MISTAKE, str(mistake), answers))

    def _use_code(self) -> None:
        self.app.go(ToAssignment(self._code))
        self._code = ""  # cleared last, so that a refused code stays in the field

    def _play_without_code(self, listing: Listing) -> None:
        self._code = ""
        self.app.go(ToSetup(self.app.session.next_setup._replace(listing=listing)))

    def _ask_about_code(self, listing: Listing) -> None:
        """Check before ignoring a typed code: the game would be graded as the wrong set-up."""
        without = {"Play without the code": partial(self._play_without_code, listing)}
        try:
            assignment = read_code(self._code)
        except Refused as refusal:
            answers = {**without, "Fix the code": None}
            self.app.go(ToMessage("That code does not work", sentence(str(refusal)), answers))
            return
        if assignment.listing == listing:
            self._use_code()
            return
        text = (
            f"You typed the code {assignment.code}, which is for {assignment.listing.title}. "
            f"A game of {listing.title} will not count for it."
        )
        self.app.go(
            ToMessage("Play the assignment?", text, {**without, "Use the code": self._use_code})
        )
