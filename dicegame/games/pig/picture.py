"""Draws Pig: a pig that worries about the points at risk, this turn's dice, and the race."""

from ...presenters.contenders import dice_thrown_in
from ...view.screens.canvas import CENTRE, LEFT, RIGHT
from ...view.screens.stage import Stage
from ...view.shapes import Rect
from ...view.theme import GOLD, INK, PALE_RED, WHITE
from .emblem import pig_face, pig_head
from .rules import BUST, Pig, PigToTarget

MIN_WORRYING_POINTS = 15  # the pig looks worried when this many points are at risk
LANE_HEIGHT = 27


def draw(stage: Stage[Pig]) -> None:
    left, rest = stage.split_for_picture(290, needed=550, least=170)
    square = stage.picture(left.band(min(left.w, left.h - 110)).moved(0, -34), pig_head)
    stage.page.figure(square, pig_face, mood(stage.turn))
    stage.stamp(Rect(left.x, square.bottom + 2, left.w, 84))
    middle = stage.draw_messages(rest)
    middle = middle.band(min(middle.h, 340))
    upper, lanes = middle.cut_bottom(len(stage.turns) * LANE_HEIGHT * stage.zoom + 6, gap=4)
    die, stake = upper.cut_left(upper.w * 0.36, gap=20)
    stage.draw_dice(die, largest=150)
    _stake(stage, stake.band(112))
    _race(stage, lanes.cut_bottom(6)[0])


def draw_result(stage: Stage[Pig]) -> None:
    stage.page.figure(stage.picture(stage.area, pig_head), pig_face, mood(stage.turn))


def mood(turn: Pig) -> str:
    if turn.over:
        return "sad" if turn.dice == BUST else "glad"
    return "worried" if turn.points >= MIN_WORRYING_POINTS else "calm"


def _stake(stage: Stage[Pig], area: Rect) -> None:
    page, turn = stage.page, stage.turn
    label, colour = "at risk", GOLD
    if turn.over:
        label, colour = ("lost", PALE_RED) if turn.dice == BUST else ("banked", WHITE)
    width = page.text(str(turn.points), area.x, area.y + 32, 76, colour, True, width=area.w - 130)
    stage.owned(label, area.x + width + 14, area.y + 46, 120, LEFT)
    page.strip(area.x, area.bottom - 18, 34, dice_thrown_in(stage.steps)[-int(area.w // 37.4) :])


def _race(stage: Stage[Pig], area: Rect) -> None:
    page = stage.page
    at_risk = [0 if turn.over else turn.points for turn in stage.turns]
    scores = [turn.score() for turn in stage.turns]
    if isinstance(stage.turn, PigToTarget):
        length, label = stage.turn.target, str(stage.turn.target)
        area, finish = area.cut_right(52)
        page.text(label, finish.right, finish.cy, 20, WHITE, True, RIGHT, finish.w - 4)
    else:
        length = max(30, max(scores) + 6)
    for seat, lane in zip(stage.position.seat_order, area.rows(len(scores), gap=3), strict=True):
        stage.badge(seat, lane.x + 12, lane.cy, 24)
        track = lane.cut_left(30)[1]
        page.box(track, stage.palette.bar, track.h / 2)
        safe, reach = (
            points and max(track.h, track.w * min(1, points / length))
            for points in (scores[seat] - at_risk[seat], scores[seat])
        )
        if at_risk[seat]:
            page.box(track._replace(w=reach), GOLD, track.h / 2)
        if safe:
            page.box(track._replace(w=safe), stage.position.colours[seat], track.h / 2)
        if at_risk[seat] and reach - safe > 44:
            page.text(
                f"+{at_risk[seat]}", track.x + (safe + reach) / 2, track.cy, 15, INK, True, CENTRE
            )
