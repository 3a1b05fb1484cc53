"""Draws Over 12 as a walk to the edge of a cliff."""

from __future__ import annotations

from ...presenters.contenders import dice_thrown_in
from ...view.art.curves import curve
from ...view.paint.pen import Pen
from ...view.screens.canvas import CENTRE, Canvas
from ...view.screens.stage import Stage
from ...view.shapes import Rect
from ...view.theme import GOLD, INK, LEAF
from .rules import TARGET, Over12

ROCK, SEA, SKIN = "#8a5a2b", "#4aa3df", "#f2c49b"


def walker(pen: Pen, colour: str, is_cheering: bool) -> None:
    """Draws a person, in an area 100 units wide and 150 high."""
    for side in (-1, 1):
        pen.line([(50 + side * 9, 100), (50 + side * 17, 143)], INK, 13)
        pen.line([(50 + side * 14, 62), (50 + side * 41, 34 if is_cheering else 92)], SKIN, 11)
    pen.box(28, 50, 44, 56, colour, 15)
    pen.disc(50, 27, 23, SKIN)
    for x in (46, 60):
        pen.disc(x, 25, 3, INK)
    pen.line(curve((45, 36), (53, 43), (61, 36)), INK, 3)


def drop(pen: Pen, swimmer: str) -> None:
    """Draws the cliff face and the sea. If `swimmer` is a colour, adds a swimmer wearing it."""
    level = pen.height * 0.62
    if swimmer:
        for side in (-1, 1):
            pen.line([(58 + side * 8, level), (58 + side * 20, level - 22)], SKIN, 5)
        pen.box(47, level - 6, 22, 14, swimmer, 6)
        pen.disc(58, level - 14, 11, SKIN)
        for x, y, radius in ((54, 17, 1.4), (62, 17, 1.4), (58, 10, 2.6)):
            pen.disc(x, level - y, radius, INK)
    waves = [curve((x, level), (x + 10, level + 9), (x + 20, level)) for x in range(0, 100, 20)]
    pen.shape(
        [*(point for wave in waves for point in wave), (100, pen.height), (0, pen.height)], SEA
    )
    edge = [(0, 0), (8, 0), (3, 0.25), (13, 0.45), (7, 0.65), (20, 1), (0, 1)]
    pen.shape([(x, y * pen.height) for x, y in edge], ROCK)


def draw(stage: Stage[Over12]) -> None:
    page, middle = stage.page, stage.draw_messages(stage.area)
    left, rest = middle.band(min(middle.h, 300)).cut_left(160 * stage.zoom, gap=16)
    die, throws = left.cut_bottom(50)
    stage.draw_dice(die, largest=140)
    thrown = dice_thrown_in(stage.steps)
    size = min(34, throws.w / 1.1 / max(len(thrown), 1))
    page.strip(throws.cx - len(thrown) * size * 0.55, throws.y + 18, size, thrown)

    sky, ground = rest.cut_top(rest.h * 0.46)
    land, sea = ground.cut_right(ground.w * 0.2)
    page.box(land._replace(w=land.w + 1), ROCK)
    points = stage.turn.points
    page.figure(sea, drop, stage.colour if points > TARGET else "")
    steps = land._replace(h=40).columns(TARGET + 1, 0)
    page.box(land._replace(h=40), LEAF)
    page.box(steps[-1], GOLD)
    for number, step in enumerate(steps):
        page.text(str(number), step.cx, step.cy, min(22, step.w * 0.55), INK, True, CENTRE)
    if points <= TARGET:
        height = min(sky.h - 6, 110)
        place = Rect(steps[points].cx - height / 3, ground.y - height, height / 1.5, height)
        page.figure(place, walker, stage.colour, points == TARGET)
    _finished_badges(stage, steps, land.cut_top(44)[1], sea)
    stage.stamp(sky.cut_right(260)[1] if points > TARGET else sky.cut_left(sky.w * 0.6)[0])


def draw_result(stage: Stage[Over12]) -> None:
    square = stage.area.square(min(stage.area.w, stage.area.h))
    draw_cliff(stage.page, square, stage.turn, stage.colour, walked=1, is_cheering=True)


def draw_cliff(
    page: Canvas, square: Rect, turn: Over12, colour: str, walked: float, is_cheering: bool
) -> None:
    """Draws the player `walked` of the way to the edge, or in the sea if they went over 12."""
    sky, ground = square.cut_top(square.h * 0.52)
    land, sea = ground.cut_left(ground.w * 0.55)
    page.box(land._replace(w=land.w + 1), ROCK)
    page.box(land._replace(h=land.h * 0.2), LEAF)
    has_fallen = turn.points > TARGET
    page.figure(sea, drop, colour if has_fallen else "")
    if not has_fallen:
        x = land.x + (land.w - sky.h / 1.4) * walked
        page.figure(Rect(x, sky.y, sky.h / 1.5, sky.h), walker, colour, is_cheering)


def _finished_badges(stage: Stage[Over12], steps: list[Rect], rock: Rect, sea: Rect) -> None:
    """Draws each finished player's badge under the step where they stopped, or in the sea."""
    stops = [(seat, turn.points) for seat, turn in enumerate(stage.turns) if turn.over]
    for number, (seat, points) in enumerate(stops):
        earlier = sum(
            min(other, TARGET + 1) == min(points, TARGET + 1) for _, other in stops[:number]
        )
        if points > TARGET:
            stage.badge(seat, sea.right - 14 - earlier * 25, sea.bottom - 16, 24)
        else:
            stage.badge(seat, steps[points].cx, rock.y + 12 + earlier * 20, 24)
