"""The drawing on Zilch's tile in the menu."""

from ...view.paint.pen import Pen
from ...view.theme import GOLD


def bolt(pen: Pen) -> None:
    pen.shape([(62, 1), (20, 57), (46, 57), (36, 99), (82, 38), (54, 38)], GOLD)


EMBLEM = bolt
