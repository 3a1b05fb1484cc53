"""The behaviour of the list of unfinished games."""

from ...storage.unfinished import unfinished_games
from ...view.screens.page import Page
from ...view.screens.resume import PER_PAGE, GoOn, ResumeAction, ResumeCommand, draw_resume
from .activity import Activity, Host
from .places import ToSavedGame


class Resume(Activity[ResumeAction]):
    name = "resume"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._games, self._first = unfinished_games(), 0

    def draw(self, page: Page[ResumeAction]) -> None:
        draw_resume(page, self._games, self._first)

    def act(self, action: ResumeAction) -> None:
        match action:
            case GoOn(number):
                self.app.go(ToSavedGame(self._games[number].path))
            case ResumeCommand.NEWER:
                self._first -= PER_PAGE
            case ResumeCommand.OLDER:
                self._first += PER_PAGE
