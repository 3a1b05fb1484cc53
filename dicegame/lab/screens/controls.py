"""The lab's controls, as plain data, and how each is drawn."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from ...view.fitting import shortened, wrapped
from ...view.screens.canvas import LEFT, RIGHT
from ...view.screens.page import CHOSEN, MAIN, OTHER, UNCHOSEN, Button, Page, unless
from ...view.shapes import Keys, Rect, Region
from ...view.theme import PLAYER_COLOURS, WHITE

MAX_GAP, PAD_COLUMNS = 26, 6
Callback = Callable[[], object]


# Each action holds a callback. Actions compare by name, so they stay equal between frames.


@dataclass(frozen=True)
class Press:
    name: str
    do: Callback = field(compare=False)
    repeats: bool = field(default=False, compare=False)  # a double click counts twice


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


class Slider(NamedTuple):
    """A labelled slider. If `values` is empty, only the text is drawn."""

    name: str
    text: str
    value: int = 0
    values: range = range(0)
    change: Callable[[int], object] = int
    seat: int = 0  # the slider has this seat's colour
    sources: Options | None = None  # buttons that belong with the slider, drawn below it


class Buttons(NamedTuple):
    """A row of buttons. See `press` for what each label may map to."""

    label: str
    actions: Mapping[str, Callback | Press | str]
    leads: bool = False  # True to draw the last button in gold


class Pad(NamedTuple):
    """A grid of small buttons, and a last one that undoes a press."""

    name: str
    label: str
    actions: Mapping[str, Callback]
    undo: Callback | str


class Picker(NamedTuple):
    """A button that shows the current choice, and opens the list of all of them."""

    name: str
    chosen: str
    open: Callback


class Entry(NamedTuple):
    name: str
    text: str
    change: Callable[[str], object]
    keys: Keys = Keys.NAME
    on_enter: str = ""  # the name of the button that Enter presses, while typing here


Control = Options | Slider | Buttons | Pad | Picker | Entry | str  # a string is a note


def draw_column(page: Page[LabAction], controls: Sequence[Control], panel: Rect) -> None:
    page.panel(panel, page.palette.panel)
    inside = panel.grown(-14)
    heights = [_height(control, inside.w) for control in controls]
    gap, y = min(MAX_GAP, (inside.h - sum(heights)) / max(len(heights) - 1, 1)), inside.y
    for control, height in zip(controls, heights, strict=True):
        draw_control(page, control, inside._replace(y=y, h=height))
        y += height + gap


def _rows_of(options: Options) -> list[list[str]]:
    labels = list(options.choices)
    is_long = len(labels) > 2 and sum(map(len, labels)) > 30
    return [labels[n : n + 2] for n in range(0, len(labels), 2)] if is_long else [labels]


def _height(control: Control, width: float) -> float:
    match control:
        case Options():
            return 44 * len(_rows_of(control)) - 4 + 26 * bool(control.label)
        case Slider():
            return (66 if control.values else 30) + 44 * bool(control.sources)
        case Buttons():
            return 48 + 26 * bool(control.label)
        case Pad():
            return 26 + 44 * math.ceil((len(control.actions) + 1) / PAD_COLUMNS) - 4
        case Picker() | Entry():
            return 42
        case str():
            return 24 * len(wrapped(control, width, 17))


def press(name: str, do: Callback | Press | str, label: str = "") -> Button[LabAction]:
    """Returns a button for a callback or an action. A string disables it, and says why."""
    if isinstance(do, str):
        return Button(Press(name, tuple), label or name, why_not=do)
    action = do if isinstance(do, Press) else Press(name, do, repeats=True)
    return Button(action, label or name, repeats=action.repeats)


def draw_control(page: Page[LabAction], control: Control, area: Rect) -> None:
    if isinstance(control, Options | Buttons | Pad) and control.label:
        page.text(control.label, area.x, area.y + 10, 17, page.palette.soft, width=area.w)
        area = area.cut_top(26)[1]
    match control:
        case Options():
            _options(page, control, area)
        case Slider():
            if control.sources:
                area, below = area.cut_bottom(38, gap=6)
                _options(page, control.sources, below)
            _slider(page, control, area)
        case Buttons():
            buttons = [press(label, do) for label, do in control.actions.items()]
            buttons[-1].style = MAIN if control.leads else OTHER
            page.button_row(buttons, area._replace(h=area.h - 4), 20, gap=8)
        case Pad():
            _pad(page, control, area)
        case Picker():
            button = Button(Press(control.name, control.open), "", (), UNCHOSEN, toggles=True)
            face = page.button_shape(button, area, 10)[0].narrowed(12)
            taken = page.text("Change", face.right, face.cy, 16, page.palette.soft, align=RIGHT)
            page.text(control.chosen, face.x, face.cy, 21, bold=True, width=face.w - taken - 10)
        case Entry():
            text_w = page.text(control.name, area.x, area.cy, 17, page.palette.soft)
            name, text, change, keys, on_enter = control
            action = Type(name, change)
            page.field(action, area.cut_left(text_w + 10)[1], text, name, keys, True)
            if on_enter and page.pointer.focus == action:
                page.default = Press(on_enter, tuple)
        case str():
            page.fitted(control, area, 17, WHITE, align=LEFT)


def _pad(page: Page[LabAction], pad: Pad, area: Rect) -> None:
    buttons = [press(f"{pad.name} {label}", do, label) for label, do in pad.actions.items()]
    buttons.append(press(f"{pad.name} Undo", pad.undo, "Undo"))
    rows = area.rows(math.ceil(len(buttons) / PAD_COLUMNS), 4)
    cells = [cell for row in rows for cell in row.columns(PAD_COLUMNS, 4)]
    for button, cell in zip(buttons, cells, strict=False):
        button.style = UNCHOSEN
        page.button(button, cell, 14 if button is buttons[-1] else 22)


def _options(page: Page[LabAction], options: Options, area: Rect) -> None:
    rows = _rows_of(options)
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
        action = Press(f"{slider.name} {step:+}", partial(slider.change, value))
        page.button(
            Button(
                action,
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
