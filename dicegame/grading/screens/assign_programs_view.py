"""Setting a programs assignment: the sheet, what is due, and the marking key."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ...checking.report import PART_NAMES, Part
from ...checking.scenarios import MAX_PASSES, TWENTY_ONE
from ...model.catalogue import Listing
from ...view.layout import GAP
from ...view.screens.canvas import RIGHT
from ...view.screens.forms import form_rows, labelled
from ...view.screens.page import BACK, QUIET, UNCHOSEN, Button, Page, unless
from ...view.shapes import Keys, Rect
from ...view.theme import DARK_RED, GOLD, INK, MINT, PANEL, PENCIL
from ..marking_key import ALLOCATED, FIRST_SHEETS_PARTS, SECOND_SHEETS_GAMES, Plan
from ..marks import as_text
from .assign_parts import KindTab, Strip, draw_kinds
from .parts import paper_field

ACROSS = 4
HOW_MARKED = {
    "design": "By eye",
    "tests": "Measured: the share of the tests that go right",
    "phase1": "Full if it plays right; otherwise you decide",
    "phase2": "Full if it plays right; otherwise you decide",
    "style": "By eye, beside our remarks",
    "pseudocode": "By eye",
    "functionality": "Suggested from its functions; you decide",
    "quality": "By eye, beside our remarks",
}
FIRST_SHEET_ADVICE = (
    "Students hand in .py files, loose or zipped, with any GIFs. The files can have any names. "
    "For the sheet's three due dates, set three assignments, or add three downloads to this one. "
    "You are asked before any code is run."
)
ALLOCATED_ADVICE = (
    "Each student gets one of the sheet's games, spread evenly, and is checked against their own. "
    "You can change anyone's game, and save the list for the class. A newer class list moves "
    "nobody's game. Hand-outs, on that list, has each game's brief and starter file."
)


class ProgramsCommand(Enum):
    FIRST_SHEET = auto()
    ONE_GAME = auto()
    ALLOCATED = auto()
    GAMES_LIST = auto()
    SAVE = auto()
    DELETE = auto()


@dataclass(frozen=True)
class Due:
    part: Part


@dataclass(frozen=True)
class Passes:
    count: int


@dataclass(frozen=True)
class Box:
    name: str  # "name", "date", or a line of the key


ProgramsAction = ProgramsCommand | Due | Passes | Box | Listing | KindTab


class ProgramsForm(NamedTuple):
    plan: Plan
    texts: Mapping[str, str]
    problem: str
    is_new: bool


def draw_programs_form(page: Page[ProgramsAction], form: ProgramsForm) -> None:
    buttons = [Button(ProgramsCommand.DELETE, "Delete", (), QUIET)] * (not form.is_new)
    title = "Set an assignment" if form.is_new else "Programs assignment"
    page.frame(title, "", [*buttons, BACK], "A line that is worth 0 is left out of the key.")
    body = draw_kinds(page, KindTab.PROGRAMS) if form.is_new else page.body
    panels, foot = body.cut_bottom(84, gap=14)
    sheet, key = panels.cut_right(480, GAP)
    _sheet(page, form, sheet)
    _key(page, form, key)
    strip = Strip(page, foot)
    strip.field(Box("name"), "Name", 300, form.texts["name"])
    strip.field(Box("date"), "Set on", 170, form.texts["date"])
    strip.save_button(ProgramsCommand.SAVE, form.is_new, form.problem)


def _sheet(page: Page[ProgramsAction], form: ProgramsForm, panel: Rect) -> None:
    page.panel(panel, PANEL)
    plan, (heading, first, *rows) = form.plan, form_rows(panel, 8)
    page.text("What students write", heading.x, heading.cy, 21, GOLD, bold=True)
    labels = {
        ProgramsCommand.FIRST_SHEET: TWENTY_ONE.title,
        ProgramsCommand.ONE_GAME: "One other game for all",
        ProgramsCommand.ALLOCATED: "A game each",
    }
    other = ProgramsCommand.ONE_GAME if plan.listing else ProgramsCommand.ALLOCATED
    page.choices(
        labels.items(), ProgramsCommand.FIRST_SHEET if plan.is_first_sheet else other, first
    )
    if plan.is_first_sheet:
        parts = [
            Button(
                Due(part), PART_NAMES[part], (), UNCHOSEN, toggles=True, is_on=part in plan.parts
            )
            for part in FIRST_SHEETS_PARTS
        ]
        page.button_row(parts, labelled(page, "Due", rows[0].moved(0, 10), 76), 15, gap=6)
        counts = {Passes(count): str(count) for count in range(1, MAX_PASSES + 1)}
        area = labelled(page, "Passes", rows[1].moved(0, 10), 76)
        page.choices(counts.items(), Passes(plan.passes), area)
        page.paragraph(FIRST_SHEET_ADVICE, rows[2].moved(0, 24)._replace(h=160), 17, MINT)
    elif plan.game == ALLOCATED:
        page.paragraph(ALLOCATED_ADVICE, rows[0].moved(0, 10)._replace(h=170), 17, MINT)
        label = "Add it, and see who has which game" if form.is_new else "Who has which game…"
        button = Button(ProgramsCommand.GAMES_LIST, label, why_not=form.problem)
        page.button(button, rows[4]._replace(h=48), 19)
    else:
        for number, listing in enumerate(SECOND_SHEETS_GAMES):
            slot = rows[number // ACROSS].moved(0, 10).columns(ACROSS, 6)[number % ACROSS]
            page.choices({listing: listing.title}.items(), plan.listing or listing, slot)


def _key(page: Page[ProgramsAction], form: ProgramsForm, card: Rect) -> None:
    page.panel(card)
    rest, foot = card.narrowed(20).band(card.h - 24).cut_bottom(40, gap=4)
    heading, rest = rest.cut_top(32, gap=6)
    gap = min(10, rest.h / len(form.plan.possible_lines) - 48)
    page.text("The marking key", heading.x, heading.cy, 21, INK, bold=True)
    for line in form.plan.possible_lines:
        row, rest = rest.cut_top(48, gap=gap)
        words, field = row.cut_right(110, gap=10)
        page.text(line.title, words.x, row.y + 13, 18, INK, bold=True)
        page.text(HOW_MARKED[line.name], words.x, row.y + 36, 15, PENCIL, width=words.w)
        prompt = f"Points for {line.title}"
        paper_field(
            page, Box(line.name), field.band(38), form.texts[line.name], prompt, Keys.NUMBER
        )
    page.rule(foot.x, foot.y - 2, foot.w)
    page.fitted(form.problem, foot.moved(0, 3), 16, DARK_RED)
    total = unless(form.problem, f"Out of {as_text(form.plan.total)}")
    page.text(total, foot.right, foot.cy + 3, 22, INK, True, RIGHT)
