"""The drawing on Bunco's tile in the menu."""

from ...view.art.curves import curve, mirrored
from ...view.art.marks import DARK_GOLD
from ...view.paint.pen import Pen
from ...view.theme import GOLD


def bell(pen: Pen) -> None:
    pen.disc(50, 8, 7, DARK_GOLD)
    pen.disc(50, 89, 9, DARK_GOLD)
    half = [*curve((50, 11), (21, 11), (20, 46)), *curve((20, 46), (19, 68), (7, 80))]
    pen.shape([*half, *mirrored(half)[::-1]], GOLD)
    pen.line([(8, 81), (92, 81)], GOLD, 8)


EMBLEM = bell
