"""What the forms for the three kinds of assignment share."""

from collections.abc import Hashable
from enum import Enum
from typing import Generic, TypeVar

from ...view.screens.page import CHOSEN, MAIN, OTHER, Button, Page
from ...view.shapes import Keys, Rect
from ...view.theme import MINT, PANEL, WHITE

A = TypeVar("A", bound=Hashable)


class KindTab(Enum):
    A_GAME = "A game to play"
    PROGRAMS = "Programs to write"
    TOURNAMENT = "A tournament"


def draw_kinds(page: Page[A | KindTab], chosen: KindTab) -> Rect:
    """Draws the three kinds across the top of the page. Returns the area below them."""
    body = page.body
    row, rest = Rect(body.x, body.y - 10, body.w, body.h + 20).cut_top(42, gap=14)
    label, tabs = row.cut_left(150)
    page.text("Which kind?", label.x, label.cy, 22, WHITE, bold=True)
    for kind, place in zip(KindTab, tabs.columns(len(KindTab), 12), strict=True):
        page.button(Button(kind, kind.value, (), CHOSEN if kind is chosen else OTHER), place, 21)
    return rest


class Strip(Generic[A]):
    """The panel at the foot of a form, which is filled from the left."""

    def __init__(self, page: Page[A], panel: Rect) -> None:
        page.panel(panel, PANEL)
        self._page, self._rest = page, Rect(panel.x + 20, panel.y + 34, panel.w - 36, 38)

    def take(self, label: str, width: float) -> Rect:
        place, self._rest = self._rest.cut_left(width, gap=16)
        self._page.text(label, place.x, place.y - 15, 15, MINT)
        return place

    def field(self, action: A, label: str, width: float, text: str, keys: Keys = Keys.NAME) -> None:
        self._page.field(action, self.take(label, width), text, label, keys)

    def save_button(self, action: A, is_new: bool, why_not: str = "") -> None:
        place = self._rest.cut_right(min(240, self._rest.w))[1]
        button = Button(action, "Add to the book" if is_new else "Save", (), MAIN, why_not)
        self._page.button(button, place._replace(y=place.y - 20, h=54), 21)
        self._page.default = action
