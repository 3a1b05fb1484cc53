"""The buttons under the table: for a move, for the result, or for a replay."""

import math

from ...model.moves import Move
from ...model.words import sentence
from ...presenters.lookup import presenter_for
from ...presenters.refusals import refusal
from ...presenters.scene import Layout
from ...presenters.selection import holdable_dice
from ..shapes import Rect
from ..theme import PAPER_LIT
from .page import MAIN, UNCHOSEN, Button, Page
from .position import position_of
from .score_card import card_moves
from .table_view import (
    HistoryCommand,
    Look,
    MakeMove,
    ReplayCommand,
    TableAction,
    TableCommand,
    TableView,
)

WIDEST_BUTTON, MOST_BUTTONS = 260, 5

Buttons = list[Button[TableAction]]


def draw_controls(
    page: Page[TableAction], view: TableView, row: Rect, history: Rect | None
) -> None:
    """`history` is the place for the button that shows the game so far, if it is wanted."""
    if history:
        label, keys = (
            ("Game so far", ("g",)) if view.history_page is None else ("Close", ("g", "Escape"))
        )
        page.button(Button(HistoryCommand.TOGGLE, label, keys, UNCHOSEN, toggles=True), history, 17)
    if view.replay_of is not None:
        _replay(page, len(view.match.steps), view.replay_of, row, view.match.over)
    elif view.shows_result:
        buttons: Buttons = [
            Button(Look.SAVE_SCREENSHOT, "Save screenshot", style=MAIN),
            Button(TableCommand.AGAIN, "Play again"),
            Button(Look.REVIEW, "Review"),
            Button(Look.LEAVE, "Menu"),
        ]
        page.default = TableCommand.AGAIN
        page.button_row(buttons, row, 22)
    elif not view.match.over:
        _moves(page, view, row)


def _replay(page: Page[TableAction], at: int, last: int, row: Rect, over: bool) -> None:
    buttons: Buttons = [
        Button(ReplayCommand.FIRST, "First", ("Home",), enabled=at > 0),
        Button(ReplayCommand.PREVIOUS, "‹ Previous", ("Left",), enabled=at > 0, repeats=True),
        Button(ReplayCommand.NEXT, "Next ›", ("Right",), MAIN, enabled=at < last, repeats=True),
        Button(ReplayCommand.LAST, "Last", ("End",), enabled=at < last),
    ]
    if at == last:
        buttons.append(
            Button(Look.REVIEW, "Review") if over else Button(ReplayCommand.PLAY_ON, "Play on")
        )
    page.default = ReplayCommand.NEXT
    # The fifth has its place even when it is not there, so that the others never move.
    steps, fifth = row.cut_right(row.w * 0.19, gap=8)
    size = 20 if row.w > 500 else 16
    page.button_row(buttons[:4], steps, size, gap=8)
    for button in buttons[4:]:
        page.button(button, fifth, size)


def _moves(page: Page[TableAction], view: TableView, row: Rect) -> None:
    state, presenter = view.match.state, presenter_for(view.match.listing)
    playable = state.moves() if view.asks_person else ()
    others, main = presenter.other_buttons(state), presenter.main_button(state, view.picks)
    buttons: dict[Button[TableAction], Move | None] = {}
    if len(others) >= MOST_BUTTONS:
        each = MOST_BUTTONS - 2
        others = others[view.moves_page % math.ceil(len(others) / each) * each :][:each]
        buttons[Button(TableCommand.MORE_MOVES, "Other moves", repeats=True)] = None
    for move, label, key in others:
        buttons[Button(MakeMove(move), label, tuple(key), enabled=move in playable)] = move
    if position_of(view.match).scene.layout is Layout.SCORE_CARD:
        can_score = bool(card_moves(playable))
        label = "Whole card" if view.large_boxes else "Score"
        buttons[Button(TableCommand.LARGE_BOXES, label, ("s",), enabled=can_score)] = None
    if presenter.nothing_to_decide:
        for_all = presenter.rolls_for_all(state) and len(view.match.people) > 1
        label = "Stop" if view.rolling_for_me else "Roll for all" if for_all else "Roll for me"
        may_roll = view.rolling_for_me or view.asks_person or presenter.rolls_for_all(state)
        buttons[Button(TableCommand.AUTO, label, ("a",), enabled=may_roll)] = None
    play = Button(TableCommand.PLAY, main.label, (main.key,), MAIN, main.move in playable)
    buttons[play] = main.move
    gap = 20 if len(buttons) < 4 else 10
    width = min(row.w, len(buttons) * (WIDEST_BUTTON + gap) - gap)
    slots = row.centred(width).columns(len(buttons), gap)
    for (button, makes), slot in zip(buttons.items(), slots, strict=True):
        page.button(button, slot, 25)
        if makes and view.is_best(makes):
            page.tag("Best", slot.x + 30, slot.y - 2, PAPER_LIT)
    page.default = TableCommand.PLAY


def advice_line(view: TableView) -> str:
    """How to pick, or why what is picked cannot be played."""
    state, presenter = view.match.state, presenter_for(view.match.listing)
    if view.waits_for_computer:
        return "Click the table to hurry it."
    if not view.asks_person or (view.hint and view.hint.advice.is_help):
        return ""
    if tip := presenter.tip(state, view.picks):
        return tip
    reason = refusal(view.match, presenter.main_button(state, view.picks).move)
    return sentence(reason) if reason and (view.picks or holdable_dice(state).optional) else ""
