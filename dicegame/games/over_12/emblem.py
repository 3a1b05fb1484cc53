"""The drawing on Over 12's tile in the menu."""

from ...view.paint.pen import Pen
from ...view.theme import INK, LEAF, PAPER, WOOD


def cliff(pen: Pen) -> None:
    pen.box(40, 78, 58, 18, "#4aa3df", 5)
    pen.shape([(2, 52), (70, 52), (62, 66), (66, 76), (56, 96), (2, 96)], WOOD)
    pen.box(2, 46, 72, 11, LEAF, 4)
    pen.line([(60, 8), (60, 46)], PAPER, 3.5)
    pen.box(15, 5, 45, 29, PAPER, 3)
    pen.text("12", 37, 19.5, 27, INK)


EMBLEM = cliff
