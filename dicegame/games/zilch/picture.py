"""Draws Zilch's scoring table, the dice in play, and a tray of the dice set aside."""

from ...model.dice import faces_at, lying
from ...model.moves import kept_places
from ...view.screens.canvas import LEFT, RIGHT, strip_width
from ...view.screens.stage import Stage
from ...view.shapes import Rect
from ...view.theme import DARK_WOOD, GOLD, WHITE, WOOD
from .emblem import bolt
from .rules import Zilch, points
from .words import set_aside_by

SCORING = ((1,), (5,), *((face,) * 3 for face in (1, 6, 5, 4, 3, 2)))
TRAY_HEIGHT = 62


def draw(stage: Stage[Zilch]) -> None:
    table, rest = stage.split_for_picture(230, needed=672, least=150)
    _scoring_table(stage, table.band(min(table.h - 6, 440)))
    middle = stage.draw_messages(rest)
    dice, tray = middle.band(min(middle.h, 400)).cut_bottom(TRAY_HEIGHT * stage.zoom, gap=2)
    aside = stage.turn.held if stage.has_landed else lying(stage.turn.dice)
    stage.draw_dice(
        dice, [place for place in range(len(stage.dice)) if place not in aside], largest=108
    )
    if stage.scene.moment and not stage.view.rolling:
        tray, corner = tray.cut_right(190, gap=10)
        stage.stamp(corner.grown(6))
    _tray(stage, tray)


def _scoring_table(stage: Stage[Zilch], panel: Rect) -> None:
    page = stage.page
    page.panel(panel, stage.palette.panel)
    title, rows = panel.grown(-10).cut_top(44)
    page.figure(Rect(title.x, title.y, 38, 38), bolt)
    page.text("Scores", title.x + 42, title.cy - 2, 22, bold=True)
    for dice, row in zip(SCORING, rows.rows(len(SCORING), 0), strict=True):
        page.strip(row.x + 2, row.cy, min(30, row.w / 5.4), dice)
        page.text(str(points(dice)), row.right - 2, row.cy, min(21, row.w / 8), WHITE, True, RIGHT)


def _tray(stage: Stage[Zilch], tray: Rect) -> None:
    page, aside, rolling = stage.page, set_aside_by(stage.steps), stage.view.rolling
    if rolling:
        aside += faces_at(stage.state.dice, kept_places(rolling.move))
    page.box(tray, WOOD, 14)
    page.box(tray, DARK_WOOD, 14, inset=5)
    stage.owned("Set aside", tray.x + 14, tray.cy, 120, LEFT)
    width = page.text(str(stage.turn.set_aside), tray.right - 18, tray.cy, 30, GOLD, True, RIGHT)
    room = tray.w - 166 - width
    size = max(20, min(tray.h - 20, room / strip_width(max(len(aside), 1), 1)))
    page.strip(tray.x + 136, tray.cy, size, aside[-int(room / size / 1.1 + 0.1) :])
