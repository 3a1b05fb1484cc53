"""The drawing on Petals's tile in the menu."""

from ...view.art.curves import around
from ...view.paint.pen import Pen


def rose(pen: Pen, petals: tuple[int, ...] = (-90, -18, 54, 126, 198)) -> None:
    """Draws a rose, with a petal at each angle in `petals`, in degrees."""
    for degrees in petals:
        pen.disc(*around(50, 50, 29, degrees), 20, "#ff8fa3")
        pen.disc(*around(50, 50, 24, degrees), 13, "#ff7590")
    pen.disc(50, 50, 20, "#d92b4f")
    pen.line([around(50, 50, 1 + n * 0.3, n * 15) for n in range(40)], "#ffd3dc", 2.6)


EMBLEM = rose
