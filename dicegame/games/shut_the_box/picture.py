"""Draws Shut the Box as a wooden box, whose tiles fall flat as they are shut."""

from ...view.screens.canvas import CENTRE, LEFT
from ...view.screens.page import OTHER, Button, Colours
from ...view.screens.stage import Stage
from ...view.screens.table_view import Pick
from ...view.shapes import Rect
from ...view.theme import DARK_WOOD, FELT, GOLD, GOLD_LIT, WHITE, WOOD
from .rules import TILES, ShutTheBox
from .words import needed

TILE, PICKED = Colours("#f3dcab", "#fdefc9", DARK_WOOD), Colours(GOLD, GOLD_LIT, DARK_WOOD)
BACK_OF_TILE, BRASS, SHUT_TILE_HEIGHT = "#7d4e20", "#d9b064", 34


def draw(stage: Stage[ShutTheBox]) -> None:
    page, box = stage.page, stage.area.cut_bottom(2)[0]
    page.box(box, WOOD, 22)
    rack, felt = box.grown(-14).cut_top(box.h * 0.38, gap=10)
    page.box(rack, DARK_WOOD, 10)
    page.box(felt, FELT, 10)
    page.box(Rect(rack.x + 5, rack.bottom - 20, rack.w - 10, 4), BRASS)
    for number, slot in zip(TILES, rack.grown(-12).columns(len(TILES), 10), strict=True):
        _tile(stage, number, slot)
    dice, words = felt.grown(-10).cut_left(min(290, felt.w * 0.34), gap=16)
    stage.draw_dice(dice.narrowed(8), largest=124)
    if stage.scene.moment and not stage.view.rolling and words.w > 600:
        words, corner = words.cut_right(190, gap=8)
        stage.stamp(corner)
    stage.draw_messages_beside(words, LEFT)


def draw_result(stage: Stage[ShutTheBox]) -> None:
    """Draws the winner's box, with its tiles in three rows."""
    page, box = stage.page, stage.area.square(min(stage.area.w, stage.area.h))
    page.box(box, WOOD, box.w * 0.07)
    page.box(box.grown(-box.w * 0.04), DARK_WOOD, box.w * 0.04)
    gap = box.w * 0.03
    slots = [slot for row in box.grown(-box.w * 0.08).rows(3, gap) for slot in row.columns(3, gap)]
    for number, slot in zip(TILES, slots, strict=True):
        is_open = number in stage.turn.open
        page.box(slot, TILE.fill if is_open else BACK_OF_TILE, slot.w * 0.12)
        if is_open:
            page.text(str(number), slot.cx, slot.cy, slot.h * 0.65, TILE.ink, True, CENTRE)


def _tile(stage: Stage[ShutTheBox], number: int, slot: Rect) -> None:
    page, view, turn = stage.page, stage.view, stage.turn
    fallen = view.settled if number in turn.just_shut else float(number not in turn.open)
    height = slot.h - (slot.h - SHUT_TILE_HEIGHT) * fallen
    rect = slot.cut_bottom(height)[1]
    if fallen > 0.5:
        page.box(rect.moved(0, 6), BACK_OF_TILE, 8)
        page.text(str(number), rect.cx, rect.cy + 6, 18, WHITE, align=CENTRE)
        return
    is_picked = number in view.picks or fallen > 0
    colours = PICKED if is_picked else TILE
    if is_picked:
        rect = rect.moved(0, -6)
        page.box(rect, WHITE, 10, inset=-3)
    if stage.has_landed and needed(turn) and view.is_live:
        button = Button(Pick(number), "", (str(number),), OTHER, toggles=True)
        rect, colours = page.button_shape(button, rect, 10, colours)
    else:
        page.box(rect, colours.fill, 10)
    page.text(str(number), rect.cx, rect.cy, min(60, slot.w * 0.7), colours.ink, True, CENTRE)
