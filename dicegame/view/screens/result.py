"""The middle of a result: who won, why, and the dice that decided it."""

from ...presenters.phrases import verdict
from ...presenters.scene import Hand
from ..art.emblems import look_of
from ..fitting import short_name, text_width
from ..shapes import Face, Rect
from ..theme import GOLD, SMALLEST_TEXT, WHITE
from .badges import draw_badge, draw_stamp
from .canvas import strip_width
from .confetti import draw_confetti
from .emblem import draw_emblem
from .page import AnyPage
from .position import Position
from .seats import has_won
from .table_view import TableView

BADGE, GAP, SMALLEST_DIE = 36, 8, 22


def draw_result(page: AnyPage, view: TableView, position: Position, area: Rect) -> None:
    match, (why, hands), first_shape = view.match, position.ending, len(page.shapes)
    area = area.band(min(area.h, 470))
    banner, rest = area.cut_top(min(96, area.h * 0.23))
    sentence, rest = rest.cut_top(min(66, area.h * 0.2))
    dice, foot = rest.cut_bottom(26 if text_width(view.result_line, 14) <= area.w else 40)
    each = (area.w - 140) / max(len(match.winners), 1)
    names = [short_name(name, each, SMALLEST_TEXT, bold=True) for name in position.names]
    _banner(page, position, verdict(match, names), banner)
    page.fitted(why, sentence.narrowed(10), 25, WHITE)
    page.fitted(view.result_line, foot, 17, page.palette.soft)
    if len(hands) == 1 and len(hands[0].dice) == 1:
        _one_die(page, position, hands[0], dice.grown(-8))
    else:
        _hands(page, position, hands, dice.grown(-4))
    if match.winners:
        draw_confetti(page, area, view.confetti, avoiding=page.shapes[first_shape:])


def _banner(page: AnyPage, position: Position, text: str, area: Rect) -> None:
    size, emblem = int(min(66, area.h / 1.4)), area.h - 6
    whole = text_width(text, size, bold=True) + emblem * 1.5 + 2
    if (
        whole <= area.w and look_of(position.match.listing.key).emblem
    ):  # dice would look like a throw
        picture, area = area.centred(whole).cut_left(emblem * 1.5)
        draw_emblem(page, position.match.listing, picture.square(emblem).moved(-6, 0))
    page.fitted(text, area, size, GOLD, bold=True)


def _one_die(page: AnyPage, position: Position, hand: Hand, area: Rect) -> None:
    side = min(area.h - 16, 150)
    die, stamp = area.centred(min(area.w, side + 260) if hand.moment else side).cut_left(
        side, gap=20
    )
    page.shapes.append(Face(die.square(side), hand.dice[0].face or 0, tilt=6))
    if hand.moment:
        draw_stamp(page, hand.moment, stamp, 52)


def _hands(page: AnyPage, position: Position, hands: list[Hand], area: Rect) -> None:
    """A row each, with dice as large as the longest leaves room for."""
    longest = max(len(hand.dice) for hand in hands)
    pitch = min(area.h / len(hands), 124)
    note_size = 26 if area.w > 600 and pitch > 40 else 18
    words = max(text_width(hand.note, note_size, bold=True) for hand in hands)
    words = min(words, area.w * 0.36)
    room = area.w - BADGE - words - 4 * GAP
    size = int(max(SMALLEST_DIE, min(pitch - 12, room / strip_width(longest, 1))))
    most = int(room / size / 1.1 + 0.1)
    used = BADGE + strip_width(min(longest, most), size) + words + 4 * GAP
    has_stamps = any(hand.moment for hand in hands) and area.w - used > 130 and pitch > 50
    stamp_room = min(area.w - used, 190) if has_stamps else 0
    block = area.band(min(pitch, size + 24) * len(hands)).centred(used + stamp_room)
    for hand, row in zip(hands, block.rows(len(hands), 0), strict=True):
        draw_badge(page, position, hand.seat, row.x + BADGE / 2, row.cy, min(BADGE, row.h - 2))
        x = row.x + BADGE + 2 * GAP
        for die in hand.dice[-most:]:
            page.face(x, row.cy - size / 2, size, die.face or 0)
            if die.counts:
                page.box(Rect(x + 4, row.cy + size / 2 + 2, size - 8, 4), GOLD, 2)
            x += size * 1.1
        colour = GOLD if has_won(position.match, hand.seat) else WHITE
        x = row.x + used - words - GAP
        page.text(hand.note, x, row.cy, note_size, colour, bold=True, width=words + 0.1)
        if hand.moment and has_stamps:
            draw_stamp(page, hand.moment, row.cut_right(stamp_room)[1].grown(-3), 30)
