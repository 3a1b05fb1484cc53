"""Draws the current player's spider on a web, and a small spider for each other player."""

from __future__ import annotations

from itertools import pairwise

from ...view.art.curves import around, curve
from ...view.paint.pen import Pen
from ...view.screens.stage import Stage
from ...view.shapes import Rect
from ...view.theme import GOLD, WHITE
from .emblem import spider
from .rules import BODY_FACE, EYE_FACE, EYES, LEG_FACES, SpiderTurn

SPOKES = range(0, 361, 36)


def web(pen: Pen, colour: str) -> None:
    for first, second in pairwise(SPOKES):
        pen.line([(50, 50), around(50, 50, 49.5, first)], colour, 0.5)
        for radius in (14, 25, 36, 47):
            ends = around(50, 50, radius, first), around(50, 50, radius, second)
            sag = around(50, 50, radius * 0.85, (first + second) / 2)
            pen.line(curve(ends[0], sag, ends[1]), colour, 0.5)


def draw(stage: Stage[SpiderTurn]) -> None:
    left, rest = stage.split_for_picture(366 * stage.zoom, needed=560, least=250)
    square = _on_its_web(stage, left)
    stage.badge(stage.seat, square.x + 22, square.y + 22, 40)
    stage.stamp(square.cut_bottom(square.h * 0.25)[1])
    middle = stage.draw_messages(rest)
    middle = middle.band(min(middle.h, 280))
    others = [seat for seat in stage.position.seat_order if seat != stage.seat]
    if others:
        middle, column = middle.cut_right(118, gap=8)
        for seat, row in zip(others, column.rows(len(others), gap=2), strict=True):
            badge, room = row.cut_left(28)
            stage.badge(seat, badge.cx, badge.cy, 26)
            _spider(stage, seat, room)
    die, parts = middle.cut_right(min(250, middle.w * 0.58), gap=10)
    stage.draw_dice(die, largest=140)
    _parts(stage, parts.band(170))


def draw_result(stage: Stage[SpiderTurn]) -> None:
    _on_its_web(stage, stage.area)


def _on_its_web(stage: Stage[SpiderTurn], area: Rect) -> Rect:
    square = stage.picture(area, web, stage.palette.faint)
    _spider(stage, stage.seat, square.grown(-square.w * 0.12).moved(0, -square.w * 0.05))
    return square


def _spider(stage: Stage[SpiderTurn], seat: int, area: Rect) -> None:
    drawn = stage.turns[seat].spider()
    parts = drawn.body, drawn.legs, drawn.eyes
    stage.picture(
        area, spider, stage.position.colours[seat], parts, drawn.legs_wanted, stage.palette.faint
    )


def _parts(stage: Stage[SpiderTurn], panel: Rect) -> None:
    page, drawn = stage.page, stage.turn.spider()
    page.panel(panel, stage.palette.panel)
    parts = (
        ((BODY_FACE,), "Body", int(drawn.body), 1),
        (LEG_FACES, "Legs", drawn.legs, drawn.legs_wanted),
        ((EYE_FACE,), "Eyes", drawn.eyes, EYES),
    )
    for (faces, name, has, needs), row in zip(parts, panel.grown(-12).rows(3, 0), strict=True):
        page.strip(row.x, row.cy, 34, faces)
        colour = GOLD if has == needs else WHITE
        page.text(f"{name} {has}/{needs}", row.x + 82, row.cy, 24, colour, True, width=row.w - 82)
