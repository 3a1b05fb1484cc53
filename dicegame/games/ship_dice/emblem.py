"""The drawing on Ship Dice's tile in the menu."""

from ...view.art.curves import curve
from ...view.paint.pen import Pen
from ...view.theme import BRIGHT_RED, GOLD, PAPER


def ship(pen: Pen, has_sails: bool = True) -> None:
    if has_sails:
        pen.shape([*curve((46, 17), (20, 36), (16, 64)), (46, 64)], "#e6dcc3")
        pen.shape([*curve((53, 11), (88, 32), (84, 64)), (53, 64)], PAPER)
    pen.line([(49.5, 4), (49.5, 72)], "#6b4420", 3.5)
    pen.shape([(51, 2), (67, 7), (51, 12)], BRIGHT_RED)
    pen.shape([(2, 70), (98, 70), (83, 94), (17, 94)], "#b06a30")
    pen.box(2, 69, 96, 3.5, "#8a4f20", 1.5)


def full_ship(pen: Pen) -> None:
    ship(pen)
    for x in (29, 43, 57, 71):
        pen.disc(x, 82, 3.6, GOLD)


EMBLEM = full_ship
