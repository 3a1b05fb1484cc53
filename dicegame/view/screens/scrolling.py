"""Long lists: the scroll bar, and rows that can be clicked."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ..shapes import Rect, Region
from ..theme import PENCIL_FAINT
from ..window.events import WHEEL_DOWN, WHEEL_UP
from .page import Page

A = TypeVar("A", bound=Hashable)
T = TypeVar("T")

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
