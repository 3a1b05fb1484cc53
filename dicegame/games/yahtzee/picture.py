"""Draws Yahtzee's dice and the number of throws left, beside the score card."""

from ...view.screens.stage import Stage
from ...view.screens.table_regions import SHORT_STAGE_HEIGHT
from ...view.shapes import Rect
from ...view.theme import GOLD
from .rules import THROWS, Yahtzee


def draw(stage: Stage[Yahtzee]) -> None:
    if stage.area.h <= SHORT_STAGE_HEIGHT:
        stage.draw_dice(stage.area.narrowed(4), captioned=False)
        return
    is_stamped = stage.scene.moment and not stage.view.rolling
    dice, foot = stage.draw_messages(stage.area).cut_bottom(66 if is_stamped else 34)
    stage.draw_dice(dice, largest=116, captioned=False)
    if is_stamped:
        stage.stamp(foot)
        return
    if stage.turn.stopped:
        return
    used = stage.turn.throws + bool(stage.view.rolling)
    stage.owned("Throws left", foot.cx - 106, foot.cy, 130, 0)
    for throw in range(THROWS):
        token = Rect(foot.cx + 26 + throw * 28, foot.cy - 11, 22, 22)
        stage.page.box(token, GOLD, 11)
        if throw >= THROWS - used:
            stage.page.box(token, stage.palette.felt, 11, inset=3)
