"""Setting an assignment: its code, large enough for the back row, over its settings."""

from dataclasses import dataclass
from enum import Enum, auto

from ...model.assignment import Assignment
from ...model.catalogue import CATALOGUE, Listing
from ...model.players import LEVELS
from ...presenters.hand_in import describe_assignment
from ...view.layout import GAP
from ...view.screens.canvas import CENTRE
from ...view.screens.forms import Rule, Unaided, form_rows, help_row, house_rule_row, labelled
from ...view.screens.page import BACK, QUIET, SCREENSHOT, Button, Page
from ...view.shapes import Keys, Rect
from ...view.theme import DARK_RED, INK, MINT, PANEL, PENCIL

ACROSS = 4


class AssignCommand(Enum):
    OWN_DICE = auto()
    SAME_DICE = auto()
    SEED = auto()  # its field
    COPY = auto()


@dataclass(frozen=True)
class Against:
    level: str | None


AssignAction = AssignCommand | Listing | Against | Rule | Unaided


def draw_assign(
    page: Page[AssignAction], assignment: Assignment, seed: str | None, problem: str
) -> None:
    """`seed` is the text in its field, or None if each game draws its own dice."""
    copy = Button(AssignCommand.COPY, "Copy the code", (), QUIET, problem)
    footer = "The code holds every setting. Keep it: you give it again to grade."
    page.frame("Set an assignment", "", [copy, SCREENSHOT, BACK], footer)
    card, form = page.body.cut_bottom(250, gap=16)
    page.panel(card)
    middle, room = card.cy + 4, card.w - 48
    if problem:
        page.text(problem, card.cx, middle, 26, DARK_RED, align=CENTRE, width=room)
    else:
        page.text(
            "Open Dice Games, and type this code:", card.cx, middle - 92, 26, PENCIL, align=CENTRE
        )
        page.text(assignment.code, card.cx, middle - 6, 126, INK, True, CENTRE, room)
        facts = "  ·  ".join(describe_assignment(assignment))
        page.text(facts, card.cx, middle + 92, 24, INK, align=CENTRE, width=room)
    games, settings = form.cut_right(540, GAP)
    _games(page, assignment.listing, games)
    _settings(page, assignment, seed, settings)


def _games(page: Page[AssignAction], chosen: Listing, panel: Rect) -> None:
    page.panel(panel, PANEL)
    lines = [CATALOGUE[start : start + ACROSS] for start in range(0, len(CATALOGUE), ACROSS)]
    rows = form_rows(panel, len(lines) + 1)
    page.text("Game", rows[0].x, rows[0].cy, 17, MINT)
    for line, row in zip(lines, rows[1:], strict=True):
        for listing, slot in zip(line, row.columns(ACROSS, 6), strict=False):
            page.choices({listing: listing.title}.items(), chosen, slot)


def _settings(
    page: Page[AssignAction], assignment: Assignment, seed: str | None, panel: Rect
) -> None:
    page.panel(panel, PANEL)
    rules = assignment.listing.game.house_rules
    against, help_, dice, seed_row, *others = form_rows(panel, 4 + max(1, len(rules)))
    levels = {Against(None): "None", **{Against(x): x.capitalize() for x in LEVELS}}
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
