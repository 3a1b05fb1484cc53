"""Parts that the teacher's screens share: buttons on paper, and long lists."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ...view.fitting import text_width
from ...view.screens.canvas import CENTRE
from ...view.screens.page import BACK, CHOSEN, MAIN, AnyPage, Button, Colours, Page
from ...view.shapes import Keys, Rect, Region
from ...view.theme import GOLD_PALE, INK, PAPER_SHADE, PENCIL, PENCIL_FAINT, mixed
from ...view.window.events import WHEEL_DOWN, WHEEL_UP

A = TypeVar("A", bound=Hashable)
T = TypeVar("T")

STRIPE = mixed(PAPER_SHADE, "#ffffff", 0.35)
BAR_WIDTH, WHEEL_ROWS = 30, 3


@dataclass(frozen=True)
class Scroll:
    rows: int | None  # None: to where the scroll bar is being dragged


class Scroller:
    """Which part of a long list is on show."""

    def __init__(self) -> None:
        self.top = self._count = self._visible = 0
        self._wanted: int | None = None

    def scroll(self, action: Scroll, slid_up: float) -> None:
        if action.rows is None:
            self.top = round((1 - slid_up) * self._count - self._visible / 2)
        else:
            self.top += action.rows

    def bring_into_view(self, index: int) -> None:
        self._wanted = index

    def rows(
        self,
        page: Page[A | Scroll],
        items: Sequence[T],
        area: Rect,
        height: float,
        colour: str = PENCIL_FAINT,
    ) -> Iterator[tuple[int, T, Rect]]:
        """Draws a scroll bar if one is needed. Yields each visible item with its index and row."""
        self._count, self._visible = len(items), max(1, int(area.h / height))
        if self._wanted is not None:  # with the row above, which may be its heading
            self.top = max(min(self.top, self._wanted - 1), self._wanted - self._visible + 1)
            self._wanted = None
        self.top = max(0, min(self.top, self._count - self._visible))
        if self._count > self._visible:
            area, track = area.cut_right(BAR_WIDTH)
            self._draw_bar(page, track, colour)
            height = area.h / self._visible
        for place, item in enumerate(items[self.top : self.top + self._visible]):
            yield self.top + place, item, Rect(area.x, area.y + place * height, area.w, height)

    def _draw_bar(self, page: Page[A | Scroll], track: Rect, colour: str) -> None:
        length = max(28, round(track.h * self._visible / self._count))
        y = track.y + (track.h - length) * self.top / (self._count - self._visible)
        page.box(track.centred(2), colour)
        page.box(track.centred(10)._replace(y=y, h=length), colour, 5)
        page.regions.append(Region(Scroll(None), track, slides=True, mouse_only=True))
        a_page = max(self._visible - 1, WHEEL_ROWS + 1)
        page.shortcut(Scroll(-WHEEL_ROWS), WHEEL_UP)
        page.shortcut(Scroll(WHEEL_ROWS), WHEEL_DOWN)
        page.shortcut(Scroll(-a_page), "Prior")
        page.shortcut(Scroll(a_page), "Next")


def click_area(page: Page[A], action: A, rect: Rect) -> bool:
    """Makes a list's row clickable, though Tab skips it. Returns True if it is hovered over."""
    page.regions.append(Region(action, rect, toggles=True, mouse_only=True))
    return page.pointer.hover == action


def paper_button(page: Page[A], button: Button[A], rect: Rect, size: float = 17) -> None:
    """Draws a flat button for a paper card, where the usual white one would not show."""
    is_gold = button.style is MAIN and not button.why_not
    ink = PENCIL if button.why_not else INK
    colours = None if is_gold else Colours(PAPER_SHADE, GOLD_PALE, ink)
    flat = Button(button.action, button.label, button.keys, CHOSEN, button.why_not, button.repeats)
    rect, _ = page.button_shape(flat, rect, 10, colours)
    page.text(button.label, rect.cx, rect.cy, size, ink, True, CENTRE, rect.w - 14)


def paper_buttons(page: Page[A], buttons: Sequence[Button[A]], row: Rect, size: float = 17) -> None:
    widths = [text_width(button.label, size, bold=True) + 50 for button in buttons]
    scale, x = (row.w - 10 * (len(buttons) - 1)) / sum(widths), row.x
    for button, width in zip(buttons, widths, strict=True):
        paper_button(page, button, Rect(x, row.y, width * scale, row.h), size)
        x += width * scale + 10


def paper_field(page: Page[A], action: A, rect: Rect, text: str, prompt: str, keys: Keys) -> None:
    page.box(rect, PENCIL_FAINT, 8, inset=-1)
    page.field(action, rect, text, prompt, keys)


def draw_trouble(page: AnyPage, title: str, trouble: str) -> None:
    page.frame(title, "", [BACK], "")
    page.panel(card := page.body.centred(760).band(200))
    page.fitted(trouble, card.grown(-28), 20, INK)
