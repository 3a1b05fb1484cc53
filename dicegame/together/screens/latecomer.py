"""Adding a student who has come in during a class's game."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from ...controller.window.activity import Activity, Host
from ...model.players import tidy_name
from ...view.screens.emblem import palette_for
from ...view.screens.forms import labelled
from ...view.screens.page import BACK, MAIN, Button, Page, unless
from ...view.screens.scrolling import Scroll, Scroller
from ...view.shapes import Keys
from ..game import Plan
from ..names import spoken_names


class LatecomerCommand(Enum):
    NAME = auto()  # its field
    ADD = auto()


@dataclass(frozen=True)
class Arrived:
    number: int  # in the list of the absent


LatecomerAction = LatecomerCommand | Arrived | Scroll


class Latecomer(Activity[LatecomerAction]):
    name = "latecomer"

    def __init__(self, app: Host, plan: Plan, add: Callable[[str], object]) -> None:
        super().__init__(app)
        self._plan, self._add, self._typed, self._scroller = plan, add, "", Scroller()

    def shown(self) -> None:
        self.app.focus_on(LatecomerCommand.NAME)

    def draw(self, page: Page[LatecomerAction]) -> None:
        footer = "A latecomer starts on 0 points, with the first roll of a round"
        page.frame("Who has come in?", "", [BACK], footer, palette_for(self._plan.listing))
        absent = spoken_names(self._plan.absent)
        column = page.body.centred(620).band(min(page.body.h, 66 * len(absent) + 70))
        area, row = column.cut_bottom(48, gap=22)
        for number, name, line in self._scroller.rows(page, absent, area, 66):
            page.button(Button(Arrived(number), name), line._replace(h=54))
        prompt = "Or type a name" if absent else "Their name"
        field, add = labelled(page, prompt, row, 136).cut_right(110, gap=12)
        page.field(LatecomerCommand.NAME, field, self._typed, "Their name", Keys.NAME)
        why_not = unless(self._typed.strip(), "First type a name.")
        page.button(Button(LatecomerCommand.ADD, "Add", (), MAIN, why_not), add)
        page.default = LatecomerCommand.ADD

    def typed(self, field: LatecomerAction, text: str) -> None:
        self._typed = text
        self.app.redraw()

    def act(self, action: LatecomerAction) -> None:
        match action:
            case Arrived(number):
                self._add(self._plan.absent[number])
                self.app.back()
            case LatecomerCommand.ADD:
                self._add(tidy_name(self._typed))
                self.app.back()
            case Scroll():
                self._scroller.scroll(action, self.app.pointing.slid_to[1])
            case LatecomerCommand.NAME:
                pass  # it is typed in, not pressed
