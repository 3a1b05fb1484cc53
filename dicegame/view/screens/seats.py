"""The row of player cards across the top of the table."""

from ...model.match import Match
from ...presenters.scene import Standing
from ..art.marks import crown
from ..fitting import short_name, text_width, wrapped
from ..shapes import Rect
from ..theme import GOLD, MIN_TEXT_SIZE, PALE_RED, WHITE
from .badges import draw_badge, draw_wins
from .canvas import RIGHT
from .page import AnyPage
from .position import Position
from .table_view import TableView

HEIGHT = 76
ROOMY = 225  # a narrower card has its name over its score, not beside it
WIDE = 400  # a narrower card has the match's stars on its edge, not inside it


def draw_seats(page: AnyPage, view: TableView, position: Position, row: Rect) -> None:
    match = view.match
    if match.solo:
        row = row.centred(min(row.w, 460))
    for seat, card in zip(position.seat_order, row.columns(len(match.players), 12), strict=True):
        status, colour, is_lit = (
            seat_status(view, seat),
            position.colours[seat],
            is_highlighted(view, seat),
        )
        if is_lit:
            page.panel(card, colour)
        page.box(card, page.palette.panel, 14, inset=3 if is_lit else 0)
        if match.series.is_match and card.w <= WIDE and not view.shows_result:
            stars = (
                Rect(card.cx, card.bottom + 1, 0, 0).square(18).centred(21 * match.series.first_to)
            )
            page.box(stars.grown(1).narrowed(-5), page.palette.panel, 11)
            draw_wins(page, view, seat, stars)
        _contents(page, view, position, seat, card)
        level = match.players[seat].level
        if status:
            page.tag(status, card.x + (64 if card.w > ROOMY else 46), card.y - 2, colour, align=0)
        if level and (card.w > ROOMY or not status):
            label = f"{level.capitalize()} computer" if card.w > 340 else level.capitalize()
            page.tag(label, card.right - 8, card.y - 2, page.palette.bar, page.palette.soft, RIGHT)


def is_highlighted(view: TableView, seat: int) -> bool:
    """Returns True if the seat is highlighted: it won, has the buttons, or its turn is shown."""
    if view.shows_result:
        return has_won(view.match, seat)
    return seat == (view.match.state.seat if view.is_persons_move else view.seat_on_show)


def seat_status(view: TableView, seat: int) -> str:
    match = view.match
    if match.over:
        return "Winner" if view.shows_result and has_won(match, seat) else ""
    if seat != match.state.seat:
        return ""
    if not is_highlighted(view, seat):
        return "Next"
    return "Playing" if match.mover.level else "Your turn"


def has_won(match: Match, seat: int) -> bool:
    return match.over and not match.solo and seat in match.state.winners()


def animated_score(view: TableView, position: Position, seat: int) -> str:
    """Returns the score to show while it counts up from the previous score."""
    now = position.scene.standings[seat].score
    if view.settled == 1 or not now.isdecimal():
        return now
    before = position.scene_before.standings[seat].score
    start = int(before) if before.isdecimal() else 0
    return str(round(start + (int(now) - start) * view.settled))


def _contents(page: AnyPage, view: TableView, position: Position, seat: int, card: Rect) -> None:
    standing, score = position.scene.standings[seat], animated_score(view, position, seat)
    name, series = position.full_names[seat], view.match.series
    if view.shows_result and series.is_match:
        wins = series.wins_after(view.match.state.winners())[seat]
        standing = Standing(score, f"{wins} of {series.first_to} wins", has_lost=standing.has_lost)
    colour, right = PALE_RED if standing.has_lost else WHITE, card.right - 14
    if card.w > ROOMY:
        badge = Rect(card.x + 12, card.cy - 24, 48, 48)
        size = 46 if card.w > 340 else 36
        taken = max(page.text(score, right, card.cy + 2, size, colour, True, RIGHT, 120), 24)
        left = badge.right + 10
        room = right - taken - 8 - left
        if series.is_match and card.w > WIDE:
            stars = Rect(right - 96, card.cy - 17, 0, 34).cut_right(38 * series.first_to)[1]
            draw_wins(page, view, seat, stars)
            room = stars.x - 8 - left
        draw_name(page, name, left, card.y + 27, room, 22)
        line = Rect(left, card.y + 44, room, 20)
    else:
        badge = Rect(card.x + 10, card.y + 11, 30, 30)
        draw_name(page, name, badge.right + 6, badge.cy + 1, right - badge.right, 19)
        taken = page.text(score, right, card.y + 57, 27, colour, True, RIGHT, 80)
        line = Rect(card.x + 12, card.y + 48, card.w - 30 - taken, 20)
    if view.shows_result and series.is_match and card.w <= WIDE:
        stars, line = line.cut_left(24 * series.first_to, gap=6)
        draw_wins(page, view, seat, stars.band(23))
    _note(page, standing, line)
    draw_badge(page, position, seat, badge.cx, badge.cy, badge.w)
    if view.shows_result and has_won(view.match, seat):
        width = badge.w * 0.9
        page.figure(Rect(badge.x - 4, badge.y - width * 0.5, width, width * 0.7), crown, tilt=12)


def draw_name(page: AnyPage, name: str, x: float, y: float, width: float, size: float) -> None:
    """Draws a name. To fit, it is first shrunk, then split over two lines, and only then cut."""
    if text_width(name, MIN_TEXT_SIZE, bold=True) <= width:
        page.text(name, x, y, size, bold=True, width=width)
        return
    first = wrapped(name, width, MIN_TEXT_SIZE, bold=True)[0]
    if not name.startswith(first):
        page.text(short_name(name, width, MIN_TEXT_SIZE, True), x, y, MIN_TEXT_SIZE, bold=True)
        return
    rest = short_name(name[len(first) :].strip(), width, MIN_TEXT_SIZE, bold=True)
    for line, offset in ((first, -8), (rest, 8)):
        page.text(line, x, y + offset, MIN_TEXT_SIZE, bold=True)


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
    # The note is optional, so leave it out rather than cut it.
    if text_width(standing.note, MIN_TEXT_SIZE) <= line.w:
        page.text(standing.note, line.x, line.cy, 16, page.palette.soft, width=line.w)
