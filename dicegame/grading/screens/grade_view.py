"""Grade a class: the form, how far the grading has got, and how it came out."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from ...view.fitting import shortened, wrapped
from ...view.layout import GAP, above_buttons
from ...view.screens.canvas import CENTRE
from ...view.screens.forms import form_rows, labelled
from ...view.screens.page import BACK, MAIN, OTHER, SCREENSHOT, UNCHOSEN, Button, Page, unless
from ...view.screens.rules import draw_numbered_card
from ...view.shapes import Keys, Rect
from ...view.theme import DARK_RED, GOLD, INK, MINT, PANEL

STEPS = (
    "Choose the zip from your course site, as it is, or a folder of what was handed in.",
    "Type the assignment's code, so that every game is held to it.",
    "Choose your class list to see who is missing. A Canvas gradebook or a Moodle worksheet "
    "comes back with the marks in it, ready to import.",
    "Press Grade. To change a mark, press Edit marks, type it under override, save, and "
    "grade again.",
)


class GradingAction(Enum):
    CHOOSE_ZIP = auto()
    CHOOSE_FOLDER = auto()
    CODE = auto()  # its field
    PREVIOUS_GAME = auto()
    NEXT_GAME = auto()
    SEED = auto()  # its field
    CHOOSE_ROSTER = auto()
    NO_ROSTER = auto()
    PREVIOUS_COLUMN = auto()
    NEXT_COLUMN = auto()
    POINTS = auto()  # its field
    FOR_FINISHING = auto()
    FOR_DECISIONS = auto()
    RATE = auto()
    DO_NOT_RATE = auto()
    GRADE = auto()
    STOP = auto()
    SHOW_PAGE = auto()
    EDIT_MARKS = auto()
    SHOW_FOLDER = auto()


@dataclass
class GradingForm:
    source: Path | None = None
    code: str = ""
    code_means: str = ""  # or what is wrong with it
    game: str = "Any game"  # this and the seed are for a class that had no code
    seed: str = ""
    roster: Path | None = None
    roster_holds: str = ""
    column: str = ""  # of a Canvas gradebook
    points: str = "10"
    by_decisions: bool = False
    rate_decisions: bool = True


class Report(NamedTuple):
    headline: str
    to_look_at: Sequence[tuple[str, str]] = ()  # each status, with the students who have it
    messages: Sequence[str] = ()
    has_sheets: bool = False
    is_out_of_date: bool = False  # the teacher has edited the marks since


def draw_grading(
    page: Page[GradingAction], form: GradingForm, done: float | None, report: Report | None
) -> None:
    """`done` says how far a run has got, if one is under way."""
    page.frame("Grade a class", "", [SCREENSHOT, BACK], "")
    left, right = page.body.cut_left(592, GAP)
    panel, row = above_buttons(left)
    page.panel(panel, PANEL)
    live = len(page.regions)
    _form(page, form, form_rows(panel, 9))
    if done is not None:
        del page.regions[live:], page.fields[:]  # the form stands as it was when the run began
        page.button(Button(GradingAction.STOP, "Stop"), row, 26)
        page.panel(right, PANEL)
        page.text(f"Grading… {done:.0%}", right.cx, right.cy - 30, 26, GOLD, align=CENTRE)
        page.progress_bar(Rect(right.x + 30, right.cy + 10, right.w - 60, 18), done)
        return
    is_graded = report is not None and report.has_sheets
    label = "Grade again" if is_graded else "Grade"
    style = OTHER if report and is_graded and not report.is_out_of_date else MAIN
    page.button(
        Button(
            GradingAction.GRADE,
            label,
            (),
            style,
            unless(form.source, "First choose what the class sent."),
        ),
        row,
        26,
    )
    page.default = GradingAction.GRADE
    if report:
        _report(page, report, right)
    else:
        draw_numbered_card(page, "How it works", STEPS, right)


def _form(page: Page[GradingAction], form: GradingForm, rows: list[Rect]) -> None:
    source, chosen, code, means, roster, column, points, mark_for, rate = rows

    def small(action: GradingAction, label: str) -> Button[GradingAction]:
        return Button(action, label, (), UNCHOSEN, repeats=True)

    def remark(text: str, area: Rect) -> None:
        page.text(text, area.x, area.cy, 15, MINT, width=area.w)

    def stepper(previous: GradingAction, following: GradingAction, text: str, area: Rect) -> None:
        page.button(small(previous, "‹"), area.cut_left(36)[0], 24)
        page.button(small(following, "›"), area.cut_right(36)[1], 24)
        page.text(text, area.cx, area.cy, 17, bold=True, align=CENTRE, width=area.w - 84)

    choose = [
        Button(GradingAction.CHOOSE_ZIP, "Choose a zip…", (), UNCHOSEN),
        Button(GradingAction.CHOOSE_FOLDER, "Choose a folder…", (), UNCHOSEN),
    ]
    page.button_row(choose, labelled(page, "What they sent", source), 15, gap=6)
    area = labelled(page, "", chosen).moved(0, -6)
    name = form.source.name if form.source else "Nothing is chosen yet"
    page.text(
        shortened(name, area.w, 17, True, tail=12), area.x, area.cy, 17, bold=bool(form.source)
    )

    field, area = labelled(page, "Assignment code", code).cut_left(210, gap=14)
    page.field(GradingAction.CODE, field, form.code, "Assignment code", Keys.CODE)
    if form.code_means:
        page.paragraph(
            form.code_means, labelled(page, "", means).moved(0, -4)._replace(h=42), 15, MINT
        )
    else:
        remark("Empty if there was none", area)
        game, seed = labelled(page, "With no code", means).cut_left(216, gap=14)
        stepper(GradingAction.PREVIOUS_GAME, GradingAction.NEXT_GAME, form.game, game)
        page.field(
            GradingAction.SEED, labelled(page, "Seed", seed, 50), form.seed, "Seed", Keys.NUMBER
        )

    button, area = labelled(page, "Class list", roster).cut_left(110, gap=14)
    if form.roster:
        page.button(Button(GradingAction.NO_ROSTER, "Remove", (), UNCHOSEN), button, 15)
    else:
        page.button(Button(GradingAction.CHOOSE_ROSTER, "Choose…", (), UNCHOSEN), button, 15)
    remark(form.roster_holds or "Canvas, Moodle or a list of names", area)
    if form.column:
        area = labelled(page, "Canvas column", column)
        stepper(GradingAction.PREVIOUS_COLUMN, GradingAction.NEXT_COLUMN, form.column, area)
    elif form.roster:
        remark(form.roster.name, labelled(page, "", column).moved(0, -6))

    field = labelled(page, "Out of", points)._replace(w=110)
    page.field(GradingAction.POINTS, field, form.points, "Marks out of", Keys.NUMBER)
    finishing, decisions = GradingAction.FOR_FINISHING, GradingAction.FOR_DECISIONS
    labels = {finishing: "Finishing the game", decisions: "Good decisions"}
    page.choices(
        labels.items(),
        decisions if form.by_decisions else finishing,
        labelled(page, "Marks for", mark_for),
    )
    if not form.by_decisions:
        yes, no = GradingAction.RATE, GradingAction.DO_NOT_RATE
        buttons, area = labelled(page, "Rate decisions", rate).cut_left(147, gap=14)
        page.choices({yes: "Yes", no: "No"}.items(), yes if form.rate_decisions else no, buttons)
        remark("For the feedback. No is quicker", area)


def _report(page: Page[GradingAction], report: Report, area: Rect) -> None:
    if report.has_sheets and not report.is_out_of_date:
        area, row = above_buttons(area)
        show = [
            Button(GradingAction.SHOW_PAGE, "See the marks", (), MAIN),
            Button(GradingAction.EDIT_MARKS, "Edit marks"),
            Button(GradingAction.SHOW_FOLDER, "Folder"),
        ]
        page.button_row(show, row, 19, gap=10)
        page.default = GradingAction.SHOW_PAGE
    page.panel(area)
    body = area.grown(-20)
    page.text(report.headline, body.x, body.y + 12, 24, INK, bold=True, width=body.w)
    y = body.y + 36
    for status, names in report.to_look_at:
        page.text(status, body.x, y + 11, 15, DARK_RED, bold=True, width=140)
        page.text(shortened(names, body.w - 146, 15), body.x + 146, y + 11, 15, INK)
        y += 21
    y += 8
    for message in report.messages:
        if y + 21 * len(wrapped(message, body.w, 15)) <= body.bottom + 12:
            y = page.paragraph(message, Rect(body.x, y, body.w, body.h), 15, INK) + 4
