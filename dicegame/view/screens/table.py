"""The table: a game in play, or its result, which tells the whole story in one picture."""

from ...model.turn import Turn
from ...presenters.phrases import game_facts
from ...presenters.scene import Card
from ..fitting import short_name, text_width
from ..shapes import Rect, Region
from ..theme import SMALLEST_TEXT
from . import plain_picture
from .controls import draw_controls
from .emblem import palette_for
from .hand_in import draw_hand_in
from .hint_panel import draw_hint
from .history import draw_history
from .page import BACK, QUIET, SCREENSHOT, AppAction, Button, Page
from .position import Position, position_of
from .result import draw_result
from .score_card import draw_card, draw_large_boxes
from .seats import draw_seats
from .stage import Stage
from .table_regions import regions_at_result, regions_in_play, replay_buttons
from .table_view import Look, TableAction, TableCommand, TableView


def draw_table(page: Page[TableAction], view: TableView) -> None:
    position = position_of(view.match)
    _draw_frame(page, view, position)
    with_hint = view.hint is not None or view.thinking is not None
    if view.shows_result:
        hand_in = None if view.is_altered else position.hand_in
        regions = regions_at_result(page.sheet, position, hand_in)
        draw_result(page, view, position, regions.stage)
        if hand_in and regions.hand_in:
            draw_hand_in(page, hand_in, regions.hand_in)
    else:
        regions = regions_in_play(page.sheet, position, with_hint or view.history_page is not None)
        stage: Stage[Turn] = Stage(page, view, position, regions.stage)
        (view.match.listing.file_in("view") or plain_picture).draw(stage)
        stage.offer_throw()
    if regions.seats:
        draw_seats(page, view, position, regions.seats)
    if regions.card and isinstance(card := position.scene.centrepiece, Card):
        if view.large_boxes and view.asks_person and not view.is_moving:
            draw_large_boxes(page, view, position, card, regions.card)
        else:
            draw_card(page, view, position, card, regions.card, only_mover=regions.side is not None)
    if regions.side and with_hint:
        draw_hint(page, view, regions.side)
    elif regions.side:
        draw_history(page, position, regions.side, view.history_page or 0)
    is_replay = view.replay_of is not None
    buttons = replay_buttons(page.sheet, position, regions) if is_replay else regions.buttons
    draw_controls(page, view, buttons, regions.history_button)
    if view.is_moving:
        _let_a_click_skip(page, view)
    elif view.waits_for_computer:
        page.regions.insert(
            0, Region(TableCommand.SKIP, regions.stage, ("space",), True, mouse_only=True)
        )


def _draw_frame(page: Page[TableAction], view: TableView, position: Position) -> None:
    match, presenter = view.match, position.presenter
    buttons: list[Button[TableAction | AppAction]] = [Button(Look.RULES, "Rules", ("F1",), QUIET)]
    if view.replay_of is None and not match.unaided:
        if not view.shows_result:
            keys = ("h", "Escape") if view.hint else ("h",)
            buttons.append(Button(TableCommand.HINT, "Hint", keys, QUIET, view.asks_person))
        buttons.append(Button(TableCommand.UNDO, "Undo", ("u",), QUIET, match.can_undo, True))
    subtitle = presenter.how_to_win(match.state.turn)
    if view.replay_of is not None:
        subtitle = f"Replay: move {len(match.steps)} of {view.replay_of}"
        if view.hint:
            subtitle = f"Replay: just before move {len(match.steps) + 1}"
    elif view.shows_result and match.played_at:
        subtitle = f"Finished {match.played_at.day} {match.played_at:%b %Y, %H:%M}"
    elif match.round:
        subtitle = f"{presenter.round_name(match.round)}  ·  {subtitle}"
    names = [short_name(name, 70, 15) for name in position.full_names]
    leave = (
        BACK if view.replay_of is not None else Button(AppAction.MENU, "Menu", ("Escape",), QUIET)
    )
    if view.history_page is not None and not view.shows_result:  # Escape closes that first
        leave = Button(leave.action, leave.label, (), QUIET)
    buttons += [page.sound_button(), SCREENSHOT, leave]
    footer = "  ·  ".join(game_facts(match, names))
    if text_width(footer, SMALLEST_TEXT) > page.sheet.footer.w:
        footer = " · ".join(game_facts(match, names, in_brief=True))
    page.frame(match.listing.title, subtitle, buttons, footer, palette_for(match.listing))


def _let_a_click_skip(page: Page[TableAction], view: TableView) -> None:
    """While the table moves, whatever would have played the game ends the animation instead."""

    def stays_live(region: Region) -> bool:
        if region.action is TableCommand.AUTO:
            return view.rolling_for_me
        if region.action is TableCommand.AGAIN:
            return True
        return isinstance(region.action, AppAction | Look)

    keys = tuple(key for region in page.regions if not stays_live(region) for key in region.keys)
    top = page.sheet.top_bar.bottom
    table = Rect(0, top, page.sheet.width, page.sheet.height - top)
    page.regions = [
        Region(TableCommand.SKIP, table, keys, mouse_only=True),
        *filter(stays_live, page.regions),
    ]
    page.default = TableCommand.SKIP
