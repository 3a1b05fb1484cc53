"""The table screen: a game in play, or its result, which fits in one screenshot."""

from ...model.turn import Turn
from ...presenters.phrases import game_facts, match_so_far
from ...presenters.scene import Card
from ..fitting import short_name, text_width
from ..shapes import Region
from ..theme import MIN_TEXT_SIZE
from . import plain_picture
from .controls import draw_controls, why_nobody_may_move
from .emblem import palette_for
from .hint_panel import draw_hint
from .history import draw_history
from .page import QUIET, SCREENSHOT, AppAction, Button, Page, unless
from .position import Position, position_of
from .result import draw_result
from .score_card import draw_card, draw_large_boxes
from .seats import draw_seats
from .stage import Stage
from .table_regions import regions_in_play, replay_buttons
from .table_view import SharedCommand, TableAction, TableCommand, TableView


def draw_table(page: Page[TableAction], view: TableView) -> None:
    position = position_of(view.match)
    _draw_frame(page, view, position)
    (draw_result if view.shows_result else _draw_play)(page, view, position)


def _draw_play(page: Page[TableAction], view: TableView, position: Position) -> None:
    with_hint = view.hint is not None or view.thinking is not None
    regions = regions_in_play(page.sheet, position, with_hint or view.history_page is not None)
    stage: Stage[Turn] = Stage(page, view, position, regions.stage)
    (view.match.listing.part("picture") or plain_picture).draw(stage)
    stage.add_click_to_roll()
    if regions.seats:
        draw_seats(page, view, position, regions.seats)
    if regions.card and isinstance(card := position.scene.centrepiece, Card):
        draw = draw_large_boxes if view.large_boxes and view.is_live else draw_card
        draw(page, view, position, card, regions.card)
    if regions.side and with_hint:
        draw_hint(page, view, regions.side)
    elif regions.side:
        draw_history(page, position, regions.side, view.history_page or 0)
    is_replay = view.replay_of is not None
    buttons = replay_buttons(page.sheet, position) if is_replay else regions.buttons
    draw_controls(page, view, buttons, regions.history_button)
    if (view.waits_for_computer or view.match.over) and not view.is_busy:
        hurry = Region(TableCommand.SKIP, regions.stage, ("space",), True, mouse_only=True)
        page.regions.insert(0, hurry)


def _draw_frame(page: Page[TableAction], view: TableView, position: Position) -> None:
    match = view.match
    names = [short_name(name, 70, 15) for name in position.full_names]
    number = _round_shown(view)
    footer = "  ·  ".join(game_facts(match, names, round_number=number))
    if text_width(footer, MIN_TEXT_SIZE) > page.sheet.footer.w:
        footer = " · ".join(game_facts(match, names, in_brief=True, round_number=number))
    buttons, palette = _top_buttons(page, view), palette_for(match.listing)
    page.frame(match.listing.title, _subtitle(view, position), buttons, footer, palette)


def _top_buttons(page: Page[TableAction], view: TableView) -> list[Button[TableAction | AppAction]]:
    match, is_replay = view.match, view.replay_of is not None
    buttons: list[Button[TableAction | AppAction]] = [
        Button(SharedCommand.RULES, "Rules", ("F1",), QUIET)
    ]
    if view.shows_result and not is_replay:
        label = "Try again" if match.assignment else "Change players"
        buttons = [
            Button(TableCommand.SET_UP, label, (), QUIET),
            Button(SharedCommand.REVIEW, "Review", (), QUIET),
        ]
    elif not (is_replay or match.unaided):
        keys = ("h", "Escape") if view.hint else ("h",)
        buttons.append(Button(TableCommand.HINT, "Hint", keys, QUIET, why_nobody_may_move(view)))
    if not (is_replay or match.unaided):
        why_not = unless(match.can_undo, "There is no move to take back.")
        buttons.append(Button(TableCommand.UNDO, "Undo", ("u",), QUIET, why_not, repeats=True))
    # Escape closes a panel before it leaves the game.
    escape = ("Escape",) if view.history_page is None or view.shows_result else ()
    leave, label = (AppAction.BACK, "Back") if is_replay else (AppAction.MENU, "Menu")
    return [*buttons, page.switches()[0], SCREENSHOT, Button(leave, label, escape, QUIET)]


def _subtitle(view: TableView, position: Position) -> str:
    match, presenter = view.match, position.presenter
    if view.replay_of is not None and view.hint:
        return f"Replay: just before move {len(match.steps) + 1}"
    if view.replay_of is not None:
        return f"Replay: move {len(match.steps)} of {view.replay_of}"
    if view.shows_result and match.series.is_match:
        return match_so_far(match)
    if view.shows_result and match.played_at:
        return f"Finished {match.played_at.day} {match.played_at:%b %Y, %H:%M}"
    number = _round_shown(view)
    parts = [
        match_so_far(match),
        presenter.round_name(number) if number else "",
        presenter.how_to_win(match.state.turn),
    ]
    return "  ·  ".join([part for part in parts if part][:2])


def _round_shown(view: TableView) -> int:
    """Returns the round to show. A finished turn still shown may be from the previous round."""
    match = view.match
    return match.steps[-1].before.round if view.shows_last_turn and match.steps else match.round
