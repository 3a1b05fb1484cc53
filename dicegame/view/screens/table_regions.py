"""Where each part of the table goes, on a sheet of any shape."""

from typing import NamedTuple

from ...presenters.scene import Layout
from ..layout import Sheet, above_buttons
from ..shapes import Rect
from . import seats
from .hand_in import TEXT_ALONE, TEXT_BELOW, TEXT_BESIDE, HandInCard
from .history_plan import is_whole_in
from .position import Position
from .score_card import card_width

SIDE, GAP, HISTORY_BUTTON = 312, 16, 132


class TableRegions(NamedTuple):
    stage: Rect  # the game's picture or, at the end, who won and why
    buttons: Rect
    seats: Rect | None = None  # the players' cards
    card: Rect | None = None  # a score card, which stands in for those and for the history
    side: Rect | None = None  # a hint, or the history
    history_button: Rect | None = None
    hand_in: Rect | None = None


def _body(sheet: Sheet) -> Rect:
    """The table needs a little more room than the other screens."""
    return sheet.body.cut_top(-4)[1]._replace(h=sheet.body.h + 12)


def regions_in_play(sheet: Sheet, position: Position, with_side: bool) -> TableRegions:
    if position.scene.layout is Layout.SCORE_CARD:
        players = 1 if with_side else len(position.names)
        main, card = _body(sheet).cut_right(card_width(players, roomy=not with_side), GAP)
        main, side = main.cut_right(SIDE, GAP) if with_side else (main, None)
        return TableRegions(*above_buttons(main), card=card, side=side)
    row, main = _body(sheet).cut_top(seats.HEIGHT, gap=10)
    main, buttons = above_buttons(main)
    main, side = main.cut_right(SIDE, GAP) if with_side else (main, None)
    history_button = buttons.cut_right(HISTORY_BUTTON)[1].band(48).moved(0, 4)
    buttons = buttons.narrowed(HISTORY_BUTTON + GAP)
    side = side and side._replace(h=side.h + 6)
    return TableRegions(main._replace(h=main.h + 8), buttons, row, None, side, history_button)


def regions_at_result(sheet: Sheet, position: Position, hand_in: HandInCard | None) -> TableRegions:
    if position.scene.layout is Layout.SCORE_CARD:
        main, buttons = above_buttons(_body(sheet))
        main, card = main.cut_right(card_width(len(position.names)), GAP)
        if hand_in is None:
            return TableRegions(main, buttons, card=card)
        main, code = main.cut_bottom(hand_in.code_side(0) or TEXT_ALONE, gap=6)
        return TableRegions(main, buttons, card=card, hand_in=code)
    main, side = _body(sheet).cut_right(SIDE, GAP)
    main, buttons = above_buttons(main)
    has_tracks = any(standing.track for standing in position.scene.standings)
    row, main = main.cut_top(seats.HEIGHT + has_tracks * seats.TRACK, gap=10)
    if hand_in is None:
        return TableRegions(main, buttons, row, side=side)
    code_side = hand_in.code_side(SIDE - TEXT_BESIDE)
    history, code = side.cut_bottom(code_side or TEXT_ALONE, gap=12)
    # The history comes first: if it needs the whole side, the verdict makes room.
    if code_side + TEXT_BESIDE <= SIDE + 14 and is_whole_in(position, history):
        return TableRegions(main, buttons, row, side=history, hand_in=code)
    width = max(hand_in.code_side(215), 205)
    main, code = main.cut_right(width, GAP)
    return TableRegions(
        main, buttons, row, side=side, hand_in=code.band(min(code.h, width + TEXT_BELOW))
    )


def replay_buttons(sheet: Sheet, position: Position, regions: TableRegions) -> Rect:
    """In one place at every move and at the result, so that none slides under the pointer."""
    if position.scene.layout is not Layout.SCORE_CARD:
        return regions_at_result(sheet, position, None).buttons
    return regions.buttons if regions.side else regions_in_play(sheet, position, False).buttons
