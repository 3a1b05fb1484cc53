"""Confetti, which falls from above and comes to rest around the winner's name."""

import math
from collections.abc import Sequence

from ..art.marks import confetto
from ..fitting import extent
from ..shapes import Rect, Shape
from ..theme import GOLD, PLAYER_COLOURS, WHITE
from .page import AnyPage

COLOURS = (GOLD, *PLAYER_COLOURS, WHITE)
PIECES, SIZE = 0.1, 15  # so many for each unit of the width
ACROSS, DOWN = 0.7548776662, 0.5698402910  # their multiples spread points evenly over a square


def draw_confetti(
    page: AnyPage, area: Rect, fallen: float, avoiding: Sequence[Shape], is_grand: bool
) -> None:
    """It never hides a word or a die. The end of a match is grand, and gets far more of it."""
    taken = [extent(shape).grown(8) for shape in avoiding]
    left = (1 - fallen) ** 2
    for number in range(round(area.w * PIECES * (3 if is_grand else 1))):
        across, down = number * ACROSS % 1, number * DOWN % 1
        # Squaring the distance from the nearer side draws it away from the middle.
        across = 2 * across**2 if across < 0.5 else 1 - 2 * (1 - across) ** 2
        sway = math.sin(number + left * 9) * 14
        x = area.x + 14 + across * (area.w - SIZE - 28) + sway
        y = area.y + (down - left * (1 + number % 3 / 4)) * (area.h - SIZE)
        piece = Rect(x, y, SIZE, SIZE)
        if y >= area.y and not any(piece.overlaps(rect) for rect in taken):
            degrees = (number + int(left * 16)) % 4 * 45 + 20
            page.figure(piece, confetto, COLOURS[number % len(COLOURS)], degrees)
