"""The drawing on Yahtzee's tile in the menu."""

from ...view.paint.pen import Pen
from ...view.theme import PAPER


def card(pen: Pen) -> None:
    pen.box(12, 3, 76, 94, PAPER, 8)
    for y in (21, 40, 59, 78):
        pen.line([(24, y), (52, y)], "#9a978c", 5)
        pen.line([(62, y), (67, y + 5), (77, y - 6)], "#1c7549", 4.5)


EMBLEM = card
