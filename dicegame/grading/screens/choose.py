"""Choosing one thing from a long list: a student, a gradebook's column or a backup."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ...controller.window.activity import Activity, Host
from ...model.words import folded
from ...view.screens.canvas import RIGHT
from ...view.screens.forms import labelled
from ...view.screens.page import BACK, Button, Page
from ...view.screens.scrolling import Scroll, Scroller
from ...view.shapes import Keys
from ...view.theme import GOLD, GOLD_PALE, INK, PENCIL
from ..names import words_of
from .parts import STRIPE


class Option(NamedTuple):
    label: str
    remark: str
    choose: Callable[[], object]


@dataclass(frozen=True)
class Pick:
    number: int


class ChooseCommand(Enum):
    FIND = auto()  # its field
    UP = auto()
    DOWN = auto()


ChooseAction = Pick | ChooseCommand | Scroll


class Choose(Activity[ChooseAction]):
    name = "choice"

    def __init__(
        self,
        app: Host,
        title: str,
        subtitle: str,
        options: Sequence[Option],
        has_default: bool = True,
    ) -> None:
        """Without a default, Enter does nothing until typing or an arrow key has picked one."""
        super().__init__(app)
        self._title, self._subtitle, self._options = title, subtitle, options
        self._find, self._at, self._scroller = "", 0 if has_default else -1, Scroller()

    def _found(self) -> list[int]:
        def plain(text: str) -> str:
            return f"{folded(text)} {' '.join(words_of(text))}"

        wanted = [folded(word) for word in self._find.split()]
        labels = (plain(option.label) for option in self._options)
        return [n for n, label in enumerate(labels) if all(word in label for word in wanted)]

    def shown(self) -> None:
        self.app.focus_on(ChooseCommand.FIND)

    def draw(self, page: Page[ChooseAction]) -> None:
        footer = "Click one, or type to find it  ·  Up and Down choose  ·  Enter takes the gold one"
        page.frame(self._title, self._subtitle, [BACK], footer)
        line, card = page.body.centred(820).cut_top(40, gap=14)
        page.field(
            ChooseCommand.FIND, labelled(page, "Find", line, 60), self._find, "Find", Keys.NAME
        )
        page.shortcut(ChooseCommand.UP, "Up")
        page.shortcut(ChooseCommand.DOWN, "Down")
        page.panel(card)
        if not (found := self._found()):
            page.fitted("There is nothing to choose.", card, 20, PENCIL)
        for place, number, row in self._scroller.rows(page, found, card.grown(-10), 44):
            label, remark, _ = self._options[number]
            is_lit = page.live_area(Button(Pick(number), label), row.band(row.h - 4), 8)
            if place == self._at:
                page.default = Pick(number)
            fill = GOLD if place == self._at else GOLD_PALE if is_lit else STRIPE
            page.box(row.band(row.h - 4), fill, 8)
            ink = INK if place == self._at else PENCIL
            used = page.text(remark, row.right - 14, row.cy, 16, ink, align=RIGHT, width=row.w / 2)
            page.text(label, row.x + 14, row.cy, 19, INK, width=row.w - used - 44)

    def typed(self, field: ChooseAction, text: str) -> None:
        self._find, self._at, self._scroller.top = text, 0, 0
        self.app.redraw()

    def act(self, action: ChooseAction) -> None:
        match action:
            case Pick(number):
                self.app.back()
                self._options[number].choose()
            case Scroll():
                self._scroller.scroll(action, self.app.pointing.slid_to[1])
            case ChooseCommand.UP | ChooseCommand.DOWN:
                step = 1 if action is ChooseCommand.DOWN else -1
                self._at = max(0, min(self._at + step, len(self._found()) - 1))
                self._scroller.bring_into_view(self._at)
            case ChooseCommand.FIND:
                pass  # it is typed in, not pressed
