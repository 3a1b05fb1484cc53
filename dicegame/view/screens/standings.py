"""The row of cards, one a player, across the top of the table."""

from ...model.match import Match
from ...presenters.scene import Drawing, Gauge, Standing
from ..fitting import short_name, text_width, wrapped
from ..shapes import Path, Rect
from ..theme import BAR, FAINT, GOLD, MINT, PANEL, RED, SMALLEST_TEXT, WHITE
from .page import RIGHT, AnyPage

ROOMY = 300  # a card this wide has its score beside the name, not under it


def draw_standings(page: AnyPage, match: Match, standings: tuple[Standing, ...], row: Rect) -> None:
    if match.solo:
        row = row.centred(440)
    for seat, card in enumerate(row.columns(len(standings), 14)):
        status = seat_status(match, seat)
        if status:
            page.panel(card, GOLD)
        page.box(card, PANEL, 14, inset=3 if status else 0)
        if status:
            page.tag(status, card.x + 8, card.y, align=0)
        if match.players[seat].level:
            page.tag("Computer", card.right - 4, card.y, BAR, MINT, RIGHT)
        _contents(page, match.names[seat], standings[seat], card)


def seat_status(match: Match, seat: int) -> str:
    if match.over:
        return "Winner" if seat in match.state.winners() and not match.solo else ""
    if seat != match.state.seat:
        return ""
    return "Next" if match.mover.level else "Your turn"


def _contents(page: AnyPage, name: str, standing: Standing, card: Rect) -> None:
    left, right = card.x + 16, card.right - 16
    if card.w > ROOMY:
        left, right, note_y = left + 6, right - 6, card.y + (66 if standing.track else 80)
        score_y = card.y + (48 if standing.track else 58)
        score = page.text(standing.score, right, score_y, 54, bold=True, align=RIGHT, width=150)
        room = right - left - max(score, 104 if standing.die else 64) - 14
        draw_name(page, name, left, card.y + (32 if standing.track else 40), room, 25)
        die = Rect(right - 104, score_y - 26, 52, 52) if standing.die else None
    else:
        room, note_y = right - left, card.y + 97
        draw_name(page, name, left, card.y + 30, room, 21)
        page.text(standing.score, left, card.y + 66, 34, bold=True, width=room)
        die = Rect(right - 40, card.y + 50, 40, 40) if standing.die else None
    page.text(standing.note, left, note_y, 16, MINT, width=room)
    if die and standing.die:
        page.face(die.x, die.y, die.w, standing.die)
    if standing.tokens:
        _tokens(page, standing.tokens, left, note_y)
    if standing.track:
        _track(page, standing.track, Rect(left, card.y + 89, right - left, 14))
    if standing.drawing:
        _drawing(page, standing.drawing, card.cx, card.bottom - 6)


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
    for line, offset in ((first, -8), (rest, 9)):
        page.text(line, x, y + offset, SMALLEST_TEXT, bold=True)


def _tokens(page: AnyPage, tokens: Gauge, x: float, y: float) -> None:
    x += page.text(tokens.label, x, y, 16, MINT) + 10
    for number in range(tokens.size):
        token = Rect(x + number * 23, y - 8, 16, 16)
        page.box(token, GOLD, 8)
        if number >= tokens.filled:
            page.box(token, PANEL, 8, inset=2)
    page.text(f"{tokens.filled} left", x + tokens.size * 23 + 4, y, 16, MINT)


def _track(page: AnyPage, track: Gauge, row: Rect) -> None:
    for number, step in enumerate(row.columns(track.size, 3), start=1):
        reached = number <= track.filled
        page.box(step, RED if number == track.size else MINT if reached else BAR, 4)
        if number == track.size and not reached:
            page.box(step, BAR, 4, inset=2)


def _drawing(page: AnyPage, drawing: Drawing, centre: float, bottom: float) -> None:
    zoom = 1.28
    for stroke in sorted(drawing.strokes, key=lambda stroke: stroke.drawn):
        points = tuple(
            (centre + (x - 50) * zoom, bottom + (y - 60) * zoom) for x, y in stroke.points
        )
        colour, width = (WHITE, 3.5) if stroke.drawn else (FAINT, 1.5)
        page.shapes.append(Path(points, colour, width))
