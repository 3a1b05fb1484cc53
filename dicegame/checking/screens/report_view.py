"""One trial of a program, on a paper card: its fault, its steps, and the student's line.

A screen that draws a trial handles two actions: `ShowStep`, and `Enlarge` (see `enlarged.py`).
"""

import io
import json
from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from ...view.art.marks import query, tick
from ...view.fitting import wrapped
from ...view.paint.pen import Pen
from ...view.screens.canvas import CENTRE, RIGHT
from ...view.screens.page import CHOSEN, AnyPage, Button, Colours, Page, unless
from ...view.shapes import Photo, Rect, Region
from ...view.theme import (
    AMBER,
    DARK_GREEN,
    DARK_RED,
    GOLD_PALE,
    INK,
    PAPER_LIT,
    PAPER_SHADE,
    PENCIL,
    PENCIL_FAINT,
    WHITE,
)
from ..report import Report, Step, Trial, Verdict, read_frame
from ..screenshots import paint, size_of
from ..wording import COSTS_NO_MARKS, NOT_JUDGED, WENT_RIGHT, caption, fault_step, transcript_lines
from .listing_view import PINK, ROW, draw_code, draw_transcript_row, transcript_rows

A = TypeVar("A", bound=Hashable)

VERDICT_COLOURS: dict[Verdict, str] = {"right": DARK_GREEN, "wrong": DARK_RED, "unsure": AMBER}
HIGHLIGHTS: dict[Verdict, str] = {"right": GOLD_PALE, "wrong": PINK, "unsure": GOLD_PALE}
STEP_BAR, CAPTION, DOT_PITCH, MIN_DOT_PITCH = 32, 24, 26, 11
FIRST_STEP, LAST_STEP = "This is the first step.", "This is the last step."


@dataclass(frozen=True)
class ShowStep:
    index: int
    by: str = "dot"  # a dot and a button may lead to the same step


@dataclass(frozen=True)
class Enlarge:
    index: int
    by: str = "picture"


def first_step(trial: Trial) -> int:
    """Returns the step to show at first: the one that went wrong, or else the last."""
    wrong = fault_step(trial)
    return max(0, len(trial.steps) - 1) if wrong is None else wrong


def cross(pen: Pen, colour: str) -> None:
    pen.disc(50, 50, 50, colour)
    pen.line([(33, 33), (67, 67)], WHITE, 12)
    pen.line([(33, 67), (67, 33)], WHITE, 12)


def draw_verdict(page: AnyPage, verdict: Verdict, rect: Rect) -> None:
    """Draws a tick, a cross or a question mark in a square."""
    mark = {"right": tick, "wrong": cross, "unsure": query}[verdict]
    page.figure(rect, mark, VERDICT_COLOURS[verdict])


def draw_heading(page: AnyPage, title: str, advice: str, box: Rect, note: str = "") -> Rect:
    """Draws a title and its advice at the top of the box. Returns the rest of the box."""
    size = next((s for s in (24, 22, 20) if len(wrapped(title, box.w, s, True)) == 1), 19)
    y = page.paragraph(title, box._replace(h=size * 1.4 * 3), size, INK, bold=True)
    if advice:
        y = page.paragraph(advice, Rect(box.x, y, box.w, 16 * 1.4 * 4), 16, PENCIL)
    if note:
        y = page.paragraph(note, Rect(box.x, y, box.w, 16 * 1.4), 16, AMBER, bold=True)
    return box.cut_top(round(y - box.y), gap=10)[1]


def draw_trial(
    page: Page[A | ShowStep | Enlarge], report: Report, trial: Trial, step: int, box: Rect
) -> None:
    """Draws the fault, the steps and the student's line. The box should be 400 or more tall."""
    fault = trial.fault
    if fault:
        note = COSTS_NO_MARKS if trial.verdict == "unsure" else ""
        box = draw_heading(page, fault.sentence, fault.advice, box, note)
    else:
        advice = NOT_JUDGED if trial is report.seeded else WENT_RIGHT[report.part]
        box = draw_heading(page, trial.title, advice, box)
    lines = [fault.line] if fault and fault.line else []
    if not any(each.frame or each.printed.strip() or each.typed for each in trial.steps):
        draw_code(page, report.source, box, lines, HIGHLIGHTS[trial.verdict])
        return
    if lines:
        height: float = ROW * (3 if box.h < 480 else 5) + 10
        if not any(
            each.frame for each in trial.steps
        ):  # the code gets what a short transcript leaves
            rows = transcript_rows(transcript_lines(trial)[:100], box.w - 8)
            height = max(height, box.h - max(len(rows), 2) * ROW - STEP_BAR - 26)
        box, code = box.cut_bottom(height, gap=8)
        draw_code(page, report.source, code, lines, HIGHLIGHTS[trial.verdict])
    draw_steps(page, report, trial, step, box)


def draw_steps(
    page: Page[A | ShowStep | Enlarge], report: Report, trial: Trial, step: int, box: Rect
) -> None:
    """Draws a step beside the one before it, or the transcript up to it, above a row of dots."""
    if not trial.steps:
        return
    step = min(step, len(trial.steps) - 1)
    box, bar = box.cut_bottom(STEP_BAR, gap=6)
    pair = range(max(0, step - 1), min(len(trial.steps), max(2, step + 1)))
    if any(trial.steps[index].frame for index in pair if index <= step):
        for index, place in zip(pair, box.columns(len(pair), 14), strict=True):
            _draw_captioned(page, report, trial, index, place, index == step)
    else:
        _draw_transcript(page, trial, step, box)
    bar, end = bar.cut_right(84, gap=12)
    flat_button(page, Button(Enlarge(step, "button"), "Enlarge", ("z",)), end)
    if len(trial.steps) > 1:
        draw_step_bar(page, trial, step, bar)


def _draw_captioned(
    page: Page[A | Enlarge], report: Report, trial: Trial, index: int, box: Rect, is_chosen: bool
) -> None:
    is_fault, step = index == fault_step(trial), trial.steps[index]
    colour = VERDICT_COLOURS[trial.verdict] if is_fault else INK if is_chosen else PENCIL
    area = box.cut_bottom(CAPTION)[0].grown(-3)
    rect = picture_place(step, area)
    page.box(
        rect, colour if is_fault or is_chosen else PENCIL_FAINT, 3, inset=-3 if is_fault else -1
    )
    if step.frame:
        draw_screenshot(page, report, step, rect)
        page.regions.append(Region(Enlarge(index), rect, mouse_only=True))
    else:
        page.box(rect, PAPER_LIT)
        page.fitted("No window was open", rect.grown(-8), 16, PENCIL)
    y = rect.bottom + 3 + CAPTION / 2 + 2
    page.text(caption(trial, index), box.cx, y, 15, colour, is_fault or is_chosen, CENTRE, box.w)


def picture_place(step: Step, area: Rect) -> Rect:
    """Returns the largest rectangle in the area that has the shape of the step's window."""
    width, height = size_of(step.frame) if step.frame else (3, 2)
    scale = min(area.w / width, area.h / height)
    return area.centred(max(1, round(width * scale))).band(max(1, round(height * scale)))


def draw_screenshot(page: AnyPage, report: Report, step: Step, rect: Rect) -> None:
    jpeg = _jpeg(json.dumps(step.frame), tuple(report.pictures.items()), step.click)
    page.shapes.append(Photo(rect, jpeg))


@lru_cache(maxsize=8)
def _jpeg(
    frame: str, pictures: tuple[tuple[str, bytes], ...], click: tuple[float, float] | None
) -> bytes:
    """The frame comes as JSON, because a `Frame` cannot be a cache's key."""
    jpeg = io.BytesIO()
    picture = paint(read_frame(json.loads(frame)), dict(pictures), click)
    picture.save(jpeg, "JPEG", quality=95, subsampling=0)
    return jpeg.getvalue()


def step_highlight(trial: Trial, index: int) -> str:
    if index == fault_step(trial):
        return HIGHLIGHTS[trial.verdict]
    return GOLD_PALE if len(trial.steps) > 1 else ""


def _draw_transcript(page: AnyPage, trial: Trial, step: int, box: Rect) -> None:
    page.box(box, PAPER_LIT, 8)
    count = max(1, int((box.h - 8) / ROW))
    area = box.narrowed(4).band(count * ROW)
    said = transcript_lines(trial, step)
    rows = transcript_rows(said[-20 * count :], area.w)[-count:]
    for row, rect in zip(rows, area.rows(count, 0), strict=False):
        draw_transcript_row(page, row, rect, step_highlight(trial, step) * (row.step == step))
    if not rows:
        page.fitted("Nothing had been printed yet", area, 16, PENCIL)


def flat_button(page: Page[A], button: Button[A], rect: Rect, size: float = 15) -> None:
    """Draws a small button on paper."""
    ink = PENCIL if button.why_not else INK
    button.style = CHOSEN
    rect, _ = page.button_shape(button, rect, 8, Colours(PAPER_SHADE, GOLD_PALE, ink))
    page.text(button.label, rect.cx, rect.cy, size, ink, not button.why_not, CENTRE, rect.w - 8)


def draw_step_bar(page: Page[A | ShowStep], trial: Trial, step: int, bar: Rect) -> None:
    """Draws a dot for each step, between buttons that the Left and Right keys press."""
    count = len(trial.steps)
    back, bar = bar.cut_left(44, gap=6)
    bar, words = bar.cut_right(76)
    bar, on = bar.cut_right(44, gap=6)
    for label, key, index, why_not, rect in (
        ("‹", "Left", step - 1, unless(step > 0, FIRST_STEP), back),
        ("›", "Right", step + 1, unless(step < count - 1, LAST_STEP), on),
    ):
        flat_button(
            page, Button(ShowStep(index, key), label, (key,), why_not=why_not, repeats=True), rect
        )
    page.text(f"{step + 1} of {count}", words.right, words.cy, 15, PENCIL, align=RIGHT, width=70)
    shown = max(1, min(count, int(bar.w / MIN_DOT_PITCH)))
    first = max(0, min(step - shown // 2, count - shown))
    dots = bar.centred(min(bar.w, shown * DOT_PITCH)).columns(shown, 0)
    for index, place in enumerate(dots, start=first):
        page.regions.append(Region(ShowStep(index), place, repeats=True, mouse_only=True))
        colour = PENCIL if page.pointer.hover == ShowStep(index) else PENCIL_FAINT
        if index == fault_step(trial):
            colour = VERDICT_COLOURS[trial.verdict]
        elif index == step:
            colour = INK
        side = min(18, int(place.w) + 4) if index == step else min(12, int(place.w) - 4)
        page.box(place.square(side), colour, side / 2)
