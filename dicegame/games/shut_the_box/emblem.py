"""The drawing on Shut the Box's tile in the menu."""

from ...view.paint.pen import Pen
from ...view.theme import DARK_WOOD, INK


def box(pen: Pen) -> None:
    pen.box(0, 16, 100, 68, "#c98f4a", 8)
    pen.box(6, 22, 88, 56, DARK_WOOD, 4)
    for x, number in ((10, "1"), (66, "3")):
        pen.box(x, 27, 24, 40, "#f3dcab", 4)
        pen.text(number, x + 12, 47, 25, INK)
    pen.box(38, 58, 24, 15, "#8c5a28", 4)


EMBLEM = box
