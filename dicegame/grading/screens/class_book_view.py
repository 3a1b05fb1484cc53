"""The class book: a row for each student, and a column for each assignment."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ...model.words import counted
from ...view.art.marks import query
from ...view.layout import above_buttons
from ...view.screens.canvas import CENTRE
from ...view.screens.page import MAIN, MENU, OTHER, QUIET, AnyPage, AppAction, Button, Page, unless
from ...view.screens.scrolling import BAR_WIDTH, Scroll, Scroller, click_area
from ...view.shapes import Rect
from ...view.theme import AMBER, DARK_GREEN, GOLD, GOLD_PALE, INK, PENCIL, WHITE
from ..exports import changed_since_export, withdrawn_since_export
from ..marking import Marking
from ..marks import Result, as_text
from ..names import Student
from ..questions import shown_mark
from .dates import shown_date
from .parts import STRIPE, paper_button, paper_buttons

NAMES, COLUMN, MAX_COLUMN, HEADER = 270, 180, 240, 112


class BookCommand(Enum):
    ASSIGN = auto()
    SETTINGS = auto()
    ADD = auto()
    DESK = auto()
    STANDINGS = auto()
    EXPORT = auto()
    EARLIER = auto()
    LATER = auto()
    PLAY_TOGETHER = auto()
    HAND_OUTS = auto()
    CLASS_LIST = auto()
    BACKUPS = auto()
    SHOW_MARKS = auto()


@dataclass(frozen=True)
class Select:
    assignment: int


@dataclass(frozen=True)
class Cell:
    assignment: int
    student: int


BookAction = BookCommand | Select | Cell | Scroll


class BookView(NamedTuple):
    name: str
    source: str  # the kind of roster
    students: Sequence[Student]
    columns: Sequence[Marking]  # those that fit
    chosen: int  # the assignment that the buttons act on
    can_step: tuple[bool, bool]  # to an earlier assignment, and to a later one
    has_more: bool
    shows_marks: bool


def columns_that_fit(page: AnyPage) -> int:
    return int((page.body.w - 16 - NAMES - BAR_WIDTH) / COLUMN)


def state_of(marking: Marking) -> tuple[str, str, BookCommand]:
    """Returns the words and the colour of an assignment's badge, and the next thing to do."""
    if looks := marking.looks_needed:
        return f"{looks} need{'s' * (looks == 1)} a look", AMBER, BookCommand.DESK
    if not marking.has_marks:
        return "Nothing in yet", PENCIL, BookCommand.ADD
    if changed_since_export(marking) or withdrawn_since_export(marking):
        return "Ready to export", INK, BookCommand.EXPORT
    return "Exported", DARK_GREEN, BookCommand.ASSIGN


def draw_book(page: Page[BookAction], view: BookView, scroller: Scroller) -> None:
    bar: list[Button[BookAction | AppAction]] = [
        Button(BookCommand.SHOW_MARKS, "Marks", (), QUIET, toggles=True, is_on=view.shows_marks),
        Button(BookCommand.CLASS_LIST, "Class list", (), QUIET),
        Button(BookCommand.BACKUPS, "Backups", (), QUIET),
        Button(AppAction.BACK, "Other classes", (), QUIET),
        MENU,
    ]
    subtitle = counted(len(view.students), "student") + f"  ·  {view.source}" * bool(view.source)
    footer = "Every change is saved at once"
    if view.columns:
        footer += "  ·  Click a mark to see the work"
        footer += "  ·  A heading, or Left or Right, chooses a week"
    page.frame(view.name, subtitle, bar, footer)
    card, row = above_buttons(page.body)
    _buttons(page, view, row)
    page.panel(card)
    header, table = card.grown(-8).cut_top(HEADER - 8, gap=4)
    room = header.w - NAMES - BAR_WIDTH
    width = min(MAX_COLUMN, room / max(1, len(view.columns)))
    places = [
        Rect(header.x + NAMES + n * width, header.y, width, header.h)
        for n in range(len(view.columns))
    ]
    _headings(page, view, header, places)
    for number, student, line in scroller.rows(page, view.students, table, 38):
        if number % 2 == 0:
            page.box(line, STRIPE, 6)
        page.text(student.tagged_name, line.x + 12, line.cy, 18, INK, width=NAMES - 20)
        for marking, place in zip(view.columns, places, strict=True):
            cell = place._replace(y=line.y, h=line.h)
            if click_area(page, Cell(marking.work.key, student.key), cell):
                page.box(cell.narrowed(6), GOLD_PALE, 6)
            if view.shows_marks and (result := marking.result_of.get(student.key)):
                _mark(page, result, marking.was_expected(student), cell)
    page.shortcut(Scroll(-1), "Up")
    page.shortcut(Scroll(1), "Down")


def _buttons(page: Page[BookAction], view: BookView, row: Rect) -> None:
    chosen = next((marking for marking in view.columns if marking.work.key == view.chosen), None)
    page.default = state_of(chosen)[2] if chosen else BookCommand.ASSIGN
    first = unless(chosen, "First set an assignment.")
    has_marks = chosen and chosen.has_marks
    is_tournament = chosen and chosen.work.contest
    shown = "Steps" if is_tournament else "Key" if chosen and chosen.plan else "Code"
    labels = {
        BookCommand.ASSIGN: ("Set an assignment", ""),
        BookCommand.SETTINGS: (f"{shown} and settings", first),
        BookCommand.ADD: ("Add hand-ins", first),
        BookCommand.DESK: ("Marking desk", first),
        BookCommand.STANDINGS: ("Standings", ""),
        BookCommand.EXPORT: ("Export marks", first or unless(has_marks, "There are no marks yet.")),
    }
    buttons = [
        Button(action, label, (), MAIN if action == page.default else OTHER, why_not)
        for action, (label, why_not) in labels.items()
        if is_tournament or action is not BookCommand.STANDINGS
    ]
    page.button_row(buttons, row, 20)


def _headings(page: Page[BookAction], view: BookView, header: Rect, places: Sequence[Rect]) -> None:
    for_class: list[Button[BookAction]] = [
        Button(BookCommand.PLAY_TOGETHER, "Play together"),
        Button(BookCommand.HAND_OUTS, "Hand-outs"),
    ]
    paper_buttons(page, for_class, Rect(header.x + 4, header.y + 4, NAMES - 16, 44), 16)
    page.text("Student", header.x + 12, header.bottom - 22, 18, INK, bold=True)
    if not view.columns:
        area = header.cut_left(NAMES)[1]
        page.fitted("No assignments yet. Set one, and put its code on the board.", area, 19, PENCIL)
        return
    steps = ((BookCommand.EARLIER, "‹ Earlier", "Left"), (BookCommand.LATER, "Later ›", "Right"))
    slots = Rect(header.x + 94, header.bottom - 42, NAMES - 106, 40).columns(2, 6)
    for (action, label, key), can_step, slot in zip(steps, view.can_step, slots, strict=True):
        if view.has_more:
            why_not = unless(can_step, "There is no other assignment that way.")
            paper_button(
                page, Button(action, label, (key,), why_not=why_not, repeats=True), slot, 15
            )
        else:
            page.shortcut(action, key)
    for marking, place in zip(view.columns, places, strict=True):
        work, box = marking.work, place.narrowed(4)
        is_lit = click_area(page, Select(work.key), place)
        if work.key == view.chosen:
            page.box(box, GOLD, 10)
        if is_lit or work.key == view.chosen:
            page.box(box, GOLD_PALE, 10, inset=2)
        lines = (
            work.subject,
            f"{shown_date(work.date)[:-5]}  ·  out of {as_text(work.points)}",
        )
        page.text(work.name, place.cx, place.y + 18, 19, INK, True, CENTRE, box.w - 12)
        for number, line in enumerate(lines):
            page.text(
                line, place.cx, place.y + 40 + 19 * number, 15, PENCIL, False, CENTRE, box.w - 12
            )
        words, colour, _ = state_of(marking)
        page.tag(words, place.cx, place.y + 85, colour, WHITE)


def _mark(page: AnyPage, result: Result, was_expected: bool, cell: Rect) -> None:
    text = shown_mark(result.mark) + " late" * bool(result.is_late and result.mark)
    if result.look or (result.files.maybe and not result.mark):
        width = page.text(text, cell.cx + 14, cell.cy, 18, INK, True, CENTRE, cell.w - 44)
        page.figure(cell.square(22).moved(-width / 2 - 3 if text else 0, 0), query, AMBER)
    elif result.mark and result.mark == shown_mark(result.mark):
        page.text(text, cell.cx, cell.cy, 18, INK, True, CENTRE, cell.w - 12)
    elif result.mark or was_expected:
        page.text(shown_mark(result.mark) or "missing", cell.cx, cell.cy, 18, PENCIL, align=CENTRE)
