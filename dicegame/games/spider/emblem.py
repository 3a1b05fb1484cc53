"""The drawing on Spider's tile in the menu."""

from ...view.art.curves import curve, mirrored
from ...view.paint.pen import Pen
from ...view.theme import INK, PAPER, WHITE


def spider(
    pen: Pen,
    colour: str = PAPER,
    parts: tuple[bool, int, int] = (True, 8, 2),
    all_legs: int = 8,
    ghost: str = "",
) -> None:
    """Draws a spider. `parts` is (body, legs, eyes) so far; missing parts use colour `ghost`."""
    body, legs, eyes = parts
    pen.line([(50, 1), (50, 40)], colour if body else ghost, 1.2)
    for leg in reversed(range(all_legs)):
        drop = leg // 2 / (all_legs // 2 - 1)  # 0 for the top pair, 1 for the bottom
        hip, foot = (38, 48 + 16 * drop), (4 + 16 * drop**2, 40 + 54 * drop)
        points = curve(hip, (17 - 2 * drop, 14 + 52 * drop), foot)
        ink, width = (colour, 4.5) if leg < legs else (ghost, 2)
        pen.line(mirrored(points) if leg % 2 else points, ink, width)
    pen.disc(50, 56, 22, colour if body else ghost)
    if not body:
        pen.disc(50, 56, 20, None)
    for eye, x in enumerate((41.5, 58.5)):
        if eye < eyes:
            pen.disc(x, 52, 7.4, INK)
            pen.disc(x, 52, 6.4, WHITE)
            pen.disc(x + 0.8, 53, 3.6, INK)
        elif body:
            pen.disc(x, 52, 6.4, ghost)
            pen.disc(x, 52, 5.2, colour)
    if body:
        pen.line(
            curve((43, 65), (50, 71 if (legs, eyes) == (all_legs, 2) else 66), (57, 65)), INK, 1.8
        )


EMBLEM = spider
