"""Axes and lines, for any chart."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from ..fitting import text_width
from ..shapes import Path, Rect
from ..theme import PENCIL
from .canvas import CENTRE, RIGHT
from .page import AnyPage


class Axis(NamedTuple):
    low: float
    high: float
    ticks: Mapping[float, str]

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


class Plot(NamedTuple):
    area: Rect
    across: Axis
    up: Axis

    def at(self, x: float, y: float) -> tuple[float, float]:
        area = self.area
        return area.x + area.w * self.across.share(x), area.bottom - area.h * self.up.share(y)


def round_scale(lowest: float, highest: float) -> Axis:
    """Returns an axis that covers both values in four equal steps of a round size."""
    steps = (size * 10**power for power in count() for size in (1, 2, 3, 4, 5, 8))
    step = next(step for step in steps if (lowest // step + 4) * step >= highest)
    low = int(lowest // step * step)
    return Axis(low, low + 4 * step, {low + n * step: f"{low + n * step:,}" for n in range(5)})


def draw_axes(page: AnyPage, area: Rect, across: Axis, up: Axis, size: float = 15) -> Plot:
    margin = max(text_width(label, size) for label in up.ticks.values()) + 10
    plot = Plot(
        Rect(area.x + margin, area.y + 10, area.w - margin, area.h - 14 - size * 1.6),
        across,
        up,
    )
    for value, label in up.ticks.items():
        x, y = plot.at(across.low, value)
        page.rule(x, y, plot.area.w)
        page.text(label, x - 10, y, size, PENCIL, align=RIGHT)
    for value, label in across.ticks.items():
        x, y = plot.at(value, up.low)
        half = text_width(label, size) / 2
        page.text(label, min(x, area.right - half), y + size * 1.3, size, PENCIL, align=CENTRE)
    return plot


def draw_line(
    page: AnyPage, plot: Plot, points: Sequence[tuple[float, float]], colour: str, width: float
) -> None:
    page.shapes.append(Path(tuple(plot.at(x, y) for x, y in points), colour, width))
