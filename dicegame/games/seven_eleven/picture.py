"""Draws 7/11's point on a large chip, and the throws so far."""

from ...model.words import counted
from ...view.screens.canvas import CENTRE, LEFT
from ...view.screens.stage import Stage
from ...view.shapes import Rect
from ...view.theme import GOLD, INK, PAPER, RED, WHITE
from .rules import SEVEN_ELEVEN, SevenEleven

ROW_HEIGHT, COLUMN_WIDTH = 42, 120


def draw(stage: Stage[SevenEleven]) -> None:
    chip, rest = stage.split_for_picture(250, needed=570, least=160)
    _point(stage, chip)
    middle = stage.draw_messages(rest)
    dice, throws = middle.cut_right(min(middle.w * 0.47, 3 * COLUMN_WIDTH + 24), gap=16)
    stage.draw_dice(dice, largest=140)
    _throws(stage, throws.band(min(throws.h - 16, 300)))


def draw_result(stage: Stage[SevenEleven]) -> None:
    _chip(stage, stage.area.square(min(stage.area.w, stage.area.h) * 0.85))


def _point(stage: Stage[SevenEleven], area: Rect) -> None:
    chip = area.square(min(area.w - 10, 220)).moved(0, -40)
    _chip(stage, chip)
    stage.owned(
        "The point" if _has_point(stage) else "Best first throw", area.cx, chip.bottom + 24, area.w
    )
    stage.stamp(Rect(area.x, chip.bottom + 42, area.w, 80))


def _has_point(stage: Stage[SevenEleven]) -> bool:
    return stage.turn.point not in (0, *SEVEN_ELEVEN)


def _chip(stage: Stage[SevenEleven], chip: Rect) -> None:
    stage.page.box(chip, RED if _has_point(stage) else GOLD, chip.w / 2)
    stage.page.box(chip.grown(-chip.w * 0.08), PAPER, chip.w / 2)
    text, size = (str(stage.turn.point), 0.52) if _has_point(stage) else ("7/11", 0.3)
    stage.page.text(text, chip.cx, chip.cy, chip.w * size, INK, True, CENTRE)


def _throws(stage: Stage[SevenEleven], panel: Rect) -> None:
    page, throws = stage.page, stage.steps
    page.panel(panel, stage.palette.panel)
    heading = f"{counted(len(throws), 'throw')} so far" if throws else "No throws yet"
    stage.owned(heading, panel.x + 12, panel.y + 24, panel.w - 24, LEFT)
    down, across = int((panel.h - 52) // ROW_HEIGHT), int((panel.w - 16) // COLUMN_WIDTH)
    for number, dice in enumerate(step.after.dice for step in throws[-down * across :]):
        column, row = divmod(number, down)
        y = panel.y + 68 + row * ROW_HEIGHT
        x = page.strip(panel.x + 14 + column * COLUMN_WIDTH, y, 35, dice)
        is_point = sum(dice) == stage.turn.point
        page.text(str(sum(dice)), x + 8, y, 20, GOLD if is_point else WHITE, is_point)
