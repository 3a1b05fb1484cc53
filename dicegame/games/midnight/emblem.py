"""The drawing on Midnight's tile in the menu."""

from ...view.art.curves import star
from ...view.paint.pen import Pen
from ...view.theme import MOONLIGHT, WHITE


def moon(pen: Pen, fullness: int = 0) -> None:
    """Draws the moon. `fullness` runs from 0 (a crescent) to 2 (a full moon)."""
    pen.disc(44, 54, 41, MOONLIGHT)
    for x, y, radius in ((24, 56, 6), (42, 80, 5), (60, 46, 8), (42, 32, 4)):
        pen.disc(x, y, radius, "#efd285")
    if fullness < 2:
        pen.disc(*((66, 42, 37), (100, 32, 52))[fullness], None)
    for x, y, radius in ((88, 12, 8), (93, 84, 5), (10, 10, 5)):
        pen.shape(star(x, y, radius, 4, 0.35), WHITE)


EMBLEM = moon
