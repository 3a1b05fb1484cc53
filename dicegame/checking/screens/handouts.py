"""Hand-outs: choosing a game, and writing what its students get."""

from pathlib import Path

from ...controller.window.activity import Activity, Host, Opener
from ...model.catalogue import Listing
from ...model.errors import Refused
from ...storage.desktop import reveal
from ...storage.files import safe_name
from ...storage.settings import save_last_program
from ...view.screens.page import Page
from ..handouts import STARTER, games_with_handouts, write_handout
from .handouts_view import HandoutsAction, HandoutsCommand, draw_handouts
from .sample_runs import SampleRuns


class Handouts(Activity[HandoutsAction]):
    name = "hand-outs"

    def __init__(
        self, app: Host, back: Opener | None = None, chosen: Listing | None = None
    ) -> None:
        """`back` opens the screen that Back leads to, if that is not the one before this."""
        super().__init__(app)
        self._back, self._games = back, games_with_handouts()
        self._chosen = chosen or self._games[0]

    def draw(self, page: Page[HandoutsAction]) -> None:
        draw_handouts(page, self._games, self._chosen)

    def act(self, action: HandoutsAction) -> None:
        match action:
            case Listing():
                self._chosen = action
            case HandoutsCommand.WRITE:
                if parent := self.app.window.ask_path("Where to put the hand-out"):
                    folder = Path(parent, safe_name(f"{self._chosen.key} hand-out"))
                    brief, *_ = write_handout(self._chosen, folder)
                    save_last_program(folder / STARTER)
                    self._announce(f"the {self._chosen.title} hand-out", folder, brief)
            case HandoutsCommand.WRITE_ALL:
                if parent := self.app.window.ask_path("Where to put the hand-outs"):
                    folder = Path(parent, "hand-outs")
                    for listing in self._games:
                        write_handout(listing, folder / listing.key)
                    self._announce(f"{len(self._games)} hand-outs", folder, folder)
            case HandoutsCommand.SAMPLE_RUNS:
                self.app.show(SampleRuns(self.app))
            case HandoutsCommand.BACK:
                self.app.back()
                if self._back:
                    self.app.to_menu()
                    self.app.show(self._back(self.app))

    def _announce(self, what: str, folder: Path, to_open: Path) -> None:
        self.app.notify(f"Saved {what}.", folder)
        try:
            reveal(to_open)
        except Refused as refusal:
            raise Refused(f"Saved {what}. {refusal}") from None
