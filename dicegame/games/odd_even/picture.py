"""Draws Odd/Even's even dice on a plus side, and its odd dice on a minus side."""

from ...view.screens.canvas import CENTRE
from ...view.screens.stage import Stage
from ...view.shapes import Rect
from .emblem import MINUS, PLUS, sign
from .rules import OddEven, is_odd

MIN_SIDE_WIDTH = 124  # leaves room for the side's plus or minus sign


def draw(stage: Stage[OddEven]) -> None:
    stage.dim_scoring_dice()
    middle = stage.draw_messages(stage.area).band(220 * stage.zoom)
    faces = {place: die.face for place, die in enumerate(stage.dice)}
    evens = [place for place, face in faces.items() if face and not is_odd(face)]
    odds = [place for place, face in faces.items() if face and is_odd(face)]
    in_hand = [place for place, face in faces.items() if not face]
    each = min(136 * stage.zoom, (middle.w - 2 * MIN_SIDE_WIDTH - 48) / len(faces))
    spare = (middle.w - 24 - each * len(faces)) / 2
    plus, rest = middle.cut_left(spare + each * len(evens), gap=12)
    between, minus = rest.cut_right(spare + each * len(odds), gap=12)
    for is_plus, side, places in ((True, plus, evens), (False, minus, odds)):
        stage.page.panel(side, PLUS if is_plus else MINUS)
        stage.page.box(side, stage.palette.panel, 14, inset=3)
        label, dice = side.cut_left(spare - 16) if is_plus else side.cut_right(spare - 16)[::-1]
        _total(stage, label, is_plus, sum(faces[place] or 0 for place in places))
        stage.draw_dice(dice.narrowed(14), places, largest=116)
        if not places:
            stage.stamp(Rect(label.x, label.bottom - 62, label.w, 58).narrowed(6))
    stage.draw_dice(between.narrowed(6), in_hand, largest=116)


def _total(stage: Stage[OddEven], area: Rect, is_plus: bool, total: int) -> None:
    page, y = stage.page, area.cy - 8
    page.figure(Rect(area.cx - 30, y - 84, 60, 60), sign, is_plus)
    text = f"{'+' if is_plus else '−'}{total}" if total else "0"
    page.text(text, area.cx, y + 8, 44, PLUS if is_plus else MINUS, True, CENTRE, area.w - 8)
    stage.caption("Evens add" if is_plus else "Odds take", area.cx, y + 44, area.w - 8)
