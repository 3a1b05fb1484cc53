"""The sheet that screens are laid out on, and its named regions.

A sheet is at least 1120 by 640 units, and grows wider or taller to match the window's shape.
"""

from functools import lru_cache
from typing import NamedTuple

from .shapes import Rect

WIDTH, HEIGHT = 1120, 640
WIDEST, TALLEST = 1500, 900  # in a window of any more extreme shape, the sheet is centred
MARGIN, GAP = 24, 20
TOP_BAR, FOOTER, BUTTONS = 56, 28, 60  # their heights
FINGER = 44  # the least room, each way, that a thing to be pressed should have to itself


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
        """Where a screen's own panels go."""
        top = TOP_BAR + GAP
        return Rect(MARGIN, top, self.width - 2 * MARGIN, self.footer.y - GAP - top)


@lru_cache(maxsize=8)
def sheet_for(width: int, height: int) -> Sheet:
    """The sheet that best fills a window of so many pixels."""
    scale = min(width / WIDTH, height / HEIGHT)
    return Sheet(min(round(width / scale), WIDEST), min(round(height / scale), TALLEST))


def above_buttons(area: Rect) -> tuple[Rect, Rect]:
    """The area without its row of large buttons, and that row, with room for their shadows."""
    rest, row = area.cut_bottom(BUTTONS + 4, gap=16)
    return rest, row._replace(h=BUTTONS)
