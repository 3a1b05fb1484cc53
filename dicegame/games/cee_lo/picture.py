"""Draws Cee-lo's target dice above the player's dice, and an arrow for each match."""

from ...view.screens.canvas import CENTRE, DIE_CORNER
from ...view.screens.stage import Stage
from ...view.shapes import Rect
from ...view.theme import BRIGHT_RED, WHITE
from .emblem import target
from .rules import CeeLo


def draw(stage: Stage[CeeLo]) -> None:
    page = stage.page
    columns, rest = stage.area.cut_left(min(400 * stage.zoom, stage.area.w * 0.5), gap=20)
    upper, lower = columns.band(min(columns.h, 450)).rows(2, gap=6)
    page.panel(upper, stage.palette.panel)
    page.text("Target", upper.cx, upper.y + 22, 19, WHITE, True, CENTRE)
    slots = stage.draw_dice(lower.narrowed(16), largest=112)
    for face, slot in zip(stage.turn.target, slots, strict=True):
        rect = slot._replace(y=upper.cy + 16 - slot.h / 2)
        page.box(rect, BRIGHT_RED, rect.w * DIE_CORNER, inset=-4)
        page.face(rect.x, rect.y, rect.w, face)
    board, words = rest.cut_top(rest.h * 0.42)
    hits = sum(stage.turn.matches()) if stage.turn.dice else 0
    square = stage.picture(board, target, hits)
    stage.stamp(Rect(board.x, square.cy, board.w, square.h / 2))
    stage.draw_messages_beside(words)


def draw_result(stage: Stage[CeeLo]) -> None:
    stage.picture(stage.area, target, stage.turn.score())
