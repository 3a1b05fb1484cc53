"""A bench's screen: a column of controls beside a chart."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...view.fitting import text_width
from ...view.layout import GAP
from ...view.screens.page import CHOSEN, UNCHOSEN, AppAction, Button, Page
from ...view.shapes import Keys, Rect, Region
from .chart_view import Chart, draw_chart
from .controls import (
    Buttons,
    Callback,
    Control,
    Entry,
    LabAction,
    Options,
    Press,
    Slide,
    draw_column,
    draw_control,
)

PANEL_WIDTH = 340

Bar = Sequence[Button[LabAction | AppAction]]


class Waiting(NamedTuple):
    what: str
    done: float
    stop: Callback


class Bench(NamedTuple):
    """Everything that a bench shows inside the frame."""

    controls: Sequence[Control]
    chart: Chart
    under_chart: Sequence[Control]  # side by side
    waiting: Waiting | None
    on_plot: Callable[[float, float], object] | None
    menu: Options | None = None  # drawn in place of the chart


def work_area(page: Page[LabAction]) -> Rect:
    return page.body.grown(6).narrowed(6)


def draw_bench(page: Page[LabAction], bench: Bench) -> None:
    panel, right = work_area(page).cut_left(PANEL_WIDTH, GAP - 4)
    draw_column(page, bench.controls, panel)
    if bench.menu:
        _menu(page, bench.menu, right)
        return
    chart, row = right.cut_bottom(42, gap=10)
    draw_live_chart(page, bench, chart)
    if bench.waiting:
        draw_waiting(page, row, bench.waiting)
        return
    for control in reversed(bench.under_chart):
        row, slot = row.cut_right(_width(control), gap=12)
        draw_control(page, control, slot)


def draw_live_chart(page: Page[LabAction], bench: Bench, area: Rect) -> None:
    plot = draw_chart(page, bench.chart, area)
    if plot and bench.on_plot:
        page.regions.append(
            Region(Slide("chart", bench.on_plot), plot, slides=True, mouse_only=True)
        )


def _width(control: Control) -> float:
    match control:
        case Buttons():
            return sum(text_width(label, 20, bold=True) + 32 for label in control.actions)
        case Entry():
            return 186 if control.keys is Keys.NUMBER else 290
        case _:
            return 320


def draw_waiting(page: Page[LabAction], row: Rect, waiting: Waiting) -> None:
    rest, button = row.cut_right(120, gap=16)
    text_w = page.text(waiting.what, rest.x, rest.cy, 19)
    page.progress_bar(rest.cut_left(text_w + 16)[1].band(16), waiting.done)
    page.button(Button(Press("Stop", waiting.stop), "Stop"), button._replace(h=row.h - 4), 19)


def _menu(page: Page[LabAction], menu: Options, area: Rect) -> None:
    page.panel(area, page.palette.panel)
    heading, rest = area.grown(-18).cut_top(40, gap=10)
    page.text(menu.label, heading.x, heading.cy, 26, bold=True)
    columns = 2 if len(menu.choices) <= 6 else 3
    count = math.ceil(len(menu.choices) / columns)
    rows = rest.cut_top(min(rest.h, 96 * count))[0].rows(count, 10)
    cells = [cell for row in rows for cell in row.columns(columns, 10)]
    for (label, choose), cell in zip(menu.choices.items(), cells, strict=False):
        style = CHOSEN if label == menu.chosen else UNCHOSEN
        page.button(Button(Press(f"{menu.name} {label}", choose), label, (), style), cell, 21)
