"""The buttons under the table: for a move, for the result, or for a replay."""

import math

from ...model.moves import Move
from ...model.words import sentence
from ...presenters.holds import initial_holds
from ...presenters.lookup import presenter_for
from ...presenters.refusals import refusal
from ...presenters.scene import Layout
from ..fitting import short_name
from ..shapes import Rect
from ..theme import PAPER_LIT
from .page import MAIN, UNCHOSEN, Button, Page, unless
from .position import position_of
from .score_card import card_moves
from .table_view import (
    HistoryCommand,
    MakeMove,
    ReplayCommand,
    SharedCommand,
    TableAction,
    TableCommand,
    TableView,
)

MAX_BUTTON_WIDTH, MAX_BUTTONS = 260, 5

Buttons = list[Button[TableAction]]


def draw_controls(
    page: Page[TableAction], view: TableView, row: Rect, history: Rect | None
) -> None:
    """Draws the buttons. `history` is where the history button goes, or None for no button."""
    if history:
        label, keys = "Every throw" if view.shows_result else "Game so far", ["g"]
        if view.history_page is not None:
            label, keys = "Close", ["g", "Escape"]
        page.button(
            Button(HistoryCommand.TOGGLE, label, tuple(keys), UNCHOSEN, toggles=True), history, 17
        )
    if view.replay_of is not None:
        _replay(page, len(view.match.steps), view.replay_of, row, view.match.over)
    elif view.shows_result:
        _after_the_game(page, view, row)
    else:
        _moves(page, view, row)


def _after_the_game(page: Page[TableAction], view: TableView, rect: Rect) -> None:
    """Draws the main button, below a line that says who starts the next game."""
    match, names = view.match, position_of(view.match).full_names
    button: Button[TableAction] = Button(TableCommand.NEXT_GAME, "Next game", style=MAIN)
    if match.assignment:
        button = Button(SharedCommand.SAVE_SCREENSHOT, "Save screenshot", style=MAIN)
    elif match.solo:
        button.label = "Play again"
    else:
        button.label = "New match" if match.champions else "Next game"
        opener = short_name(names[1], rect.w - 60, 18)
        page.text(f"{opener} starts", rect.x + 4, rect.y - 18, 19, page.palette.soft, width=rect.w)
    page.default = button.action
    page.button(button, rect, 24)


def _replay(page: Page[TableAction], move_number: int, last: int, row: Rect, over: bool) -> None:
    at_start = unless(move_number > 0, "This is the start of the game.")
    at_end = unless(move_number < last, "This is the last move.")
    buttons: Buttons = [
        Button(ReplayCommand.FIRST, "First", ("Home",), why_not=at_start),
        Button(ReplayCommand.PREVIOUS, "‹ Previous", ("Left",), why_not=at_start, repeats=True),
        Button(ReplayCommand.NEXT, "Next ›", ("Right",), MAIN, at_end, repeats=True),
        Button(ReplayCommand.LAST, "Last", ("End",), why_not=at_end),
    ]
    if move_number == last:
        buttons.append(
            Button(SharedCommand.REVIEW, "Review")
            if over
            else Button(ReplayCommand.PLAY_ON, "Play on")
        )
    page.default = ReplayCommand.NEXT
    # Always leave room for the fifth button, so that the other four never move.
    steps, fifth = row.cut_right(row.w * 0.19, gap=8)
    size = 20 if row.w > 500 else 16
    page.button_row(buttons[:4], steps, size, gap=8)
    for button in buttons[4:]:
        page.button(button, fifth, size)


def why_nobody_may_move(view: TableView) -> str:
    """Returns why no person can move at this moment, or "" if a person can."""
    match = view.match
    if view.is_live:
        return ""
    if match.over:
        return "The game is over."
    if view.is_auto_rolling:
        return "The dice are rolling by themselves, until you press Stop."
    if view.rolling:
        return "Wait for the dice to land."
    if match.mover.level:
        return f"It is {position_of(match).names[match.state.seat]}'s turn."
    return "The buttons rest for a moment, so that a double click counts once."


def _moves(page: Page[TableAction], view: TableView, row: Rect) -> None:
    state, presenter = view.match.state, presenter_for(view.match.listing)
    others, main = presenter.other_buttons(state), presenter.main_button(state, view.picks)
    waiting = why_nobody_may_move(view)

    def why_not(move: Move) -> str:
        reason = waiting or refusal(view.match, move, by_button_names=True)
        return reason and sentence(reason)

    buttons: dict[Button[TableAction], Move | None] = {}
    if len(others) >= MAX_BUTTONS:
        per_page = MAX_BUTTONS - 2
        others = others[view.moves_page % math.ceil(len(others) / per_page) * per_page :][:per_page]
        buttons[Button(TableCommand.MORE_MOVES, "Other moves", repeats=True)] = None
    for move, label, key in others:
        buttons[Button(MakeMove(move), label, tuple(key), why_not=why_not(move))] = move
    if position_of(view.match).scene.layout is Layout.SCORE_CARD:
        reason = waiting or unless(card_moves(state.moves()), "Roll first.")
        label = "Whole card" if view.large_boxes else "Score"
        buttons[Button(TableCommand.LARGE_BOXES, label, ("s",), why_not=reason)] = None
    if presenter.nothing_to_decide(state):
        for_all = presenter.auto_rolls_across_turns(state) and len(view.match.people) > 1
        label = "Stop" if view.is_auto_rolling else "Roll for all" if for_all else "Roll for me"
        may_start = presenter.auto_rolls_across_turns(state) and not (
            view.is_busy or view.match.over
        )
        reason = unless(view.is_auto_rolling or may_start, waiting)
        buttons[Button(TableCommand.AUTO, label, ("a",), why_not=reason)] = None
    label = "Rolling…" if view.rolling else "One moment…" if view.is_busy else main.label
    buttons[Button(TableCommand.PLAY, label, (main.key,), MAIN, why_not(main.move))] = main.move
    gap = 20 if len(buttons) < 4 else 10
    width = min(row.w, len(buttons) * (MAX_BUTTON_WIDTH + gap) - gap)
    slots = row.centred(width).columns(len(buttons), gap)
    for (button, button_move), slot in zip(buttons.items(), slots, strict=True):
        page.button(button, slot, 25)
        if button_move and view.is_best(button_move):
            page.tag("Best", slot.x + 30, slot.y - 2, PAPER_LIT)
    page.default = TableCommand.PLAY


def tip_for(view: TableView) -> str:
    """Returns a tip on what to click, or "" if there is none."""
    if view.waits_for_computer:
        return "Click the table to hurry it."
    if not view.asks_person or (view.hint and view.hint.advice.counts_as_hint):
        return ""
    return presenter_for(view.match.listing).tip(view.match.state, view.picks)


def why_picks_are_illegal(view: TableView) -> str:
    """Returns why the picked dice or tiles cannot be played, or "" if there is no problem."""
    if not (view.asks_person and view.picks) or view.picks == initial_holds(view.match):
        return ""
    move = presenter_for(view.match.listing).main_button(view.match.state, view.picks).move
    reason = refusal(view.match, move, by_button_names=True)
    return reason and sentence(reason)
