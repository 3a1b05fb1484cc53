"""The drawing on Cee-lo's tile in the menu."""

from ...view.art.curves import around
from ...view.paint.pen import Pen
from ...view.theme import BRIGHT_RED, GOLD, INK, PAPER


def target(pen: Pen, arrows: int = 1) -> None:
    for radius, colour in ((44, PAPER), (35, BRIGHT_RED), (26, PAPER), (17, BRIGHT_RED), (7, GOLD)):
        pen.disc(50, 54, radius, colour)
    for degrees in (-45, -135, -90)[:arrows]:
        tip, tail = around(50, 54, 3, degrees), around(50, 54, 43, degrees)
        pen.line([tip, tail], INK, 3)
        pen.line([around(*tail, 10, degrees - 40), tail, around(*tail, 10, degrees + 40)], GOLD, 5)


EMBLEM = target
