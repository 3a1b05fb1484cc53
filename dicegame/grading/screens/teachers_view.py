"""For teachers: the classes, a form to start one, and how a week goes."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ...view.layout import GAP, above_buttons
from ...view.screens.forms import labelled
from ...view.screens.page import (
    BACK,
    MAIN,
    OTHER,
    QUIET,
    SCREENSHOT,
    UNCHOSEN,
    Button,
    Page,
    unless,
)
from ...view.screens.rules import draw_numbered_card
from ...view.screens.scrolling import Scroll, Scroller
from ...view.shapes import Keys, Rect
from ...view.theme import GOLD, MINT, PANEL

STEPS = (
    "Start a class once, from its Canvas gradebook, Moodle worksheet or list of names.",
    "Set an assignment: a game to play, programs to write, or a tournament of strategies.",
    "Add your course site's download. You are asked about whatever is not sure.",
    "Export the marks, to import them into your site.",
)


class TeachersCommand(Enum):
    CLASS_NAME = auto()  # its field
    CHOOSE_ROSTER = auto()
    NO_ROSTER = auto()
    ASSIGN = auto()
    TOURNAMENT = auto()
    HAND_OUTS = auto()
    FILES = auto()


@dataclass(frozen=True)
class Open:
    name: str


TeachersAction = TeachersCommand | Open | Scroll


def draw_teachers(
    page: Page[TeachersAction], classes: Sequence[str], scroller: Scroller, new_name: str
) -> None:
    files = [Button(TeachersCommand.FILES, "Class files", (), QUIET)] if classes else []
    footer = "Grading catches mistakes and casual edits, not a determined forger."
    page.frame("For teachers", "", [*files, SCREENSHOT, BACK], footer)
    left, right = page.body.columns(2, GAP)
    listing, form = left.cut_bottom(196, gap=16)
    _classes(page, classes, scroller, listing)
    _new_class(page, new_name, form, is_first=not classes)
    card, row = above_buttons(right)
    draw_numbered_card(page, "How it works", STEPS, card)
    others = [
        Button(TeachersCommand.ASSIGN, "Just a code", ("s",)),
        Button(TeachersCommand.TOURNAMENT, "Hold a tournament", ("t",)),
        Button(TeachersCommand.HAND_OUTS, "Hand-outs", ("h",)),
    ]
    first, rest = row.cut_left(144, gap=10)
    for button, place in zip(others, (first, *rest.cut_right(144, gap=10)), strict=True):
        page.button(button, place, 19)


def _classes(
    page: Page[TeachersAction], classes: Sequence[str], scroller: Scroller, panel: Rect
) -> None:
    page.panel(panel, PANEL)
    heading, area = panel.grown(-18).cut_top(26, gap=10)
    page.text("Your classes", heading.x, heading.cy, 21, GOLD, bold=True)
    if not classes:
        page.fitted("None yet. Start one below.", area, 19, MINT)
    for _, name, row in scroller.rows(page, classes, area, 56, MINT):
        page.button(Button(Open(name), name), row._replace(h=46), 21)


def _new_class(page: Page[TeachersAction], name: str, panel: Rect, is_first: bool) -> None:
    page.panel(panel, PANEL)
    heading, rest = panel.grown(-18).cut_top(26, gap=14)
    page.text("Start a class", heading.x, heading.cy, 21, GOLD, bold=True)
    line, rest = rest.cut_top(42, gap=20)
    field = labelled(page, "Its name", line, 90)
    page.field(TeachersCommand.CLASS_NAME, field, name, "The class's name", Keys.NAME)
    why_not = unless(name.strip(), "First type the class's name.")
    style = MAIN if is_first or name else OTHER
    buttons = [
        Button(TeachersCommand.CHOOSE_ROSTER, "Choose its class list…", (), style, why_not),
        Button(TeachersCommand.NO_ROSTER, "I have no list", (), UNCHOSEN, why_not),
    ]
    page.button_row(buttons, rest._replace(h=52), 19)
    page.default = TeachersCommand.CHOOSE_ROSTER
