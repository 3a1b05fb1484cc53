"""The drawing on Odd/Even's tile in the menu."""

from ...view.paint.pen import Pen
from ...view.theme import INK

PLUS, MINUS = "#8ee28a", "#ff9f75"


def sign(pen: Pen, is_plus: bool, x: float = 50, y: float = 50, radius: float = 50) -> None:
    pen.disc(x, y, radius, PLUS if is_plus else MINUS)
    reach = radius * 0.45
    pen.line([(x - reach, y), (x + reach, y)], INK, radius * 0.22)
    if is_plus:
        pen.line([(x, y - reach), (x, y + reach)], INK, radius * 0.22)


def signs(pen: Pen) -> None:
    sign(pen, True, 29, 38, 28)
    sign(pen, False, 71, 62, 28)


EMBLEM = signs
