"""A result: the game's picture, who won and why, the dice that decided it, and its QR code."""

from ...model.turn import Turn
from ...presenters.phrases import match_news, verdict
from ...presenters.scene import Card
from ..art.marks import trophy
from ..fitting import short_name, text_width
from ..shapes import Rect
from ..theme import GOLD, MIN_TEXT_SIZE, WHITE
from .confetti import draw_confetti
from .controls import draw_controls
from .emblem import draw_emblem
from .hand_in import draw_code, draw_hand_in
from .hands import draw_hands
from .history import draw_history
from .page import AnyPage, Page
from .position import Position
from .result_regions import ResultRegions, regions_at_result
from .score_card import draw_card
from .seats import draw_seats
from .stage import Stage
from .table_regions import GAP, replay_buttons
from .table_view import TableAction, TableView

WIDE = 900  # on a wider stage, the picture is beside the text as well as the dice


def draw_result(page: Page[TableAction], view: TableView, position: Position) -> None:
    match, is_replay = view.match, view.replay_of is not None
    regions, first_shape = regions_at_result(page.sheet, position, is_replay), len(page.shapes)
    opens_history = regions.history_button is not None and view.history_page is not None
    if opens_history:
        panel = regions.stage._replace(w=regions.code.x - GAP - regions.stage.x)
        draw_history(page, position, panel, view.history_page or 0)
    else:
        _celebrate(page, view, position, regions)
    if regions.seats:
        draw_seats(page, view, position, regions.seats)
    if regions.card and isinstance(card := position.scene.centrepiece, Card):
        draw_card(page, view, position, card, regions.card)
    if regions.history:
        draw_history(page, position, regions.history, view.history_page or 0)
    if not view.is_altered:  # with a code, a screenshot would pass as genuine
        (draw_hand_in if match.assignment else draw_code)(page, position.hand_in, regions.code)
    if regions.note and not is_replay:
        note = match_news(match, position.names) if match.series.is_match else view.result_line
        page.fitted(note, regions.note, 22 if regions.note.w > 300 else 19, WHITE)
    buttons = replay_buttons(page.sheet, position) if is_replay else regions.button
    draw_controls(page, view, buttons, regions.history_button)
    if match.winners and not opens_history:
        drawn = page.shapes[first_shape:]
        draw_confetti(page, regions.stage, view.confetti, drawn, ends_match=bool(match.champions))


def _celebrate(
    page: Page[TableAction], view: TableView, position: Position, regions: ResultRegions
) -> None:
    area, picture = regions.stage.band(min(regions.stage.h, 520)), None
    if area.w > WIDE:
        picture, area = area.cut_left(area.w * 0.28, GAP)
    banner, rest = area.cut_top(min(104, area.h * 0.27))
    sentence, dice = rest.cut_top(min(66, area.h * 0.2), gap=2)
    if regions.history_button:
        dice = dice._replace(w=regions.code.x - GAP - dice.x, h=dice.h + GAP)
    elif not regions.card:  # a score card takes the place of the picture
        picture, dice = dice.cut_left(min(dice.h, dice.w * 0.32), GAP)
    if picture:
        _picture(page, view, position, picture.grown(-4))
    _banner(page, position, banner, with_emblem=picture is None)
    page.fitted(position.ending.why, sentence.narrowed(10), 25, WHITE)
    draw_hands(page, position, position.ending.hands, dice)


def _picture(page: Page[TableAction], view: TableView, position: Position, area: Rect) -> None:
    """Draws the winner's picture if `picture.py` has a `draw_result`, or else the emblem."""
    if draw := getattr(view.match.listing.part("picture"), "draw_result", None):
        draw(Stage[Turn](page, view, position, area))
    else:
        size = 0.9 if view.match.listing.part("emblem") else 0.45  # dice lie side by side
        draw_emblem(page, view.match.listing, area.square(min(area.w, area.h) * size))


def _banner(page: AnyPage, position: Position, area: Rect, with_emblem: bool) -> None:
    """Draws the verdict, between two trophies if the game ends a match."""
    match, side = position.match, min(area.h - 6, area.w / 7)
    name_width = (area.w - 140 - 2 * side * bool(match.champions)) / max(len(match.winners), 1)
    names = [short_name(name, name_width, MIN_TEXT_SIZE, bold=True) for name in position.names]
    text, size = verdict(match, names), int(min(72, area.h / 1.4))
    width = text_width(text, size, bold=True) + 2
    if match.champions:
        area = area.centred(min(area.w, width + 2 * side + 16))
        for x in (area.x, area.right - side):
            page.figure(Rect(x, area.cy - side / 2, side, side), trophy)
        area = area.narrowed(side + 8)
    elif with_emblem and width + side * 1.3 <= area.w:
        emblem, area = area.centred(width + side * 1.3).cut_left(side * 1.3)
        draw_emblem(page, match.listing, emblem.square(side).moved(-6, 0))
    page.fitted(text, area, size, GOLD, bold=True)
