"""Draws Balut's hands as a ladder, with each player's badge on the rung of their hand."""

from ...view.screens.stage import Stage
from ...view.shapes import Rect
from ...view.theme import GOLD, INK, WHITE, WOOD
from .emblem import podium
from .rules import FIVE, FOUR, HIGHEST, PAIR, STRAIGHT, THREE, Balut

RUNGS = {
    FIVE: ("Five alike", (6, 6, 6, 6, 6)),
    STRAIGHT: ("Straight", (2, 3, 4, 5, 6)),
    FOUR: ("Four alike", (4, 4, 4, 4)),
    THREE: ("Three alike", (3, 3, 3)),
    PAIR: ("A pair", (2, 2)),
    HIGHEST: ("High number", (6,)),
}


def draw(stage: Stage[Balut]) -> None:
    ladder, rest = stage.split_for_picture(400, needed=560, least=270)
    _ladder(stage, ladder.band(min(ladder.h - 8, 460)))
    middle = stage.draw_messages(rest)
    dice, below = middle.cut_bottom(70)
    stage.draw_dice(dice)
    stage.stamp(below)


def draw_result(stage: Stage[Balut]) -> None:
    if stage.area.w < 270:
        stage.picture(stage.area, podium)
    else:
        _ladder(stage, stage.area)


def _ladder(stage: Stage[Balut], area: Rect) -> None:
    page = stage.page
    for x in (area.x + 14, area.right - 24):
        page.box(Rect(x, area.y, 10, area.h), WOOD, 5)
    ranks = {seat: turn.score() for seat, turn in enumerate(stage.turns) if turn.over}
    rows = area.grown(-8).narrowed(-8).rows(len(RUNGS), gap=12)
    for (rank, (name, example)), rung in zip(RUNGS.items(), rows, strict=True):
        is_shown = ranks.get(stage.seat) == rank
        page.box(rung, GOLD if is_shown else stage.palette.panel, 10)
        ink = INK if is_shown else WHITE
        page.text(str(rank), rung.x + 12, rung.cy, 22, ink, bold=True)
        page.text(name, rung.x + 34, rung.cy, 18, ink, is_shown, width=106)
        if area.w > 380:
            page.strip(rung.x + 146, rung.cy, 21, example)
        here = [seat for seat in ranks if ranks[seat] == rank]
        for number, seat in enumerate(reversed(here)):
            stage.badge(seat, rung.right - 20 - number * 31, rung.cy, 30)
