"""The export's preview: each mark that an import would change, and each that it leaves out."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from ...hand_ins.course_sites import Site
from ...model.words import counted, sentence
from ...view.fitting import shortened, wrapped
from ...view.layout import GAP, above_buttons
from ...view.screens.canvas import RIGHT
from ...view.screens.page import BACK, MAIN, SCREENSHOT, UNCHOSEN, Button, Page
from ...view.screens.scrolling import Scroll, Scroller
from ...view.shapes import Rect
from ...view.theme import DARK_RED, GOLD, INK, MINT, PALE_RED, PANEL, PENCIL, WHITE
from ..exports import warnings_about
from ..marking import Marking
from ..marks import as_text
from ..marks_folder import STANDINGS
from ..questions import shown_mark
from ..site_imports import KEPT, Change, Import
from ..site_sheets import canvas_title, sheet_title
from .parts import STRIPE

CONTENTS = "It has a page of feedback for each student, and all weeks in one workbook."
HOW_TO_IMPORT = {
    Site.CANVAS: "In Canvas, open Grades, press Import, and choose import.csv.",
    Site.MOODLE: 'In Moodle, choose "Upload grading worksheet" in the assignment, and import.csv.',
}


class ExportCommand(Enum):
    ALL = auto()
    CHANGED = auto()
    KEEP = auto()
    REPLACE = auto()
    COLUMN = auto()
    FRESH_SHEET = auto()
    WRITE = auto()
    OPEN_FOLDER = auto()
    DONE = auto()


ExportAction = ExportCommand | Scroll


class ExportView(NamedTuple):
    class_name: str
    marking: Marking
    plan: Import
    folder: Path
    changed: int = 0  # how many marks have changed since the last export, unless all or none have
    only_changed: bool | None = None  # None until the teacher says if the last was imported
    replaces: bool = False
    asks_column: bool = False
    is_writing: bool = False
    is_written: bool = False
    trouble: str = ""

    @property
    def asks_if_imported(self) -> bool:
        return bool(self.changed) and self.only_changed is None and not self.plan.why_none

    @property
    def has_other_points(self) -> bool:
        return bool(self.plan.site_points) and self.plan.site_points != self.marking.work.points


def draw_export(page: Page[ExportAction], view: ExportView, scroller: Scroller) -> None:
    work = view.marking.work
    footer = shortened(f"The files go in {view.folder}", page.body.w, 15, tail=50)
    page.frame(
        f"Export {work.name}",
        f"{view.class_name}  ·  out of {as_text(work.points)}",
        [SCREENSHOT, BACK],
        footer,
    )
    left, card = page.body.cut_left(520, GAP)
    panel, row = above_buttons(left)
    page.panel(panel, PANEL)
    if view.is_written:
        _written(page, view, panel.grown(-22))
    else:
        _choices(page, view, panel.grown(-22))
    _buttons(page, view, row)
    _preview(page, view, scroller, card)


def _buttons(page: Page[ExportAction], view: ExportView, row: Rect) -> None:
    plan = view.plan
    write = Button(ExportCommand.WRITE, "Write the files", why_not="Writing…" * view.is_writing)
    buttons: list[Button[ExportAction]] = [write]
    if view.is_written:
        buttons = [
            Button(ExportCommand.DONE, "Done"),
            Button(ExportCommand.OPEN_FOLDER, "Open the folder"),
        ]
    elif view.asks_if_imported and not view.asks_column:
        labels = {ExportCommand.CHANGED: "Yes, I imported it", ExportCommand.ALL: "Not yet"}
        page.button_row([Button(*each) for each in labels.items()], row, 22)
        return
    elif view.asks_column or (plan.why_none and plan.site is Site.CANVAS):
        buttons.append(Button(ExportCommand.COLUMN, "Choose the column…"))
    elif plan.why_none and plan.site is Site.MOODLE:
        buttons.append(Button(ExportCommand.FRESH_SHEET, "Choose the worksheet…"))
    elif view.has_other_points and plan.site is Site.CANVAS:
        write.label = "Write them anyway"
        buttons.append(Button(ExportCommand.COLUMN, "Choose the column…"))
    if len(buttons) > 1 and not view.is_written:
        write.label = "Only the sheets" if plan.why_none else write.label
    if view.asks_column and not view.is_written:
        buttons = buttons[1:]
    buttons[-1].style, page.default = MAIN, buttons[-1].action
    page.button_row(buttons, row, 22)


def _choices(page: Page[ExportAction], view: ExportView, area: Rect) -> None:
    plan, site = view.plan, view.plan.site.value
    if view.asks_column:
        headline = "Which column in Canvas?"
    elif view.asks_if_imported:
        headline = "Did you import the last export?"
    elif plan.why_none:
        headline = f"No import for {site} yet" if site else "Sheets and feedback"
    else:
        headline = f"{counted(len(plan.changes), 'mark goes', 'marks go')} to {site}"
    line, area = area.cut_top(28, gap=14)
    page.text(headline, line.x, line.cy, 25, GOLD, bold=True, width=line.w)

    def row(label: str) -> Rect:
        nonlocal area
        line, area = area.cut_top(36, gap=10)
        page.text(label, line.x, line.cy, 17, MINT)
        return line.cut_left(116)[1]

    if plan.column and not view.asks_column:
        name, button = row("Column").cut_right(100, gap=10)
        is_new = plan.column == canvas_title(plan.column)
        page.text(plan.column + " (new)" * is_new, name.x, name.cy, 17, bold=True, width=name.w)
        page.button(Button(ExportCommand.COLUMN, "Change…", (), UNCHOSEN), button, 15)
    if site and not plan.why_none:
        fresh = f"Choose a fresh {sheet_title(plan.site).split()[-1]}…"
        page.button(Button(ExportCommand.FRESH_SHEET, fresh, (), UNCHOSEN), row("Compare with"), 15)
    if view.changed and not (plan.why_none or view.asks_if_imported):
        labels = {
            ExportCommand.CHANGED: f"The {view.changed} changed since the last export",
            ExportCommand.ALL: "All",
        }
        page.choices(
            labels.items(),
            ExportCommand.CHANGED if view.only_changed else ExportCommand.ALL,
            row("Students"),
        )
    if plan.conflicts or view.replaces:
        labels = {ExportCommand.KEEP: "Keep its marks", ExportCommand.REPLACE: "Replace them"}
        page.choices(
            labels.items(),
            ExportCommand.REPLACE if view.replaces else ExportCommand.KEEP,
            row(f"In {site}"),
        )
    _paragraphs(page, _remarks(view), area)


def _remarks(view: ExportView) -> list[tuple[str, str]]:
    marking, plan = view.marking, view.plan
    if view.asks_if_imported and not view.asks_column:
        only = counted(view.changed, "mark that has", "marks that have")
        return [(f"If so, only the {only} changed will be sent. If not, all will be.", WHITE)]
    warnings = [view.trouble, *warnings_about(marking)]
    if looks := marking.looks_needed:
        warnings.append(f"{counted(looks, 'question is', 'questions are')} still open at the desk.")
    if view.has_other_points:
        points = f"{as_text(plan.site_points or 0)}, and not {as_text(marking.work.points)} as here"
        warnings.insert(1, f"{plan.site.value} marks it out of {points}.")
    notes = []
    if plan.why_none:
        notes.append(f"There is no file to import, as {plan.why_none}.")
    if plan.kept_feedback:
        notes.append(f"Moodle's own feedback is kept for {counted(plan.kept_feedback, 'student')}.")
    if unmarked := sum(not result.mark for result in marking.results):
        notes.append(f"Nothing is sent for the {counted(unmarked, 'student')} with no mark.")
    if plan.site is Site.CANVAS:
        notes.append(
            "No other column is touched. If you have marked in this one on Canvas, "
            "choose a fresh gradebook first."
        )
    return [*((text, PALE_RED) for text in warnings if text), *((text, WHITE) for text in notes)]


def _written(page: Page[ExportAction], view: ExportView, area: Rect) -> None:
    line, area = area.cut_top(28, gap=14)
    page.text("The files are written", line.x, line.cy, 25, GOLD, bold=True)
    texts = [f'The folder is "{view.folder.name}", in "{view.folder.parent.name}". {CONTENTS}']
    if view.marking.work.contest:
        texts[0] += f" The standings are in {STANDINGS}."
    texts.append(HOW_TO_IMPORT[view.plan.site] if view.plan.data else view.plan.advice(0)[0])
    _paragraphs(page, [(text, WHITE) for text in texts], area, 19)


def _paragraphs(
    page: Page[ExportAction], texts: list[tuple[str, str]], area: Rect, size: int = 16
) -> None:
    """Leaves out those that do not fit, so the gravest must come first."""
    y = area.y
    for text, colour in texts:
        if y + 1.4 * size * len(wrapped(text, area.w, size)) <= area.bottom + 14 or y == area.y:
            y = page.paragraph(text, area._replace(y=y), size, colour) + 8


def _preview(page: Page[ExportAction], view: ExportView, scroller: Scroller, card: Rect) -> None:
    plan = view.plan
    page.panel(card)
    heading, table = card.grown(-12).cut_top(34, gap=4)
    lines = [*plan.left_out, *((change, "") for change in plan.changes)]
    title = f"What changes in {plan.site.value}"
    if plan.why_none or view.asks_column:
        title, lines = (
            "The marks",
            [(Change(r, "", r.mark), "") for r in view.marking.results if r.mark],
        )
    page.text(title, heading.x + 10, heading.cy, 20, INK, bold=True)
    if not lines:
        page.fitted("Nothing: it has these marks already.", table, 19, PENCIL)
    for number, (change, why), row in scroller.rows(page, lines, table, 40):
        if number % 2 == 0:
            page.box(row, STRIPE, 6)
        name, rest = row.narrowed(10).cut_left(190, gap=8)
        page.text(change.result.student.spoken_name, name.x, name.cy, 17, INK, width=name.w)
        before, after = shown_mark(change.before), shown_mark(change.after)
        if why:
            text = f"Stays {before}, not {after}" if why == KEPT else sentence(why)
            page.fitted(text, rest.band(40), 15, DARK_RED, align=RIGHT)
        else:
            text = f"from {before} to {after}" if before and before != after else after
            page.text(text, rest.right, rest.cy, 17, INK, True, RIGHT, rest.w)
    page.shortcut(Scroll(-1), "Up")
    page.shortcut(Scroll(1), "Down")
