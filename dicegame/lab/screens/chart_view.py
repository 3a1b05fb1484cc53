"""Draws a lab chart: the titles, axes and legend, and the bars, lines or cells."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ...model.words import counted
from ...view.fitting import short_name, text_width, wrapped
from ...view.paint.pen import Pen
from ...view.screens.canvas import CENTRE, LEFT, RIGHT, strip_width
from ...view.screens.chart import Axis, Plot, draw_axes, draw_line, round_scale
from ...view.screens.page import AnyPage
from ...view.shapes import Rect
from ...view.theme import (
    DARK_GREEN,
    GOLD,
    GOLD_PALE,
    INK,
    PAPER,
    PAPER_LIT,
    PAPER_SHADE,
    PENCIL,
    WHITE,
)

Points = Sequence[tuple[float, float]]

BARS, LINE, DASHES, DOTS, RING, BAND, CELLS, KEY_ONLY = range(8)
SIZE, KEY_WIDTH = 18, 190


class Series(NamedTuple):
    kind: int
    name: str  # for the legend
    colour: str
    points: Points  # for a band, its outline


class Rank(NamedTuple):
    place: int
    name: str
    share: float | None  # the bar's length, from 0 to 1, or None for no bar
    figures: tuple[str, ...]
    is_lit: bool = False


class Guess(NamedTuple):
    """A line's entry in the key beside the plot."""

    name: str
    colour: str
    result: str


class Chart(NamedTuple):
    title: str
    subtitle: str = ""
    axes: tuple[Axis, Axis] | None = None
    labels: tuple[str, str] = ("", "")  # for the x and y axes
    series: Sequence[Series] = ()
    marked: tuple[float, float] | None = None  # the cell to outline
    corner: str = ""  # explains an empty top right of the plot
    table: Sequence[Sequence[str]] = ()  # a small table above the plot
    ranking: Sequence[Rank] = ()  # drawn in place of a plot, with `labels` as headings
    dice: tuple[int, ...] = ()  # the latest throw
    votes: Sequence[tuple[int, int]] = ()  # the class's guesses: an x value, and how many chose it
    key: Sequence[Guess] = ()
    ways: Sequence[tuple[int, Sequence[tuple[int, ...]]]] = ()  # each sum, and its throws
    quote: str = ""  # a strategy in words, in a box below the title
    rows: Sequence[Sequence[str]] = ()  # the chart's data, to save as CSV


def draw_chart(page: AnyPage, chart: Chart, panel: Rect) -> Rect | None:
    """Draws the chart, and returns the plot's area, or None if there is no plot."""
    page.panel(panel)
    title, rest = panel.grown(-16).narrowed(6).cut_top(40)
    if chart.dice:
        title, dice = title.cut_right(len(chart.dice) * 40, gap=10)
        page.strip(dice.x, dice.cy, 36, chart.dice, on_paper=True)
    page.fitted(chart.title, title, 28, INK, bold=True, align=LEFT)
    if chart.quote:
        quote, rest = rest.cut_top(104, gap=6)
        page.box(quote, GOLD_PALE, 10)
        page.fitted(chart.quote, quote.grown(-6).narrowed(8), 24, INK, align=LEFT)
    if not (chart.axes or chart.ranking or chart.ways):
        page.paragraph(chart.subtitle, rest.cut_top(12)[1], 22, INK)
        return None
    if chart.subtitle:
        subtitle, rest = rest.cut_top(54 if len(wrapped(chart.subtitle, rest.w, 19)) > 1 else 30)
        page.fitted(chart.subtitle, subtitle, 19, PENCIL, align=LEFT)
    if chart.table:
        table, rest = rest.cut_top(24 * len(chart.table), gap=6)
        _table(page, chart.table, table)
    if chart.ways:
        _ways(page, chart.ways, rest)
        return None
    if not chart.axes:
        _ranking(page, chart, rest)
        return None
    heading, rest = rest.cut_top(30)
    rest, foot = rest.cut_bottom(22)
    taken = page.text(chart.labels[1], heading.x, heading.cy, SIZE, INK, bold=True)
    _legend(page, chart.series, heading.cut_left(taken + 16)[1])
    if chart.key:
        rest, key = rest.cut_right(KEY_WIDTH, gap=16)
        _key(page, chart.key, key._replace(h=key.h + foot.h))
    votes, rest = rest.cut_top(32 * bool(chart.votes))
    plot = draw_axes(page, rest, *chart.axes, SIZE)
    _votes(page, plot, chart.votes, votes)
    page.text(chart.labels[0], plot.area.cx, foot.cy + 2, SIZE, INK, True, CENTRE)
    bars = [series for series in chart.series if series.kind == BARS]
    for series in chart.series:
        if series.kind == BARS:
            _bars(page, plot, series, bars.index(series), len(bars))
        elif series.points:
            _series(page, plot, series)
    if chart.corner:
        corner = plot.area.cut_right(plot.area.w * 0.6)[1].cut_top(44)[0]
        page.box(corner, PAPER)
        page.text(chart.corner, corner.right, corner.cy, 19, PENCIL, align=RIGHT, width=corner.w)
    if chart.marked:
        cell = _cell(plot, *chart.marked, 1)
        _outline(page, cell.grown(max(2, 9 - cell.h / 2)))
    return plot.area


def _votes(page: AnyPage, plot: Plot, votes: Sequence[tuple[int, int]], row: Rect) -> None:
    """Draws the number of guesses above each bar, with a line down to the bar."""
    width = min(44, plot.area.w / (plot.across.high - plot.across.low) - 1)
    for x, count in votes:
        pill = Rect(plot.at(x, 0)[0] - width / 2, row.y + 2, width, 28)
        page.box(Rect(pill.cx - 1, pill.bottom, 2, plot.area.bottom - pill.bottom), GOLD)
        page.box(pill, GOLD, 8)
        page.text(f"×{count}", pill.cx, pill.cy, 20, INK, True, CENTRE, width)


def _key(page: AnyPage, guesses: Sequence[Guess], area: Rect) -> None:
    rows = area.cut_top(min(area.h, 54 * len(guesses)))[0].rows(len(guesses), 0)
    for guess, row in zip(guesses, rows, strict=True):
        mark, words = row.band(40).cut_left(6, gap=8)
        page.box(mark, guess.colour, 3)
        name = short_name(guess.name, words.w, 16, True)
        page.text(name, words.x, words.y + 9, 19, guess.colour, True, width=words.w)
        page.text(guess.result, words.x, words.y + 30, SIZE, INK, width=words.w)


def _ways(page: AnyPage, ways: Sequence[tuple[int, Sequence[tuple[int, ...]]]], area: Rect) -> None:
    """Piles up the throws that make each sum, as the bars of the histogram do."""
    for (total, throws), column in zip(ways, area.columns(len(ways), 5), strict=True):
        pile, foot = column.cut_bottom(52)
        height = min(pile.h / 6, 52)
        size = min(height - 9, (column.w - 6) / strip_width(2, 1))
        for level, throw in enumerate(throws, start=1):
            card = Rect(pile.x, pile.bottom - level * height, pile.w, height - 3)
            page.box(card, PAPER_SHADE, 6)
            page.strip(card.cx - strip_width(2, size) / 2, card.cy, size, throw, on_paper=True)
        page.text(str(total), foot.cx, foot.y + 17, 26, INK, True, CENTRE)
        count = counted(len(throws), "way") if throws else "? ways"
        page.text(count, foot.cx, foot.y + 43, min(SIZE, foot.w // 3.5), PENCIL, align=CENTRE)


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
        if rank.is_lit:
            page.box(row.narrowed(-8), GOLD_PALE, 6)
        page.rule(row.x, row.y, row.w)
        page.text(str(rank.place), row.x + 42, row.cy, 24, PENCIL, True, RIGHT)
        name, bar = row.cut_left(56)[1].cut_right(270)[0].cut_right(100, gap=8)
        if rank.share is None:
            name = name._replace(w=name.w + (140 if rank.figures[0] else 280))
        else:
            page.box(bar.band(14)._replace(w=max(2, bar.w * rank.share)), DARK_GREEN, 4)
        size = 21 if rank.share is None else 26
        page.text(
            short_name(rank.name, name.w, 18, True), name.x, row.cy, size, INK, True, width=name.w
        )
        for text, right in zip(rank.figures, (row.right - 150, row.right), strict=True):
            page.text(text, right, row.cy, 24, INK, right < row.right or not rank.figures[0], RIGHT)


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
        for x, y in placed:
            page.figure(Rect(x, y, 0, 0).square(24), _ring, series.colour)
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


FULL_PERCENT_AXIS = Axis(0, 1, {n / 4: f"{n / 4:.0%}" for n in range(5)})


def percentages(highest: float) -> Axis:
    """Returns an axis for shares. It never passes 100%, and is whole while there are none."""
    scale = round_scale(0, highest * 100)
    if not highest or scale.high > 100:
        return FULL_PERCENT_AXIS
    ticks = {value / 100: f"{label}%" for value, label in scale.ticks.items()}
    return Axis(0, scale.high / 100, ticks)
