"""Draws a lab chart: the titles, axes and legend, and the bars, lines or cells."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ...view.fitting import short_name, text_width
from ...view.paint.pen import Pen
from ...view.screens.canvas import CENTRE, LEFT, RIGHT
from ...view.screens.chart import Axis, Plot, draw_axes, draw_line, round_scale
from ...view.screens.page import AnyPage
from ...view.shapes import Rect
from ...view.theme import DARK_GREEN, INK, PAPER_LIT, PENCIL, WHITE

Points = Sequence[tuple[float, float]]

BARS, LINE, DASHES, DOTS, RING, BAND, CELLS = range(7)
SIZE = 18


class Series(NamedTuple):
    kind: int
    name: str  # for the legend
    colour: str
    points: Points  # for a band, its outline


class Rank(NamedTuple):
    place: int
    name: str
    share: float  # the bar's length, from 0 to 1
    figures: tuple[str, ...]


class Chart(NamedTuple):
    title: str
    subtitle: str = ""
    axes: tuple[Axis, Axis] | None = None
    labels: tuple[str, str] = ("", "")  # for the x and y axes
    series: Sequence[Series] = ()
    marked: tuple[float, float] | None = None  # the cell to outline
    table: Sequence[Sequence[str]] = ()  # a small table above the plot
    ranking: Sequence[Rank] = ()  # drawn in place of a plot, with `labels` as headings
    dice: tuple[int, ...] = ()  # the latest throw
    rows: Sequence[Sequence[str]] = ()  # the chart's data, to save as CSV


def draw_chart(page: AnyPage, chart: Chart, panel: Rect) -> Rect | None:
    """Draws the chart, and returns the plot's area, or None if there is no plot."""
    page.panel(panel)
    title, rest = panel.grown(-16).narrowed(6).cut_top(40)
    if chart.dice:
        title, dice = title.cut_right(len(chart.dice) * 40, gap=10)
        page.strip(dice.x, dice.cy, 36, chart.dice, on_paper=True)
    page.fitted(chart.title, title, 28, INK, bold=True, align=LEFT)
    if not chart.axes and not chart.ranking:
        page.paragraph(chart.subtitle, rest.cut_top(12)[1], 22, INK)
        return None
    if chart.subtitle:
        subtitle, rest = rest.cut_top(54 if text_width(chart.subtitle, 19) > rest.w else 30)
        page.fitted(chart.subtitle, subtitle, 19, PENCIL, align=LEFT)
    if chart.table:
        table, rest = rest.cut_top(24 * len(chart.table), gap=6)
        _table(page, chart.table, table)
    if not chart.axes:
        _ranking(page, chart, rest)
        return None
    heading, rest = rest.cut_top(30)
    rest, foot = rest.cut_bottom(22)
    taken = page.text(chart.labels[1], heading.x, heading.cy, SIZE, INK, bold=True)
    _legend(page, chart.series, heading.cut_left(taken + 16)[1])
    plot = draw_axes(page, rest, *chart.axes, SIZE)
    page.text(chart.labels[0], plot.area.cx, foot.cy + 2, SIZE, INK, True, CENTRE)
    bars = [series for series in chart.series if series.kind == BARS]
    for series in chart.series:
        if series.kind == BARS:
            _bars(page, plot, series, bars.index(series), len(bars))
        elif series.points:
            _series(page, plot, series)
    if chart.marked:
        _outline(page, _cell(plot, *chart.marked, 1).grown(2))
    return plot.area


def _table(page: AnyPage, rows: Sequence[Sequence[str]], area: Rect) -> None:
    for number, (row, line) in enumerate(zip(rows, area.rows(len(rows), 0), strict=True)):
        name, figures = line.cut_left(160)
        page.text(row[0], name.x, name.cy, SIZE, INK)
        for text, cell in zip(row[1:], figures.columns(len(row) - 1, 0), strict=True):
            page.text(
                text,
                cell.right,
                cell.cy,
                SIZE,
                INK if number else PENCIL,
                bool(number),
                RIGHT,
                cell.w - 8,
            )


def _ranking(page: AnyPage, chart: Chart, area: Rect) -> None:
    heading, rest = area.cut_top(28)
    for label, right in zip(chart.labels, (area.right - 150, area.right), strict=True):
        page.text(label, right, heading.cy, SIZE, PENCIL, align=RIGHT)
    rows = rest.cut_top(min(rest.h, 54 * len(chart.ranking)))[0].rows(len(chart.ranking), 0)
    for rank, row in zip(chart.ranking, rows, strict=True):
        page.rule(row.x, row.y, row.w)
        page.text(str(rank.place), row.x + 42, row.cy, 24, PENCIL, True, RIGHT)
        name, bar = row.cut_left(56)[1].cut_right(270)[0].cut_right(100, gap=8)
        page.text(
            short_name(rank.name, name.w, 18, True), name.x, row.cy, 26, INK, True, width=name.w
        )
        page.box(bar.band(14)._replace(w=max(2, bar.w * rank.share)), DARK_GREEN, 4)
        for text, right in zip(rank.figures, (row.right - 150, row.right), strict=True):
            page.text(text, right, row.cy, 24, INK, right < row.right, RIGHT)


def _legend(page: AnyPage, series: Sequence[Series], row: Rect) -> None:
    named = [item for item in series if item.name]
    size = next(
        (s for s in range(SIZE, 14, -1) if sum(text_width(o.name, s) + 44 for o in named) <= row.w),
        14,
    )
    x = row.right
    for item in reversed(named):
        x -= page.text(item.name, x, row.cy, size, INK, align=RIGHT) + 28
        key = Rect(x, row.cy - 9, 22, 18)
        if item.kind == DASHES:
            for dash in key.band(4).columns(2, 4):
                page.box(dash, item.colour)
        elif item.kind == DOTS:
            page.box(key.square(12), item.colour, 6)
        elif item.kind == RING:
            page.figure(key.square(22), _ring, item.colour)
        else:
            page.box(key.band(4) if item.kind == LINE else key, item.colour, 2)
        x -= 16


def _bars(page: AnyPage, plot: Plot, series: Series, number: int, count: int) -> None:
    """Draws one series of bars. Several series go side by side, in the legend's order."""
    for x, y in series.points:
        left, top = plot.at(x - 0.4 + 0.8 * number / count, min(y, plot.up.high))
        width = plot.at(x - 0.4 + 0.8 * (number + 1) / count, 0)[0] - left
        if y:
            page.box(Rect(left, top, width, plot.area.bottom - top), series.colour)


def _series(page: AnyPage, plot: Plot, series: Series) -> None:
    area, placed = plot.area, [plot.at(x, y) for x, y in series.points]
    if series.kind == BAND:
        outline = tuple(
            ((x - area.x) * 100 / area.w, (y - area.y) * 100 / area.w) for x, y in placed
        )
        page.figure(area, _filled, outline, series.colour)
    elif series.kind == DASHES:
        for left in range(round(area.x), round(area.right) - 10, 18):
            page.box(Rect(left, placed[0][1] - 1.5, 11, 3), series.colour)
    elif series.kind == RING:
        page.figure(Rect(*placed[0], 0, 0).square(28), _ring, series.colour)
    elif series.kind == CELLS:
        _cells(page, plot, series)
    elif series.kind == LINE and len(placed) > 1:
        draw_line(page, plot, series.points, series.colour, 3)
    else:
        for x, y in placed:
            page.box(Rect(x, y, 0, 0).square(16), PAPER_LIT, 8)
            page.box(Rect(x, y, 0, 0).square(12), series.colour, 6)


def _ring(pen: Pen, colour: str) -> None:
    pen.disc(50, 50, 50, colour)
    pen.disc(50, 50, 36, None)


def _filled(pen: Pen, outline: Points, colour: str) -> None:
    pen.shape(outline, colour)


def _cell(plot: Plot, x: float, y: float, across: int) -> Rect:
    (left, top), (right, bottom) = plot.at(x - 0.5, y + 0.5), plot.at(x + across - 0.5, y - 0.5)
    return Rect(left, top, right - left, bottom - top)


def _cells(page: AnyPage, plot: Plot, series: Series) -> None:
    """Draws neighbouring cells in a row as one box, since there may be thousands of cells."""
    ordered = sorted(series.points, key=lambda point: point[::-1])
    for _, run in groupby(enumerate(ordered), lambda item: (item[1][0] - item[0], item[1][1])):
        (_, first), *others = run
        page.box(_cell(plot, *first, 1 + len(others)).grown(0.4), series.colour)


def _outline(page: AnyPage, rect: Rect) -> None:
    for colour, frame in ((WHITE, rect.grown(2)), (INK, rect)):
        for edge in (
            frame.cut_top(2)[0],
            frame.cut_bottom(2)[1],
            frame.cut_left(2)[0],
            frame.cut_right(2)[1],
        ):
            page.box(edge, colour)


def whole_numbers(values: range, max_ticks: int = 12) -> Axis:
    """Returns an axis with room for a bar or a cell at each value."""
    step = next(step for step in (1, 2, 5, 10, 20) if len(values) / step <= max_ticks)
    ticks: Mapping[float, str] = {value: str(value) for value in values if value % step == 0}
    return Axis(values[0] - 0.5, values[-1] + 0.5, ticks)


def percentages(highest: float, lowest: float = 0) -> Axis:
    scale = round_scale(lowest * 100, max(highest * 100, 1))
    ticks = {value / 100: f"{label}%" for value, label in scale.ticks.items()}
    return Axis(scale.low / 100, scale.high / 100, ticks)


FULL_PERCENT_AXIS = Axis(0, 1, {n / 4: f"{n / 4:.0%}" for n in range(5)})
