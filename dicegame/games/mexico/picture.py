"""Draws each Mexico player's lives, as a die and as hearts, and marks the lowest throw."""

from ...view.art.marks import heart
from ...view.screens.canvas import CENTRE, RIGHT
from ...view.screens.stage import Stage
from ...view.shapes import Rect
from ...view.theme import INK, RED, WHITE
from .rules import Mexico, MexicoRounds
from .words import lowest_seats, thrown_so_far

HEART = "#ff6b5e"


def draw(stage: Stage[Mexico]) -> None:
    middle = stage.draw_messages(stage.area)
    left, rows = middle.cut_left(max(224, middle.w * 0.32), gap=16)
    dice, below = left.band(min(left.h, 220)).cut_bottom(34)
    stage.draw_dice(dice, largest=140)
    stage.owned(f"{stage.name}'s throw", below.cx, below.cy, below.w)
    count = len(stage.turns)
    lines = rows.band(min(rows.h, count * 84)).rows(count, gap=6)
    for seat, row in zip(stage.position.seat_order, lines, strict=True):
        _player(stage, seat, row)


def draw_result(stage: Stage[Mexico]) -> None:
    """Draws the winner's number of lives on a heart."""
    square = stage.picture(stage.area, heart, HEART)
    y, size, lives = square.cy - square.h * 0.1, square.h * 0.32, stage.turn.lives
    stage.page.text(str(lives), square.cx, y, size, INK, True, CENTRE)
    label = "life" if lives == 1 else "lives"
    stage.page.text(label, square.cx, y + size * 0.7, max(14, size * 0.3), INK, True, CENTRE)


def _player(stage: Stage[Mexico], seat: int, row: Rect) -> None:
    page, state = stage.page, stage.state
    assert isinstance(state, MexicoRounds)
    # The last round's throws stay visible until the table is handed to the next player.
    shows_last_round = not thrown_so_far(state) and not stage.view.is_handed_over
    turn = state.turns[seat]
    is_lowest = seat in lowest_seats(state) and (shows_last_round or bool(thrown_so_far(state)))
    page.box(row, stage.palette.panel, 12)
    size = min(row.h - 14, row.w / 16)
    stage.badge(seat, row.x + 10 + size / 2, row.cy, size)
    x = row.x + 20 + size
    if turn.lives:
        page.face(x, row.cy - size / 2, size, turn.lives)
    for life in range(int(stage.view.match.options["lives"])):
        place = Rect(x + size * (1.2 + 0.92 * life), row.cy - size * 0.44, size * 0.88, size * 0.88)
        if life < turn.lives:
            page.figure(place, heart, HEART)
        else:
            page.figure(place, heart, stage.palette.faint, stage.palette.panel)
    x += size * 7.1
    if seat in thrown_so_far(state) or (
        shows_last_round and (is_lowest or turn.lives) and turn.dice
    ):
        x = page.strip(x, row.cy, size * 0.85, turn.dice)
        page.text(stage.position.presenter.note(turn), x + 8, row.cy, size * 0.55, WHITE, True)
    elif not turn.lives:
        page.text("Out", x, row.cy, 20, stage.palette.soft)
    if is_lowest and stage.scene.moment and not stage.view.rolling:
        stage.stamp(row.cut_left(size * 11.8)[1].grown(-2))
    elif is_lowest:
        page.tag("Lowest", row.right - 10, row.cy, RED, WHITE, RIGHT)
