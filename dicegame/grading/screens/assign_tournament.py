"""Setting a tournament: its game, and the class's steps, large enough for the back row."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from ...controller.window.activity import Activity, Host
from ...view.screens.canvas import CENTRE
from ...view.screens.page import BACK, CHOSEN, QUIET, SCREENSHOT, UNCHOSEN, Button, Page
from ...view.shapes import Keys, Rect
from ...view.theme import DARK_GREEN, INK, MINT, PANEL, WHITE
from ..contests import CONTESTS
from ..entries import Coursework
from ..marks import as_text, read_points
from .assign_parts import KindTab, Strip, draw_kinds
from .dates import shown_date
from .open_class import OpenClass
from .saving import ask_to_delete, save_assignment

STEPS = (
    "Open Dice Games. Choose Lab, then Build.",
    'Pick "{game}" under Change, and build a strategy.',
    'Type your full name, and press "Save to hand in".',
    "Hand in the .strategy file that it saves.",
)
FOOTER = 'An entry for this game earns the full points. Leave "Out of" empty to follow your site.'


class TournamentCommand(Enum):
    SAVE = auto()
    DELETE = auto()
    # The rest are fields.
    NAME = auto()
    DATE = auto()
    POINTS = auto()


@dataclass(frozen=True)
class Game:
    contest: str


TournamentAction = TournamentCommand | Game | KindTab


class AssignTournament(Activity[TournamentAction]):
    name = "assignment"

    def __init__(
        self,
        app: Host,
        opened: OpenClass,
        work: Coursework,
        show_kind: Callable[[KindTab], object] = lambda kind: None,
    ) -> None:
        """`show_kind` opens the form for another kind of assignment."""
        super().__init__(app)
        self._book, self._work, self._show_kind = opened.book, work, show_kind
        contests = (each.contest for each in (work, *reversed(opened.assignments)))
        self._contest = next(filter(None, contests), next(iter(CONTESTS.values())))
        self._texts = {
            TournamentCommand.NAME: work.name,
            TournamentCommand.DATE: shown_date(work.date),
            TournamentCommand.POINTS: as_text(work.given_points) if work.given_points else "",
        }

    def draw(self, page: Page[TournamentAction]) -> None:
        is_new, (name, date, points) = not self._work.key, self._texts.items()
        delete = [Button(TournamentCommand.DELETE, "Delete", (), QUIET)] * (not is_new)
        title = "Set an assignment" if is_new else self._work.name
        page.frame(title, "", [*delete, SCREENSHOT, BACK], FOOTER)
        body = draw_kinds(page, KindTab.TOURNAMENT) if is_new else page.body
        games, rest = body.cut_top(68, gap=14)
        card, foot = rest.cut_bottom(84, gap=14)
        self._draw_games(page, games)
        self._draw_steps(page, card)
        strip = Strip(page, foot)
        strip.field(name[0], "Name", 300, name[1])
        strip.field(date[0], "Set on", 170, date[1])
        strip.field(points[0], "Out of", 110, points[1], Keys.NUMBER)
        strip.save_button(TournamentCommand.SAVE, is_new)

    def _draw_games(self, page: Page[TournamentAction], panel: Rect) -> None:
        page.panel(panel, PANEL)
        label, row = panel.narrowed(20).band(44).cut_left(130)
        page.text("The game", label.x, label.cy, 19, MINT)
        for contest, place in zip(CONTESTS.values(), row.columns(len(CONTESTS), 8), strict=True):
            style = CHOSEN if contest is self._contest else UNCHOSEN
            page.button(Button(Game(contest.key), contest.title, (), style), place, 19)

    def _draw_steps(self, page: Page[TournamentAction], card: Rect) -> None:
        page.panel(card)
        rows = card.grown(-16).narrowed(14).rows(len(STEPS), 0)
        for number, (step, row) in enumerate(zip(STEPS, rows, strict=True), start=1):
            badge, line = row.cut_left(50, gap=18)
            page.box(badge.square(50), DARK_GREEN, 25)
            page.text(str(number), badge.cx, badge.cy, 30, WHITE, True, CENTRE)
            text = step.format(game=self._contest.in_lab)
            page.text(text, line.x, line.cy, 36, INK, bold=True, width=line.w)

    def typed(self, field: TournamentAction, text: str) -> None:
        if isinstance(field, TournamentCommand):
            self._texts[field] = text
            self.app.redraw()

    def act(self, action: TournamentAction) -> None:
        match action:
            case Game(contest):
                self._contest = CONTESTS[contest]
            case KindTab() if action is not KindTab.TOURNAMENT:
                self._show_kind(action)
            case TournamentCommand.SAVE:
                name, date, points = self._texts.values()
                work = self._work._replace(
                    contest_key=self._contest.key,
                    given_points=read_points(points) if points.strip() else None,
                )
                save_assignment(self._book, work, name, date)
                self.app.back()
            case TournamentCommand.DELETE:
                ask_to_delete(self.app, self._book, self._work)
            case _:
                pass  # it is chosen already, or is typed in
