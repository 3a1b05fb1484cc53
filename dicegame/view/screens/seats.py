"""The row of cards, one a player, across the top of the table."""

from ...model.match import Match
from ...presenters.scene import Gauge, Standing
from ..art.marks import crown
from ..fitting import short_name, text_width, wrapped
from ..shapes import Rect
from ..theme import GOLD, PALE_RED, PLAYER_COLOURS, RED, SMALLEST_TEXT, WHITE
from .badges import draw_badge
from .canvas import RIGHT
from .page import AnyPage
from .position import Position
from .table_view import TableView

HEIGHT, TRACK = 76, 28  # the second is added for a track, on a result
ROOMY = 225  # a narrower card has its name over its score, not beside it


def draw_seats(page: AnyPage, view: TableView, position: Position, row: Rect) -> None:
    match = view.match
    if match.solo:
        row = row.centred(min(row.w, 460))
    for seat, card in enumerate(row.columns(len(match.players), 12)):
        status, colour = seat_status(view, seat), PLAYER_COLOURS[seat]
        if status:
            page.panel(card, colour)
        page.box(card, page.palette.panel, 14, inset=3 if status else 0)
        _contents(page, view, position, seat, card)
        level = match.players[seat].level
        if status:
            page.tag(status, card.x + (64 if card.w > ROOMY else 46), card.y - 2, colour, align=0)
        if level and (card.w > ROOMY or not status):
            label = f"{level.capitalize()} computer" if card.w > 340 else level.capitalize()
            page.tag(label, card.right - 8, card.y - 2, page.palette.bar, page.palette.soft, RIGHT)


def seat_status(view: TableView, seat: int) -> str:
    match = view.match
    if match.over:
        return "Winner" if view.shows_result and has_won(match, seat) else ""
    if seat != match.state.seat:
        return ""
    return "Playing" if match.mover.level else "Your turn"


def has_won(match: Match, seat: int) -> bool:
    return match.over and not match.solo and seat in match.state.winners()


def counted_up(view: TableView, position: Position, seat: int) -> str:
    """A score on its way from what it was to what it is."""
    now = position.scene.standings[seat].score
    if view.settled == 1 or not now.isdecimal():
        return now
    before = position.scene_before.standings[seat].score
    start = int(before) if before.isdecimal() else 0
    return str(round(start + (int(now) - start) * view.settled))


def _contents(page: AnyPage, view: TableView, position: Position, seat: int, card: Rect) -> None:
    standing, score = position.scene.standings[seat], counted_up(view, position, seat)
    upper, name = card._replace(h=HEIGHT), position.full_names[seat]
    colour, right = PALE_RED if standing.has_lost else WHITE, card.right - 14
    if card.w > ROOMY:
        badge = Rect(card.x + 12, upper.cy - 24, 48, 48)
        size = 46 if card.w > 340 else 36
        taken = max(page.text(score, right, upper.cy + 2, size, colour, True, RIGHT, 120), 24)
        if standing.has_lost and standing.track:
            page.tag("Bust", right - taken - 8, upper.y + 27, RED, WHITE, RIGHT)
        left = badge.right + 10
        room = right - taken - 8 - left
        draw_name(page, name, left, upper.y + 27, room - (56 if standing.has_lost else 0), 22)
        _note(page, standing, Rect(left, upper.y + 44, room, 20))
    else:
        badge = Rect(card.x + 10, upper.y + 11, 30, 30)
        draw_name(page, name, badge.right + 6, badge.cy + 1, right - badge.right, 19)
        taken = page.text(score, right, upper.y + 57, 27, colour, True, RIGHT, 80)
        _note(page, standing, Rect(card.x + 12, upper.y + 48, card.w - 30 - taken, 20))
    draw_badge(page, position, seat, badge.cx, badge.cy, badge.w)
    if view.shows_result and has_won(view.match, seat):
        width = badge.w * 0.9
        page.figure(Rect(badge.x - 4, badge.y - width * 0.5, width, width * 0.7), crown, tilt=12)
    if standing.track and card.h > HEIGHT:
        _track(page, standing.track, seat, Rect(card.x + 16, upper.bottom, card.w - 32, 14))


def draw_name(page: AnyPage, name: str, x: float, y: float, width: float, size: float) -> None:
    """As much of a name as can be shown: smaller, then on two lines, and only then cut."""
    if text_width(name, SMALLEST_TEXT, bold=True) <= width:
        page.text(name, x, y, size, bold=True, width=width)
        return
    first = wrapped(name, width, SMALLEST_TEXT, bold=True)[0]
    if not name.startswith(first):
        page.text(short_name(name, width, SMALLEST_TEXT, True), x, y, SMALLEST_TEXT, bold=True)
        return
    rest = short_name(name[len(first) :].strip(), width, SMALLEST_TEXT, bold=True)
    for line, offset in ((first, -8), (rest, 8)):
        page.text(line, x, y + offset, SMALLEST_TEXT, bold=True)


def _note(page: AnyPage, standing: Standing, line: Rect) -> None:
    if tokens := standing.tokens:
        for number in range(tokens.size):
            token = Rect(line.x + number * 20, line.cy - 8, 16, 16)
            page.box(token, GOLD, 8)
            if number >= tokens.filled:
                page.box(token, page.palette.panel, 8, inset=2)
        line = line.cut_left(tokens.size * 20 + 4)[1]
    if standing.die:
        page.face(line.x, line.cy - 11, 22, standing.die)
        line = line.cut_left(28)[1]
    # A note is a courtesy, and half of one is worse than none.
    if text_width(standing.note, SMALLEST_TEXT) <= line.w:
        page.text(standing.note, line.x, line.cy, 16, page.palette.soft, width=line.w)


def _track(page: AnyPage, track: Gauge, seat: int, row: Rect) -> None:
    empty = page.palette.bar
    for number, step in enumerate(row.columns(track.size, 3), start=1):
        reached = number <= track.filled
        page.box(
            step, RED if number == track.size else PLAYER_COLOURS[seat] if reached else empty, 4
        )
        if number == track.size and not reached:
            page.box(step, empty, 4, inset=2)
