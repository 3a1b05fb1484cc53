"""The small drawings that every game shares."""

from __future__ import annotations

from itertools import pairwise

from ..paint.pen import Pen
from ..theme import GOLD, INK, PLAYER_COLOURS, RED, WHITE
from . import curves
from .curves import arc, around, curve, mirrored

DARK_GOLD = "#c98f0a"


def crown(pen: Pen) -> None:
    """Draws a crown, 100 by 70 units."""
    points = [(14, 64), (6, 16), (31, 38), (50, 8), (69, 38), (94, 16), (86, 64)]
    pen.line([*points, points[0]], DARK_GOLD, 7)
    pen.shape(points, GOLD)
    for x, y in points[1:6:2]:
        pen.disc(x, y, 6, GOLD)
    pen.disc(50, 48, 6, RED)


def robot(pen: Pen, level: str, colour: str) -> None:
    """Draws a computer player's badge. Each level has a different face."""
    pen.disc(50, 50, 50, colour)
    for tip in (36, 64) if level == "medium" else (50,):
        pen.line([(50 + (tip - 50) * 0.6, 34), (tip, 18)], INK, 5)
        pen.disc(tip, 17, 5.5, INK)
    pen.box(19, 30, 62, 48, INK, 23 if level == "easy" else 11)
    for x in (37, 63):
        if level == "expert":  # wears glasses
            pen.box(x - 11, 39, 22, 18, WHITE, 5)
            pen.disc(x, 48, 4.5, INK)
        else:
            pen.disc(x, 48, 7, colour)
    pen.line(curve((39, 65), (50, 74 if level == "easy" else 69), (61, 65)), colour, 4)


def heart(
    pen: Pen, colour: str, inside: str = "", x: float = 50, y: float = 50, size: float = 1
) -> None:
    """Draws a heart. Give an `inside` colour to draw it as an outline."""
    half = [*arc(28, 35, 24, 335, 138), *curve((10, 51), (24, 68), (50, 91))]
    outline = [(px - 50, py - 50) for px, py in [*half, *mirrored(half)[::-1]]]
    for scale, fill in ((size, colour), (size * 0.78, inside)):
        if fill:
            pen.shape([(x + px * scale, y + py * scale) for px, py in outline], fill)


def seal(pen: Pen, word: str, size: float, is_good: bool) -> None:
    """Draws a rubber stamp that fills the pen's whole area."""
    pen.box(0, 0, 100, pen.height, WHITE, pen.height * 0.22)
    edge = pen.height * 0.06
    pen.box(edge, edge, 100 - 2 * edge, pen.height - 2 * edge, GOLD if is_good else RED, edge * 2.8)
    pen.text(word, 50, pen.height / 2, size, INK if is_good else WHITE)


def empty_place(pen: Pen, colour: str) -> None:
    """Draws a dashed outline for a die that is still needed."""
    for corner, (x, y) in enumerate(((80, 80), (20, 80), (20, 20), (80, 20))):
        pen.line(arc(x, y, 18, 90 * corner + 12, 90 * corner + 78), colour, 3)
    for start, end in list(pairwise((27, 37, 45, 55, 63, 73)))[::2]:
        for edge in (2, 98):
            pen.line([(start, edge), (end, edge)], colour, 3)
            pen.line([(edge, start), (edge, end)], colour, 3)


def confetto(pen: Pen, colour: str, degrees: int) -> None:
    pen.shape([around(50, 50, 48, degrees + turn) for turn in (-28, 28, 152, 208)], colour)


def keyboard(pen: Pen, colour: str) -> None:
    """Draws a keyboard icon, 100 by 70 units."""
    pen.box(0, 0, 100, 70, colour, 14)
    for y in (12, 29):
        for x in (12, 33, 54, 75):
            pen.box(x, y, 13, 11, None, 3)
    pen.box(24, 48, 52, 10, None, 3)


def star(pen: Pen, colour: str, inside: str = "") -> None:
    """Draws a star. Give an `inside` colour to draw it as an outline."""
    for scale, fill in ((1, colour), (0.62, inside)):
        if fill:
            pen.shape(curves.star(50, 54, 52 * scale, inner=25 / 52), fill)


def trophy(pen: Pen) -> None:
    for x, start, end in ((27, 90, 270), (73, -90, 90)):
        pen.line(arc(x, 30, 16, start, end), DARK_GOLD, 6)
    pen.box(44, 58, 12, 24, DARK_GOLD)
    pen.box(28, 80, 44, 14, GOLD, 4)
    bowl = [(24, 6), *curve((24, 24), (24, 64), (50, 64))]
    pen.shape([*bowl, *mirrored(bowl)[::-1]], GOLD)
    pen.shape(curves.star(50, 32, 14, inner=6 / 14), WHITE)


def pointer(pen: Pen, colour: str, points_up: bool) -> None:
    """Draws the tail of a speech bubble, 100 by 50 units."""
    base, tip = (50, 0) if points_up else (0, 50)
    pen.shape([(0, base), (100, base), (50, tip)], colour)


def tick(pen: Pen, colour: str) -> None:
    pen.disc(50, 50, 50, colour)
    pen.line([(27, 52), (43, 68), (74, 34)], WHITE, 12)


def query(pen: Pen, colour: str) -> None:
    pen.disc(50, 50, 50, colour)
    pen.text("?", 50, 50, 70, WHITE)


def class_standing(pen: Pen) -> None:
    """Draws five students, of whom two have sat down, 100 by 46 units."""
    colours = (*PLAYER_COLOURS[:2], GOLD, *PLAYER_COLOURS[2:])
    for number, colour in enumerate(colours):
        x, top = 10 + 20 * number, (6, 17, 1, 17, 6)[number]
        pen.disc(x, top + 6.5, 6.5, colour)
        pen.box(x - 8.5, top + 14.5, 17, 31 - top, colour, 6)
