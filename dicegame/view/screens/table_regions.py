"""Where each part of the table goes, on a sheet of any shape."""

from typing import NamedTuple

from ...presenters.scene import Layout, Scene
from ..layout import MARGIN, Sheet, above_buttons
from ..shapes import Rect

SEATS, SEATS_WITH_DRAWINGS = 116, 196
NEWS, PROMPT, BANNER, HINT = 70, 62, 86, 112


class TableRegions(NamedTuple):
    seats: Rect  # the players' cards; empty where a score card stands in for them
    stage: Rect  # the dice
    news: Rect  # what has just happened
    prompt: Rect  # what to do now, or who has won
    buttons: Rect
    side: Rect  # the history, or the score card
    hint: Rect


def table_regions(sheet: Sheet, scene: Scene, over: bool, with_hint: bool) -> TableRegions:
    if scene.layout is Layout.SCORE_CARD:
        return _beside_card(sheet.body, over)
    main, side = sheet.body.cut_right(round(sheet.width * 0.275), MARGIN)
    main, buttons = above_buttons(main)
    tall = any(standing.drawing for standing in scene.standings)
    seats, main = main.cut_top(SEATS_WITH_DRAWINGS if tall else SEATS, gap=10)
    main, prompt = main.cut_bottom(BANNER if over else PROMPT)
    stage, news = main.cut_bottom(NEWS)
    history, hint = side.cut_bottom(HINT, gap=12)
    return TableRegions(seats, stage, news, prompt, buttons, history if with_hint else side, hint)


def _beside_card(body: Rect, over: bool) -> TableRegions:
    main, side = body.cut_right(round(body.w * 0.4627), gap=20)
    main, buttons = above_buttons(main)
    news, main = main.moved(0, 8)._replace(h=main.h - 8).cut_top(NEWS)
    main, hint = main.cut_bottom(52 if over else HINT)
    stage, prompt = main.cut_bottom(100 if over else 72, gap=8 if over else 0)
    seats = body._replace(h=0)
    return TableRegions(seats, stage.narrowed(8), news, prompt, buttons, side, hint.narrowed(40))
