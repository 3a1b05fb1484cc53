"""Mexico: each player's lives, as the sheet's die and as hearts, and who is lowest now."""

from ...model.games.mexico import LIVES, Mexico, MexicoRounds
from ...presenters.games.mexico import lowest_now, thrown_so_far
from ..art.marks import heart
from ..screens.canvas import RIGHT
from ..screens.stage import Stage
from ..shapes import Rect
from ..theme import RED, WHITE


def draw(stage: Stage[Mexico]) -> None:
    middle = stage.tell(stage.area)
    left, rows = middle.cut_left(max(224, middle.w * 0.32), gap=16)
    dice, below = left.band(min(left.h, 220)).cut_bottom(34)
    stage.lay_dice(dice, largest=140)
    stage.owned(f"{stage.name}'s throw", below.cx, below.cy, below.w)
    count = len(stage.turns)
    for seat, row in enumerate(rows.band(min(rows.h, count * 84)).rows(count, gap=6)):
        _player(stage, seat, row)


def _player(stage: Stage[Mexico], seat: int, row: Rect) -> None:
    page, state = stage.page, stage.state
    assert isinstance(state, MexicoRounds)
    turn, is_lowest = state.turns[seat], seat in lowest_now(state)
    page.box(row, stage.palette.panel, 12)
    size = min(row.h - 14, row.w / 16)
    stage.badge(seat, row.x + 10 + size / 2, row.cy, size)
    x = row.x + 20 + size
    if turn.lives:
        page.face(x, row.cy - size / 2, size, turn.lives)
    for life in range(LIVES):
        place = Rect(x + size * (1.2 + 0.92 * life), row.cy - size * 0.44, size * 0.88, size * 0.88)
        if life < turn.lives:
            page.figure(place, heart, "#ff6b5e")
        else:
            page.figure(place, heart, stage.palette.faint, stage.palette.panel)
    x += size * 7.1
    # Between rounds, the throws of the one just ended stay on show.
    if seat in thrown_so_far(state) or (
        not thrown_so_far(state) and (is_lowest or turn.lives) and turn.dice
    ):
        x = page.strip(x, row.cy, size * 0.85, turn.dice)
        page.text(stage.position.presenter.note(turn), x + 8, row.cy, size * 0.55, WHITE, True)
    elif not turn.lives:
        page.text("Out", x, row.cy, 20, stage.palette.soft)
    if is_lowest and stage.scene.moment and not stage.view.rolling:
        stage.stamp(row.cut_left(size * 11.8)[1].grown(-2))
    elif is_lowest:
        page.tag("Lowest", row.right - 10, row.cy, RED, WHITE, RIGHT)
