"""The drawing on Mexico's tile in the menu."""

from ...view.art.marks import heart
from ...view.paint.pen import Pen
from ...view.theme import BRIGHT_RED


def hearts(pen: Pen) -> None:
    heart(pen, "#ffd9d2", "", 32, 44, 0.66)
    heart(pen, BRIGHT_RED, "", 66, 58, 0.7)


EMBLEM = hearts
