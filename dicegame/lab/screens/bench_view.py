"""The lab's screen: a column of controls beside a chart."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from ...view.fitting import shortened
from ...view.layout import GAP
from ...view.screens.canvas import LEFT
from ...view.screens.page import CHOSEN, MAIN, OTHER, UNCHOSEN, AppAction, Button, Page, unless
from ...view.shapes import Keys, Rect, Region
from ...view.theme import PLAYER_COLOURS, WHITE
from .chart_view import Chart, draw_chart

PANEL_WIDTH = 340
Callback = Callable[[], object]


# Each action holds a callback. Actions compare by name, so they stay equal between frames.


@dataclass(frozen=True)
class Press:
    name: str
    do: Callback = field(compare=False)


@dataclass(frozen=True)
class Slide:
    name: str
    do: Callable[[float, float], object] = field(compare=False)  # takes x and y, from 0 to 1


@dataclass(frozen=True)
class Type:
    name: str
    do: Callable[[str], object] = field(compare=False)


LabAction = Press | Slide | Type


class Options(NamedTuple):
    """A group of buttons, of which one is chosen."""

    name: str
    choices: Mapping[str, Callback]
    chosen: str
    label: str = ""
    shows_name: bool = False  # True to show `name` to the left of the buttons


class Slider(NamedTuple):
    """A labelled slider. If `values` is empty, only the text is drawn."""

    name: str
    text: str
    value: int = 0
    values: range = range(0)
    change: Callable[[int], object] = int
    seat: int = 0  # the slider has this seat's colour


class Buttons(NamedTuple):
    """A row of buttons. A string in place of a callback disables a button, and says why."""

    label: str
    actions: Mapping[str, Callback | str]


class Entry(NamedTuple):
    name: str
    text: str
    change: Callable[[str], object]
    keys: Keys = Keys.NAME


Control = Options | Slider | Buttons | Entry | str  # a string is a note


class Bench(NamedTuple):
    """Everything that the screen shows."""

    title: str
    subtitle: str
    bar: Sequence[Button[LabAction | AppAction]]
    controls: Sequence[Control]
    chart: Chart
    under_chart: Sequence[Control]  # side by side
    footer: str
    waiting: tuple[str, float, Callback] | None  # message, progress and a callback to stop the work
    on_plot: Callable[[float, float], object] | None


def draw_lab(page: Page[LabAction], bench: Bench) -> None:
    page.frame(bench.title, bench.subtitle, bench.bar, bench.footer)
    panel, right = page.body.grown(6).narrowed(6).cut_left(PANEL_WIDTH, GAP - 4)
    page.panel(panel, page.palette.panel)
    inside, heights = panel.grown(-14), list(map(_height, bench.controls))
    gap, y = min(26, (inside.h - sum(heights)) / max(len(heights) - 1, 1)), inside.y
    for control, height in zip(bench.controls, heights, strict=True):
        _control(page, control, inside._replace(y=y, h=height))
        y += height + gap
    chart, row = right.cut_bottom(42, gap=10)
    plot = draw_chart(page, bench.chart, chart)
    if plot and bench.on_plot:
        page.regions.append(
            Region(Slide("chart", bench.on_plot), plot, slides=True, mouse_only=True)
        )
    if bench.waiting:
        _waiting(page, row, *bench.waiting)
        return
    for control in reversed(bench.under_chart):
        width = {Options: 330, Entry: 186, Buttons: 170}.get(type(control), 170)
        row, slot = row.cut_right(width, gap=12)
        _control(page, control, slot)


def _waiting(page: Page[LabAction], row: Rect, what: str, done: float, stop: Callback) -> None:
    rest, button = row.cut_right(120, gap=16)
    text_w = page.text(what, rest.x, rest.cy, 19)
    page.progress_bar(rest.cut_left(text_w + 16)[1].band(16), done)
    page.button(Button(Press("Stop", stop), "Stop"), button._replace(h=38), 19)


def _rows_of(options: Options) -> list[list[str]]:
    labels = list(options.choices)
    is_long = len(labels) > 2 and sum(map(len, labels)) > 30
    return [labels[n : n + 2] for n in range(0, len(labels), 2)] if is_long else [labels]


def _height(control: Control) -> float:
    match control:
        case Options():
            return 42 * len(_rows_of(control)) - 4 + 26 * bool(control.label)
        case Slider():
            return 66 if control.values else 30
        case Buttons():
            return 48 + 26 * bool(control.label)
        case Entry():
            return 40
        case str():
            return 24 * (1 + len(control) // 34)


def _control(page: Page[LabAction], control: Control, area: Rect) -> None:
    if isinstance(control, Options | Buttons) and control.label:
        page.text(control.label, area.x, area.y + 10, 17, page.palette.soft, width=area.w)
        area = area.cut_top(26)[1]
    match control:
        case Options():
            _options(page, control, area)
        case Slider():
            _slider(page, control, area)
        case Buttons():
            last = list(control.actions)[-1]
            buttons = [
                Button(
                    Press(label, tuple if isinstance(do, str) else do),
                    label,
                    (),
                    MAIN if label == last and control.label else OTHER,
                    do if isinstance(do, str) else "",
                    True,
                )
                for label, do in control.actions.items()
            ]
            page.button_row(buttons, area._replace(h=area.h - 4), 20, gap=8)
        case Entry():
            text_w = page.text(control.name, area.x, area.cy, 17, page.palette.soft)
            name, text, change, keys = control
            page.field(Type(name, change), area.cut_left(text_w + 10)[1], text, name, keys, True)
        case str():
            page.fitted(control, area, 17, WHITE, align=LEFT)


def _options(page: Page[LabAction], options: Options, area: Rect) -> None:
    rows = _rows_of(options)
    if options.shows_name:
        page.text(options.name, area.x, area.cy, 17, page.palette.soft)
        area = area.cut_left(62)[1]
    for labels, row in zip(rows, area.rows(len(rows), 4), strict=True):
        buttons = [
            Button(
                Press(f"{options.name} {label}", options.choices[label]),
                label,
                (),
                CHOSEN if label == options.chosen else UNCHOSEN,
                repeats=True,
            )
            for label in labels
        ]
        page.button_row(buttons, row, 16, gap=4)


def _slider(page: Page[LabAction], slider: Slider, area: Rect) -> None:
    words, row = area.cut_top(28, gap=2)
    values, colour = slider.values, PLAYER_COLOURS[slider.seat]
    page.text(
        shortened(slider.text, words.w, 16, True, tail=8),
        words.x,
        words.cy,
        23,
        colour,
        bold=True,
        width=words.w,
    )
    if not values:
        return
    less, rest = row.cut_left(38, gap=6)
    track, more = rest.cut_right(38, gap=6)
    for label, step, rect in (("−", -1, less), ("+", 1, more)):
        value = slider.value + step
        press = Press(f"{slider.name} {step:+}", partial(slider.change, value))
        page.button(
            Button(
                press,
                label,
                (),
                UNCHOSEN,
                unless(value in values, "It goes no further."),
                repeats=True,
            ),
            rect,
            24,
        )
    rail = track.narrowed(14)

    def slide(across: float, _: float) -> None:
        along = (across * track.w - 14) / rail.w
        slider.change(values[min(max(round(along * (len(values) - 1)), 0), len(values) - 1)])

    page.regions.append(Region(Slide(slider.name, slide), track, slides=True, mouse_only=True))
    x = rail.x + rail.w * values.index(slider.value) / max(len(values) - 1, 1)
    page.box(rail.band(10), page.palette.faint, 5)
    page.box(rail.band(10)._replace(w=max(10, x - rail.x)), colour, 5)
    page.box(Rect(x, rail.cy, 0, 0).square(28), WHITE, 14)


def draw_chart_alone(page: Page[LabAction], bench: Bench) -> None:
    """Draws the chart without the controls, for saving as a picture."""
    page.frame(bench.title, bench.subtitle, [], bench.footer)
    draw_chart(page, bench.chart, page.body)
