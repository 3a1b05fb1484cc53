"""Setting an assignment: its code, large enough for the back row, over its settings."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ...model.assignment import Assignment
from ...model.catalogue import CATALOGUE, Listing
from ...model.players import LEVELS
from ...presenters.hand_in import describe_assignment
from ...view.layout import GAP
from ...view.screens.canvas import CENTRE
from ...view.screens.forms import Rule, Unaided, form_rows, help_row, house_rule_row, labelled
from ...view.screens.page import BACK, CHOSEN, QUIET, SCREENSHOT, UNCHOSEN, Button, Page
from ...view.shapes import Keys, Rect
from ...view.theme import DARK_RED, GOLD_PALE, INK, MINT, PANEL, PENCIL
from ..decision_counts import FEW_DECISIONS
from .assign_parts import KindTab, Strip, draw_kinds

ACROSS = 4


class AssignCommand(Enum):
    OWN_DICE = auto()
    SAME_DICE = auto()
    NO_CODE = auto()
    COPY = auto()
    FOR_FINISHING = auto()
    FOR_DECISIONS = auto()
    SAVE = auto()
    DELETE = auto()
    # The rest are fields.
    SEED = auto()
    CODE = auto()
    NAME = auto()
    DATE = auto()
    POINTS = auto()


@dataclass(frozen=True)
class Against:
    level: str | None


AssignAction = AssignCommand | Listing | Against | Rule | Unaided | KindTab


class AssignView(NamedTuple):
    assignment: Assignment
    seed: str | None = None  # the text in its field, or None if each game draws its own dice
    typed_code: str = ""
    problem: str = ""
    has_code: bool = True


@dataclass
class BookForm:
    name: str
    date: str
    points: str
    by_decisions: bool
    is_new: bool
    offers_kinds: bool = False
    has_few_decisions: bool = False


def draw_assign(page: Page[AssignAction], view: AssignView, form: BookForm | None = None) -> None:
    no_code = "" if view.has_code else "This assignment has no code."
    buttons = [Button(AssignCommand.COPY, "Copy the code", (), QUIET, view.problem or no_code)]
    if form and not form.is_new:
        buttons.append(Button(AssignCommand.DELETE, "Delete", (), QUIET))
    title = "Set an assignment" if form is None or form.is_new else form.name
    page.frame(title, "", [*buttons, SCREENSHOT, BACK], _footer(form))
    body = draw_kinds(page, KindTab.A_GAME) if form and form.offers_kinds else page.body
    panels, card = body.cut_top(250, gap=14)
    games, settings = panels.cut_right(540, GAP)
    _games(page, view, games, in_book=form is not None)
    _settings(page, view.assignment, view.seed, settings)
    if form:
        card, strip = card.cut_bottom(84, gap=14)
        _book_form(page, form, view.problem, strip)
        if form.by_decisions and form.has_few_decisions:
            card, line = card.cut_bottom(30, gap=8)
            page.box(line, GOLD_PALE, 8)
            advice = (
                f"Better to mark for finishing: this game seldom has more than {FEW_DECISIONS} "
                "decisions that matter, so such marks are mostly luck."
            )
            page.text(advice, line.cx, line.cy, 16, INK, align=CENTRE, width=line.w - 20)
    _code_card(page, view, card)


def _footer(form: BookForm | None) -> str:
    if form is None:
        return "The code holds every setting. Keep it: you give it again to grade."
    return 'Games from before the date need a look. Leave "Out of" empty to follow your site.'


def _code_card(page: Page[AssignAction], view: AssignView, card: Rect) -> None:
    page.panel(card)
    zoom, middle, room = min(1, card.h / 230), card.cy + 2, card.w - 48
    if view.problem or not view.has_code:
        any_game = f"No code: any finished game of {view.assignment.listing.title} counts."
        colour = DARK_RED if view.problem else INK
        page.text(view.problem or any_game, card.cx, middle, 26, colour, align=CENTRE, width=room)
        return
    if card.h < 110:  # advice has taken the room of the other lines
        page.text(view.assignment.code, card.cx, middle, 58, INK, True, CENTRE, room)
        return
    prompt = "Open Dice Games, and type this code:"
    page.text(prompt, card.cx, middle - 88 * zoom, max(19, 26 * zoom), PENCIL, align=CENTRE)
    page.text(
        view.assignment.code, card.cx, middle - 4 * zoom, round(126 * zoom), INK, True, CENTRE, room
    )
    facts = "  ·  ".join(describe_assignment(view.assignment))
    page.text(facts, card.cx, middle + 86 * zoom, max(18, 24 * zoom), INK, align=CENTRE, width=room)


def _book_form(page: Page[AssignAction], form: BookForm, problem: str, panel: Rect) -> None:
    strip = Strip(page, panel)
    strip.field(AssignCommand.NAME, "Name", 220, form.name)
    strip.field(AssignCommand.DATE, "Set on", 170, form.date)
    strip.field(AssignCommand.POINTS, "Out of", 110, form.points, Keys.NUMBER)
    finishing, decisions = AssignCommand.FOR_FINISHING, AssignCommand.FOR_DECISIONS
    labels = {finishing: "Finishing", decisions: "Good decisions"}
    page.choices(
        labels.items(), decisions if form.by_decisions else finishing, strip.take("Marks for", 250)
    )
    strip.save_button(AssignCommand.SAVE, form.is_new, problem)


def _games(page: Page[AssignAction], view: AssignView, panel: Rect, in_book: bool) -> None:
    page.panel(panel, PANEL)
    lines = [CATALOGUE[start : start + ACROSS] for start in range(0, len(CATALOGUE), ACROSS)]
    *rows, last = form_rows(panel, len(lines) + 1)
    for line, row in zip(lines, rows, strict=True):
        for listing, slot in zip(line, row.columns(ACROSS, 6), strict=False):
            page.choices({listing: listing.title}.items(), view.assignment.listing, slot)
    field, rest = labelled(page, "Or type a code", last, 132).cut_left(214, gap=12)
    page.field(AssignCommand.CODE, field, view.typed_code, "A code", Keys.CODE, lazy=True)
    if in_book:
        style = UNCHOSEN if view.has_code else CHOSEN
        page.button(Button(AssignCommand.NO_CODE, "No code", (), style, toggles=True), rest, 15)


def _settings(
    page: Page[AssignAction], assignment: Assignment, seed: str | None, panel: Rect
) -> None:
    page.panel(panel, PANEL)
    rules = assignment.listing.game.house_rules
    against, help_, dice, seed_row, *others = form_rows(panel, 4 + max(1, len(rules)))
    # Where nobody can play alone, a student without a partner still gets a computer.
    none = "If alone" if assignment.listing.game.seats.start > 1 else "None"
    levels = {Against(None): none, **{Against(x): x.capitalize() for x in LEVELS}}
    page.choices(
        levels.items(), Against(assignment.against), labelled(page, "Computer rival", against)
    )
    help_row(page, assignment.unaided, help_)
    kinds = {AssignCommand.OWN_DICE: "Each their own", AssignCommand.SAME_DICE: "The same for all"}
    kind = AssignCommand.OWN_DICE if seed is None else AssignCommand.SAME_DICE
    page.choices(kinds.items(), kind, labelled(page, "Dice", dice))
    area = seed_row.cut_left(148)[1]
    if seed is None:
        page.text("Each seed is hidden until the game ends.", area.x, area.cy, 15, MINT)
    else:
        field = labelled(page, "Seed", seed_row)._replace(w=124)
        page.field(AssignCommand.SEED, field, seed, "Seed", Keys.NUMBER)
        page.text("A retry gets the same dice.", field.right + 14, field.cy, 15, MINT)
    for rule, row in zip(rules, others, strict=False):
        house_rule_row(page, assignment.listing, rule, assignment.options[rule.key], row)
