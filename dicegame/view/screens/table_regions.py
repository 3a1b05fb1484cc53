"""Where each part of the table goes during a game, on a sheet of any shape."""

from typing import NamedTuple

from ...presenters.scene import Layout
from ..layout import Sheet, above_buttons
from ..shapes import Rect
from . import seats
from .position import Position
from .score_card import card_width

SIDE, GAP, HISTORY_BUTTON = 312, 16, 132
SHORT_STAGE_HEIGHT = 104  # the stage's height while a side panel is open beside a score card


class TableRegions(NamedTuple):
    stage: Rect  # the game's picture
    buttons: Rect
    seats: Rect | None = None  # the players' cards
    card: Rect | None = None  # a score card, which replaces the seats and the history
    side: Rect | None = None  # a hint, or the history
    history_button: Rect | None = None


def table_body(sheet: Sheet) -> Rect:
    """Returns the sheet's body, made a little taller for the table screen."""
    return sheet.body.cut_top(-4)[1]._replace(h=sheet.body.h + 12)


def regions_in_play(sheet: Sheet, position: Position, with_side: bool) -> TableRegions:
    """Returns the layout. A side panel shrinks only the stage, so no button or box moves."""
    if position.scene.layout is Layout.SCORE_CARD:
        main, card = table_body(sheet).cut_right(card_width(len(position.names)), GAP)
        main, buttons = above_buttons(main)
        main, side = main.cut_top(SHORT_STAGE_HEIGHT, gap=6) if with_side else (main, None)
        return TableRegions(main, buttons, card=card, side=side)
    row, main = table_body(sheet).cut_top(seats.HEIGHT, gap=10)
    main, buttons = above_buttons(main)
    main, side = main.cut_right(SIDE, GAP) if with_side else (main, None)
    history_button = buttons.cut_right(HISTORY_BUTTON)[1].band(48).moved(0, 4)
    buttons = buttons.narrowed(HISTORY_BUTTON + GAP)
    side = side and side._replace(h=side.h + 6)
    return TableRegions(main._replace(h=main.h + 8), buttons, row, None, side, history_button)


def replay_buttons(sheet: Sheet, position: Position) -> Rect:
    """Returns the replay buttons' row, fixed so that no button moves under the pointer."""
    if position.scene.layout is Layout.SCORE_CARD:
        return regions_in_play(sheet, position, False).buttons
    return above_buttons(table_body(sheet).cut_right(SIDE, GAP)[0])[1]
