"""The layout of the result screen. Nothing is clickable where the move buttons were."""

from typing import NamedTuple

from ...presenters.scene import Layout
from ..layout import BUTTONS, Sheet, above_buttons
from ..shapes import Rect
from . import seats
from .hand_in import CAPTION, TEXT_ALONE, TEXT_BELOW, TEXT_BESIDE
from .history_plan import fits_on_one_page
from .position import Position
from .score_card import card_width
from .table_regions import GAP, HISTORY_BUTTON, SIDE, table_body

CODE_SIDE = SIDE - TEXT_BESIDE  # the side of the QR code, unless it needs more
BUTTON_WIDTH, OPENER_HEIGHT = 236, 32  # the main button, and the "NAME starts" line above it
# The smallest history dice that the back of a room can read, and that a grader can read.
MIN_CLASSROOM_DIE, MIN_GRADER_DIE = 22, 19


class ResultRegions(NamedTuple):
    stage: Rect  # the game's picture, who won and why
    button: Rect
    code: Rect  # for an assignment, includes the hand-in text
    note: Rect | None = None  # the wins so far, or the score to beat
    seats: Rect | None = None
    card: Rect | None = None  # a score card, which replaces the seats and the history
    history: Rect | None = None
    history_button: Rect | None = None  # set if the history is too long to show all the time


def regions_at_result(sheet: Sheet, position: Position, is_replay: bool) -> ResultRegions:
    body = table_body(sheet)
    if position.scene.layout is Layout.SCORE_CARD:
        return _beside_a_card(body, position, is_replay)
    main, side = body.cut_right(SIDE, GAP)
    side_of_code = position.hand_in.code_side(CODE_SIDE)
    if position.match.assignment:
        history, code = side.cut_bottom(side_of_code or TEXT_ALONE, gap=12)
        if side_of_code <= CODE_SIDE + 14 and fits_on_one_page(position, history, MIN_GRADER_DIE):
            return _under_seats(main, position, code)._replace(history=history)
        # The history has priority: it takes the whole side, and the code moves beside the stage.
        regions, width = _under_seats(main, position, code), max(side_of_code, 205)
        stage, code = regions.stage.cut_right(width, GAP)
        code = code.band(min(code.h + OPENER_HEIGHT, width + TEXT_BELOW)).moved(
            0, OPENER_HEIGHT / 2
        )
        return regions._replace(stage=stage, code=code, history=side)
    code = _corner(body, side_of_code or CODE_SIDE)
    history = side.cut_bottom(code.h, gap=12)[0]
    if fits_on_one_page(position, history, MIN_CLASSROOM_DIE):
        return _under_seats(main, position, code)._replace(history=history)
    button = Rect(code.x, code.y - 54, code.w, 44)
    return _under_seats(body, position, code)._replace(history_button=button)


def _corner(area: Rect, side_of_code: float) -> Rect:
    return area.cut_right(side_of_code)[1].cut_bottom(side_of_code + CAPTION)[1]


def _under_seats(area: Rect, position: Position, code: Rect) -> ResultRegions:
    row, rest = area.cut_top(seats.HEIGHT, gap=10)
    stage, foot = above_buttons(rest)
    # Three or more buttons for moves reach further to the left.
    is_crowded = len(position.presenter.other_buttons(position.match.steps[-1].before)) > 1
    button, note = foot.cut_left(HISTORY_BUTTON - 8 if is_crowded else BUTTON_WIDTH, GAP)
    note = note._replace(w=min(note.right, code.x - GAP) - note.x)
    return ResultRegions(stage.cut_bottom(OPENER_HEIGHT - GAP)[0], button, code, note, row)


def _beside_a_card(body: Rect, position: Position, is_replay: bool) -> ResultRegions:
    main, card = body.cut_right(card_width(len(position.names)), GAP)
    main = above_buttons(main)[0] if is_replay else main
    if position.match.assignment:
        stage, code = main.cut_bottom(position.hand_in.code_side(CODE_SIDE) or TEXT_ALONE, gap=6)
        rest, button = above_buttons(stage)
        return ResultRegions(
            stage if is_replay else rest, button.centred(BUTTON_WIDTH), code, card=card
        )
    code = _corner(main, position.hand_in.code_side(CODE_SIDE) or CODE_SIDE)
    stage, foot = main.cut_bottom(code.h, gap=8)
    column = foot._replace(w=min(BUTTON_WIDTH, foot.w - code.w - 12)).cut_top(OPENER_HEIGHT)[1]
    button, note = column.cut_top(BUTTONS, gap=12)
    return ResultRegions(stage, button, code, note, card=card)
