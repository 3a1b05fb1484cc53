"""The table for a game that has no `picture.py`: its dice, below any counters."""

from typing import Any

from ...presenters.scene import Counters
from .stage import Stage


def draw(stage: Stage[Any]) -> None:
    middle = stage.draw_messages(stage.area)
    if isinstance(counters := stage.scene.centrepiece, Counters):
        row, middle = middle.cut_top(30)
        text = "  ·  ".join(f"{label}: {value}" for label, value in counters.values)
        stage.owned(text, row.cx, row.cy, row.w)
    if stage.scene.moment:
        middle, corner = middle.cut_right(200, gap=16)
        stage.stamp(corner)
    stage.draw_dice(middle, largest=150)
