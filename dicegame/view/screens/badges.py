"""A player's badge, their wins in a match, and the stamp that marks a big moment."""

from ...presenters.scene import Moment
from ..art.marks import DARK_GOLD, robot, seal, star
from ..fitting import text_width
from ..shapes import Rect
from ..theme import GOLD, INK, MIN_TEXT_SIZE, PAPER, PENCIL
from .canvas import CENTRE
from .page import AnyPage
from .position import Position
from .table_view import TableView

STAMP_TILT = 7


def draw_badge(
    page: AnyPage, position: Position, seat: int, x: float, y: float, size: float
) -> None:
    """Draws a badge centred on (x, y). Its letter or face means colour is not the only clue."""
    disc, colour = Rect(x, y, 0, 0).square(size), position.colours[seat]
    levels = [player.level for player in position.match.players]
    if levels[seat] and (size > 40 or levels.count(levels[seat]) == 1):
        page.figure(disc, robot, levels[seat], colour)
        return
    page.box(disc, colour, size / 2)
    letters = position.initials[seat]
    if text_width(letters, MIN_TEXT_SIZE, bold=True) > size:
        letters = str(seat + 1)
    letter_size = max(MIN_TEXT_SIZE, round(size * (0.52 if len(letters) == 1 else 0.42)))
    page.text(letters, x, y, letter_size, INK, True, CENTRE)


def draw_wins(page: AnyPage, view: TableView, seat: int, row: Rect, on_paper: bool = False) -> None:
    """Draws a star for each win that the match needs, filled if the player has that win."""
    series = view.match.series
    wins = series.wins_after(view.match.state.winners() if view.shows_result else ())
    won = (DARK_GOLD,) if on_paper else (GOLD,)
    not_won = (PENCIL, PAPER) if on_paper else (page.palette.faded, page.palette.panel)
    for number, slot in enumerate(row.columns(series.first_to, 0)):
        page.figure(slot.square(row.h), star, *(won if number < wins[seat] else not_won))


def draw_stamp(page: AnyPage, moment: Moment, room: Rect, largest: float = 44) -> None:
    """Draws a tilted stamp in the middle of `room`, with the largest letters that fit."""
    ems = text_width(moment.word, 1, bold=True) + 1
    size = min(largest, room.w / (ems + 0.25), room.h / (1.6 + 0.13 * ems))
    rect = room.centred(ems * size).band(1.6 * size)
    page.figure(rect, seal, moment.word, 100 / ems, moment.is_good, tilt=STAMP_TILT)
