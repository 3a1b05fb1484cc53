"""Where each part of the table goes, on a sheet of any shape."""

from typing import NamedTuple

from ...model.match import Match
from ...presenters.scene import Layout, Scene
from ..layout import MARGIN, Sheet, above_buttons
from ..shapes import Rect
from .hand_in import TEXT_ALONE, TEXT_BELOW, TEXT_BESIDE, HandInCard
from .history import shows_every_move

SEATS, SEATS_WITH_DRAWINGS = 116, 196
NEWS, PROMPT, BANNER, HINT = 70, 62, 86, 112
NOWHERE = Rect(0, 0, 0, 0)


class TableRegions(NamedTuple):
    seats: Rect  # the players' cards, unless a score card stands in for them
    stage: Rect  # the dice
    news: Rect  # what has just happened
    prompt: Rect  # what to do now, or who has won
    buttons: Rect
    side: Rect  # the history, or the score card
    hint: Rect  # on a score card's result, its legend
    hand_in: Rect = NOWHERE


def table_regions(
    sheet: Sheet, match: Match, scene: Scene, with_hint: bool, card: HandInCard | None
) -> TableRegions:
    if scene.layout is Layout.SCORE_CARD:
        return _beside_score_card(sheet.body, match.over, card)
    main, side = sheet.body.cut_right(round(sheet.width * 0.275), MARGIN)
    main, buttons = above_buttons(main)
    tall = any(standing.drawing for standing in scene.standings)
    seats, main = main.cut_top(SEATS_WITH_DRAWINGS if tall else SEATS, gap=10)
    hint = hand_in = NOWHERE
    if with_hint:
        side, hint = side.cut_bottom(HINT, gap=12)
    if card:
        code = card.code_side(min(side.w - TEXT_BESIDE, 230))
        history, hand_in = side.cut_bottom(code or TEXT_ALONE, gap=12)
        # The history comes first: if it needs the whole side, the dice make room.
        if code + TEXT_BESIDE <= side.w and shows_every_move(match, scene.history, history):
            side = history
        else:
            main, hand_in = main.cut_right(_width_beside_dice(card, main.h), gap=16)
    main, prompt = main.cut_bottom(BANNER if match.over else PROMPT)
    stage, news = main.cut_bottom(NEWS)
    return TableRegions(seats, stage, news, prompt, buttons, side, hint, hand_in)


def _width_beside_dice(card: HandInCard, height: float) -> float:
    code = card.code_side(min(height - TEXT_BELOW, 230))
    if code + TEXT_BELOW <= height:
        return max(code, 205)
    return card.code_side(height) + TEXT_BESIDE + 12


def _beside_score_card(body: Rect, over: bool, card: HandInCard | None) -> TableRegions:
    main, side = body.cut_right(round(body.w * 0.4627), gap=20)
    main, buttons = above_buttons(main)
    news, main = main.moved(0, 8)._replace(h=main.h - 8).cut_top(NEWS)
    if not over:
        main, hint = main.cut_bottom(HINT)
        stage, prompt = main.cut_bottom(72)
        return TableRegions(
            NOWHERE, stage.narrowed(8), news, prompt, buttons, side, hint.narrowed(40)
        )
    main, legend = main.cut_bottom(20, gap=8)
    prompt, stage = main.cut_top(BANNER, gap=10)
    if card is None:
        return TableRegions(NOWHERE, stage, news, prompt, buttons, side, legend)
    hand_in, stage = stage.cut_top(min(stage.h, card.code_side(stage.h) or TEXT_ALONE))
    stage = stage if stage.h > 110 else NOWHERE  # the last throw tells least
    return TableRegions(NOWHERE, stage, news, prompt, buttons, side, legend, hand_in)
