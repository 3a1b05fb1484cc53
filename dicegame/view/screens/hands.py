"""The dice that decided a game, on its result."""

from ...presenters.scene import Hand
from ..fitting import text_width
from ..shapes import Face, Rect
from ..theme import GOLD, WHITE
from .badges import draw_badge, draw_stamp
from .canvas import strip_width
from .page import AnyPage
from .position import Position
from .seats import has_won

BADGE, GAP, MIN_DIE, MAX_DIE = 34, 10, 22, 100
HEADING, STAMP = 32, 150  # the height of the badge and note above dice; a stamp's width


def draw_hands(page: AnyPage, position: Position, hands: list[Hand], area: Rect) -> None:
    """Draws a row per hand, with its note beside the dice, or above if that makes them larger."""
    if len(hands) == 1 and len(hands[0].dice) == 1:
        _one_die(page, position, hands[0], area.grown(-8))
        return
    longest, pitch = max(len(hand.dice) for hand in hands), min(area.h / len(hands), 140)
    note_size = 24 if pitch > 40 else 18
    note_width = max(text_width(hand.note, note_size, bold=True) for hand in hands)
    beside = BADGE + min(note_width, area.w * 0.4) + 2 * GAP
    size_beside = min(pitch - 12, (area.w - beside) / strip_width(longest, 1))
    size_below = min(pitch - HEADING - 12, area.w / strip_width(longest, 1))
    is_stacked = size_below > size_beside
    size = int(min(max(size_beside, size_below, MIN_DIE), MAX_DIE))
    max_dice = int((area.w - (0 if is_stacked else beside)) / size / 1.1 + 0.1)
    dice_width = strip_width(min(longest, max_dice), size)
    width = min(
        area.w, max(dice_width, BADGE + GAP + note_width) if is_stacked else dice_width + beside
    )
    has_stamps = any(hand.moment for hand in hands) and area.w - width > STAMP and pitch > 50
    height = min(pitch, size + (HEADING + 16 if is_stacked else 24))
    block = area.band(height * len(hands)).centred(width + STAMP * has_stamps)
    for hand, row in zip(hands, block.rows(len(hands), 0), strict=True):
        row, stamp = row.cut_left(width)
        if is_stacked:
            heading, dice = row.cut_top(HEADING)
            badge, note = heading.cut_left(BADGE, GAP / 2)
        else:
            badge, rest = row.cut_left(BADGE, GAP)
            dice, note = rest.cut_left(dice_width, GAP)
        draw_badge(page, position, hand.seat, badge.cx, badge.cy, min(BADGE, badge.h - 2))
        colour = GOLD if has_won(position.match, hand.seat) else WHITE
        page.text(hand.note, note.x, note.cy, note_size, colour, bold=True, width=note.w + 0.1)
        for number, die in enumerate(hand.dice[-max_dice:]):
            x, y = dice.x + number * size * 1.1, dice.cy - size / 2 - 2
            page.face(x, y, size, die.face or 0)
            if die.counts:
                page.box(Rect(x + 4, y + size + 2, size - 8, 4), GOLD, 2)
        if hand.moment and has_stamps:
            draw_stamp(page, hand.moment, stamp.grown(-5), 30)


def _one_die(page: AnyPage, position: Position, hand: Hand, area: Rect) -> None:
    side = min(area.h - 16, area.w * 0.36, 150)
    row = area.centred(min(area.w, BADGE + side + 2 * GAP + (250 if hand.moment else 0)))
    badge, rest = row.cut_left(BADGE, GAP + 4)
    die, stamp = rest.cut_left(side, gap=2 * GAP)
    draw_badge(page, position, hand.seat, badge.cx, badge.cy, BADGE)
    page.shapes.append(Face(die.square(side), hand.dice[0].face or 0, tilt=6))
    if hand.moment:
        draw_stamp(page, hand.moment, stamp, 52)
