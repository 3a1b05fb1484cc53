"""Draws Bunco's bell, showing the number that the player is rolling for."""

from ...view.screens.canvas import CENTRE
from ...view.screens.stage import Stage
from ...view.shapes import Rect
from ...view.theme import INK
from .emblem import bell
from .rules import Bunco


def draw(stage: Stage[Bunco]) -> None:
    left, rest = stage.split_for_picture(290, needed=672)
    square = _bell(stage, left.band(min(left.w, left.h - 120)).moved(0, -46))
    stage.owned(f"Wants {stage.turn.number}s", left.cx, square.bottom + 20, left.w)
    stage.stamp(Rect(left.x, square.bottom + 36, left.w, 70))
    stage.draw_dice(stage.draw_messages(rest))


def draw_result(stage: Stage[Bunco]) -> None:
    _bell(stage, stage.area)


def _bell(stage: Stage[Bunco], area: Rect) -> Rect:
    square, number = stage.picture(area, bell), str(stage.turn.number)
    y, size = square.cy - square.h * 0.02, square.h * 0.52
    stage.page.text(number, square.cx, y, size, INK, True, CENTRE)
    return square
