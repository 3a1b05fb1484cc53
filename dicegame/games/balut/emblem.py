"""The drawing on Balut's tile in the menu."""

from ...view.art.curves import star
from ...view.paint.pen import Pen
from ...view.theme import GOLD


def podium(pen: Pen) -> None:
    for x, top, colour in ((1, 54, "#d9dee2"), (35, 36, GOLD), (69, 68, "#d99a66")):
        pen.box(x, top, 30, 96 - top, colour, 4)
    pen.shape(star(50, 18, 17), GOLD)


EMBLEM = podium
