"""The sheet that screens are laid out on, and its named regions.

A sheet is at least 1120 by 640 units, and grows wider or taller to match the window's shape.
"""

from functools import lru_cache
from typing import NamedTuple

from .shapes import Rect

WIDTH, HEIGHT = 1120, 640
MAX_WIDTH, MAX_HEIGHT = 1500, 900  # a more extreme window centres the sheet
MARGIN, GAP = 24, 20
TOP_BAR, FOOTER, BUTTONS = 56, 28, 60  # heights
MIN_TOUCH_SIZE = 44  # the smallest width and height of a touch target


class Sheet(NamedTuple):
    width: int = WIDTH
    height: int = HEIGHT

    @property
    def top_bar(self) -> Rect:
        return Rect(MARGIN, 0, self.width - 2 * MARGIN, TOP_BAR)

    @property
    def footer(self) -> Rect:
        return Rect(MARGIN, self.height - FOOTER, self.width - 2 * MARGIN, FOOTER)

    @property
    def body(self) -> Rect:
        """The area between the top bar and the footer."""
        top = TOP_BAR + GAP
        return Rect(MARGIN, top, self.width - 2 * MARGIN, self.footer.y - GAP - top)


@lru_cache(maxsize=8)
def sheet_for(width: int, height: int) -> Sheet:
    """Returns the sheet that best fills a window of this size in pixels."""
    scale = min(width / WIDTH, height / HEIGHT)
    return Sheet(min(round(width / scale), MAX_WIDTH), min(round(height / scale), MAX_HEIGHT))


def above_buttons(area: Rect) -> tuple[Rect, Rect]:
    """Returns the area above the large buttons, and their row. Leaves room for their shadows."""
    rest, row = area.cut_bottom(BUTTONS + 4, gap=16)
    return rest, row._replace(h=BUTTONS)
