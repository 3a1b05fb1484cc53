"""Where each part of the table goes during a game, on a sheet of any shape."""

from typing import NamedTuple

from ...presenters.scene import Layout
from ..layout import Sheet, above_buttons
from ..shapes import Rect
from . import seats
from .position import Position
from .score_card import card_width

SIDE, GAP, HISTORY_BUTTON = 312, 16, 132
DICE_ONLY = 104  # the height of the stage, where a panel takes the rest of it


class TableRegions(NamedTuple):
    stage: Rect  # the game's picture
    buttons: Rect
    seats: Rect | None = None  # the players' cards
    card: Rect | None = None  # a score card, which stands in for those and for the history
    side: Rect | None = None  # a hint, or the history
    history_button: Rect | None = None


def table_body(sheet: Sheet) -> Rect:
    """The table needs a little more room than the other screens."""
    return sheet.body.cut_top(-4)[1]._replace(h=sheet.body.h + 12)


def regions_in_play(sheet: Sheet, position: Position, with_side: bool) -> TableRegions:
    """A panel takes its room from the stage, so that no button or box moves when it opens."""
    if position.scene.layout is Layout.SCORE_CARD:
        main, card = table_body(sheet).cut_right(card_width(len(position.names)), GAP)
        main, buttons = above_buttons(main)
        main, side = main.cut_top(DICE_ONLY, gap=6) if with_side else (main, None)
        return TableRegions(main, buttons, card=card, side=side)
    row, main = table_body(sheet).cut_top(seats.HEIGHT, gap=10)
    main, buttons = above_buttons(main)
    main, side = main.cut_right(SIDE, GAP) if with_side else (main, None)
    history_button = buttons.cut_right(HISTORY_BUTTON)[1].band(48).moved(0, 4)
    buttons = buttons.narrowed(HISTORY_BUTTON + GAP)
    side = side and side._replace(h=side.h + 6)
    return TableRegions(main._replace(h=main.h + 8), buttons, row, None, side, history_button)


def replay_buttons(sheet: Sheet, position: Position) -> Rect:
    """In one place at every move and at the result, so that none slides under the pointer."""
    if position.scene.layout is Layout.SCORE_CARD:
        return regions_in_play(sheet, position, False).buttons
    return above_buttons(table_body(sheet).cut_right(SIDE, GAP)[0])[1]
