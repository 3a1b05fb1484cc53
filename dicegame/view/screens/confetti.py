"""Confetti, which falls from above and comes to rest around the winner's name."""

import math
from collections.abc import Sequence

from ..art.marks import confetto
from ..fitting import extent
from ..shapes import Rect, Shape
from ..theme import GOLD, PLAYER_COLOURS, WHITE
from .page import AnyPage

COLOURS = (GOLD, *PLAYER_COLOURS, WHITE)
PIECES_PER_UNIT, SIZE = 0.1, 15  # pieces per unit of width, and the size of a piece
ACROSS, DOWN = 0.7548776662, 0.5698402910  # multiples of these spread points evenly over a square


def draw_confetti(
    page: AnyPage, area: Rect, fallen: float, avoiding: Sequence[Shape], ends_match: bool
) -> None:
    """Draws confetti that avoids the given shapes. The end of a match gets three times as much."""
    occupied = [extent(shape).grown(8) for shape in avoiding]
    remaining = (1 - fallen) ** 2
    for number in range(round(area.w * PIECES_PER_UNIT * (3 if ends_match else 1))):
        across, down = number * ACROSS % 1, number * DOWN % 1
        # Squaring the distance to the nearer side pushes pieces away from the middle.
        across = 2 * across**2 if across < 0.5 else 1 - 2 * (1 - across) ** 2
        sway = math.sin(number + remaining * 9) * 14
        x = area.x + 14 + across * (area.w - SIZE - 28) + sway
        y = area.y + (down - remaining * (1 + number % 3 / 4)) * (area.h - SIZE)
        piece = Rect(x, y, SIZE, SIZE)
        if y >= area.y and not any(piece.overlaps(rect) for rect in occupied):
            degrees = (number + int(remaining * 16)) % 4 * 45 + 20
            page.figure(piece, confetto, COLOURS[number % len(COLOURS)], degrees)
