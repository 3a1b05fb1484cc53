"""Draws Petals Around the Rose: a flower above each die, with petals where the pips are."""

from __future__ import annotations

from ...view.art.curves import curve, mirrored
from ...view.paint.pen import Pen
from ...view.screens.dice import BELOW, slots_for
from ...view.screens.stage import Stage
from ...view.shapes import Rect
from ...view.theme import LEAF
from .emblem import rose
from .rules import PETALS, Petals

DIRECTIONS = (-135, 45, -45, 135)  # the angles of the outer pips; a 3 has the first two


def stem(pen: Pen, height: float) -> None:
    """Draws a stem with two leaves. `height` is a fraction of the drawing's height."""
    foot = pen.height
    pen.line([(50, foot * (1 - height) + 3), (50, foot - 3)], LEAF, 5)
    leaf = [
        *curve((50, foot - 10), (20, foot - 8), (14, foot - 36)),
        *curve((14, foot - 36), (44, foot - 38), (50, foot - 10)),
    ]
    pen.shape(leaf, LEAF)
    pen.shape([(x, y - 10) for x, y in mirrored(leaf)], LEAF)


def draw(stage: Stage[Petals]) -> None:
    garden, words = stage.area.cut_left(min(520, stage.area.w * 0.55), gap=20)
    garden = garden.band(min(garden.h, 440)).moved(0, -4)
    for place, bed in enumerate(garden.columns(len(stage.dice), gap=4)):
        above, pot = bed.cut_bottom(min(bed.w - 24, 120 * stage.zoom) + BELOW + 8)
        _flower(stage, above, stage.dice[place].face)
        stage.die(place, slots_for(1, pot, pot.w, 6, BELOW + 2)[0])
    stamp, words = words.band(min(words.h, 400)).cut_top(90)
    stage.stamp(stamp)
    stage.draw_messages_beside(words.cut_bottom(40)[0])


def draw_result(stage: Stage[Petals]) -> None:
    garden = stage.area.band(min(stage.area.h - 8, stage.area.w * 0.8))
    for face, bed in zip(stage.turn.dice, garden.columns(len(stage.turn.dice), 0), strict=True):
        _flower(stage, bed, face)


def _flower(stage: Stage[Petals], bed: Rect, face: int | None) -> None:
    bloom, width = bed.cut_top(min(bed.w, bed.h * 0.7))[0], min(100, bed.w)
    stalk = Rect(bed.cx - width / 2, bloom.cy, width, bed.bottom + 8 - bloom.cy)
    stage.page.figure(stalk, stem, 1 if face in PETALS else 0.45)
    if face in PETALS:
        stage.picture(bloom, rose, DIRECTIONS[: PETALS[face]])
