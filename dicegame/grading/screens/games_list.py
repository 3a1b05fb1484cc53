"""Who has which of the second sheet's games: to show the class, to change and to save."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from pathlib import Path

from ...checking.screens.handouts import Handouts
from ...controller.window.activity import Host
from ...model.words import counted
from ...storage.files import errors_naming, safe_name, write_new
from ...view.layout import above_buttons
from ...view.screens.canvas import RIGHT
from ...view.screens.page import BACK, MAIN, SCREENSHOT, Button, Page
from ...view.screens.scrolling import Scroll, Scroller
from ...view.theme import GOLD_PALE, INK
from ..classes import title_of
from ..marking_key import SECOND_SHEETS_GAMES
from ..programs.allocation import allocate, games_list, games_of, settle_games
from .choose import Choose, Option
from .open_class import ClassScreen, OpenClass
from .parts import STRIPE

ACROSS = 3


class GamesCommand(Enum):
    SAVE_LIST = auto()
    HANDOUTS = auto()
    DONE = auto()


@dataclass(frozen=True)
class Change:
    student: int


GamesAction = GamesCommand | Change | Scroll


class GamesList(ClassScreen[GamesAction]):
    name = "games"

    def __init__(self, app: Host, opened: OpenClass, key: int) -> None:
        super().__init__(app, opened)
        self._key, self._scroller = key, Scroller()
        settle_games(self.book, opened.marking(key).work)

    def draw_class(self, page: Page[GamesAction]) -> None:
        marking = self.opened.marking(self._key)
        games = games_of(self.book, marking.work)
        students = [student for student in marking.students if student.key in games]
        footer = "Choose a student to change their game. A newer class list moves nobody's."
        page.frame("Who has which game", marking.work.name, [SCREENSHOT, BACK], footer)
        card, row = above_buttons(page.body)
        page.panel(card)
        lines = [students[start : start + ACROSS] for start in range(0, len(students), ACROSS)]
        for _, line, place in self._scroller.rows(page, lines, card.grown(-10), 41):
            for student, slot in zip(line, place.band(36).columns(ACROSS, 10), strict=False):
                is_lit = page.live_area(Button(Change(student.key), student.name), slot, 8, INK)
                page.box(slot, GOLD_PALE if is_lit else STRIPE, 8)
                title = games[student.key].title
                used = page.text(title, slot.right - 10, slot.cy, 17, INK, True, RIGHT, slot.w / 2)
                room = slot.w - used - 32
                page.text(student.tagged_name, slot.x + 10, slot.cy, 17, INK, width=room)
        buttons: list[Button[GamesAction]] = [
            Button(GamesCommand.SAVE_LIST, "Save the list for the class…"),
            Button(GamesCommand.HANDOUTS, "Hand-outs"),
            Button(GamesCommand.DONE, "Done", (), MAIN),
        ]
        page.button_row(buttons, row.centred(1000), 22)
        page.default = GamesCommand.DONE

    def act(self, action: GamesAction) -> None:
        marking, app = self.opened.marking(self._key), self.app
        work = marking.work
        match action:
            case Scroll():
                self._scroller.scroll(action, app.pointing.slid_to[1])
            case Change(student):
                uses = Counter(games_of(self.book, work).values())
                options = [
                    Option(
                        game.title,
                        counted(uses[game], "student"),
                        partial(allocate, self.book, work, student, game),
                    )
                    for game in SECOND_SHEETS_GAMES
                ]
                name = marking.result_of[student].student.spoken_name
                app.show(Choose(app, "Which game?", name, options))
            case GamesCommand.HANDOUTS:
                app.show(Handouts(app, chosen=next(iter(games_of(self.book, work).values()), None)))
            case GamesCommand.DONE:
                app.back()
            case GamesCommand.SAVE_LIST:
                if folder := app.window.ask_path("Where to put the list"):
                    stem = safe_name(f"{title_of(self.book, work.name)} games")
                    with errors_naming(folder):
                        path = write_new(Path(folder), stem, ".csv", games_list(self.book, work))
                    app.notify(f"Saved as {path.name}", path.parent)
