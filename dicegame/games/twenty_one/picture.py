"""Draws Twenty-One's two score tracks, which redden towards 21, and the faces that would lose."""

from __future__ import annotations

from ...model.dice import FACES
from ...view.art.curves import curve
from ...view.paint.pen import Pen
from ...view.screens.canvas import CENTRE, DIE_CORNER, LEFT
from ...view.screens.seats import animated_score
from ...view.screens.stage import Stage
from ...view.shapes import Rect
from ...view.theme import GOLD, INK, PALE_RED, RED, WHITE, mixed
from .rules import LIMIT, TwentyOne
from .words import losing_faces

RISKY_TOTAL = LIMIT - max(FACES)  # the lowest total at which a roll can lose
FIRE = "#ff5a36"


def flame(pen: Pen) -> None:
    pen.shape([*curve((54, 2), (40, 30), (18, 56)), *curve((82, 58), (78, 36), (54, 2))], FIRE)
    pen.disc(50, 66, 33, FIRE)
    pen.shape([(52, 38), (34, 72), (66, 72)], GOLD)
    pen.disc(50, 78, 17, GOLD)


def draw(stage: Stage[TwentyOne]) -> None:
    die, rest = stage.draw_messages(stage.area).cut_left(190 * stage.zoom, gap=20)
    stage.draw_dice(die, largest=160)
    tracks, faces = rest.band(min(rest.h, 240 * stage.zoom)).cut_bottom(84 * stage.zoom, gap=6)
    for seat, lane in zip(stage.position.seat_order, tracks.rows(2, gap=0), strict=True):
        _track(stage, seat, lane.cut_top(lane.h * 0.42)[1])
    if stage.view.match.over:
        stage.stamp(faces)
    else:
        _faces(stage, faces)


def draw_result(stage: Stage[TwentyOne]) -> None:
    """Draws the two tracks upright, with a flame on the loser's track."""
    page, area = stage.page, stage.area.centred(min(stage.area.w, stage.area.h * 0.85))
    for seat, column in zip(stage.position.seat_order, area.columns(2, area.w / 6), strict=True):
        total = stage.turns[seat].score()
        top, rest = column.cut_top(column.h * 0.2, gap=2)
        tower, foot = rest.cut_bottom(34, gap=4)
        stage.badge(seat, foot.cx, foot.cy, 34)
        page.box(tower, stage.palette.bar, 6)
        steps = tower.grown(-4).rows(LIMIT, 0)[::-1]
        for number, step in enumerate(steps[:total], start=1):
            page.box(step._replace(h=step.h + 0.5), _colour(stage, seat, number))
        if total >= LIMIT:
            stage.picture(top, flame)


def _colour(stage: Stage[TwentyOne], seat: int, number: int) -> str:
    """Returns the colour of one step of a track."""
    if number < RISKY_TOTAL:
        return stage.position.colours[seat]
    return (
        RED
        if number == LIMIT
        else mixed(GOLD, FIRE, (number - RISKY_TOTAL) / (LIMIT - RISKY_TOTAL))
    )


def _track(stage: Stage[TwentyOne], seat: int, lane: Rect) -> None:
    page, total = stage.page, int(animated_score(stage.view, stage.position, seat))
    stage.badge(seat, lane.x + 17, lane.cy, 34)
    for number, step in enumerate(
        lane.cut_left(44)[1].columns(LIMIT, 3 if lane.w > 700 else 1), start=1
    ):
        is_reached, is_head = number <= total, number == min(total, LIMIT)
        fill = _colour(stage, seat, number)
        page.box(step, fill if is_reached or number >= RISKY_TOTAL else stage.palette.bar, 5)
        if number >= RISKY_TOTAL and not is_reached:
            page.box(step, stage.palette.bar, 5, inset=2)
        if is_head or number in (RISKY_TOTAL, LIMIT) or step.w > 30:
            ink = (
                INK
                if is_reached and number < LIMIT
                else WHITE
                if is_reached
                else stage.palette.soft
            )
            page.text(str(number), step.cx, step.cy, 14, ink, is_head, CENTRE)
        if is_head and number >= RISKY_TOTAL:
            side = 18 + 2 * (number - RISKY_TOTAL)
            page.figure(Rect(step.cx - side / 2, step.y - side - 1, side, side), flame)


def _faces(stage: Stage[TwentyOne], area: Rect) -> None:
    """Draws all six faces, and marks the faces that would bust the next player."""
    page, name = stage.page, stage.position.names[stage.state.seat]
    losing = losing_faces(stage.state.turn.score() or 0).passing
    side = min(46 * stage.zoom, (area.w - 230) / 6)
    row, words = area.cut_left(44)[1].cut_left(6 * side + 60, gap=18)
    for face, slot in zip(FACES, row._replace(y=row.y + 10, h=side).columns(6, 12), strict=True):
        if is_losing := (face,) in losing:
            page.box(slot, FIRE, side * DIE_CORNER, inset=-4)
        page.face(slot.x, slot.y, side, face)
        word, colour = ("Bust", PALE_RED) if is_losing else ("Safe", stage.palette.soft)
        page.text(word, slot.cx, slot.bottom + 16, 15, colour, is_losing, CENTRE)
    page.fitted(f"{name}'s next roll", words, 19, stage.palette.soft, align=LEFT)
