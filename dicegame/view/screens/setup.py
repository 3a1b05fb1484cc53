"""Set-up: the rules in brief, who is playing, the house rules and the seed."""

from dataclasses import dataclass
from enum import Enum, auto

from ...model.assignment import Assignment
from ...model.catalogue import Listing
from ...model.players import LEVELS, Player
from ...presenters.hand_in import describe_assignment
from ..art.marks import robot
from ..layout import GAP, above_buttons
from ..shapes import Keys, Rect
from ..theme import PLAYER_COLOURS, WHITE
from .canvas import LEFT
from .emblem import palette_for
from .forms import Rule, Unaided, form_rows, help_row, house_rule_row, labelled
from .page import BACK, MAIN, SCREENSHOT, Button, Page
from .rules import draw_rules_card

KINDS = {level: (level or "person").capitalize() for level in (None, *LEVELS)}
NAME_LABEL = 82


class SetupCommand(Enum):
    START = auto()
    EARLIER_TRY = auto()
    SEED = auto()  # its field


@dataclass(frozen=True)
class Name:
    seat: int  # its field


@dataclass(frozen=True)
class Count:
    players: int


@dataclass(frozen=True)
class Kind:
    seat: int
    level: str | None


SetupAction = SetupCommand | Name | Count | Kind | Rule | Unaided


@dataclass
class Form:
    listing: Listing
    count: int
    names: list[str]  # for every seat, taken or not
    levels: list[str | None]
    options: dict[str, int | str]
    unaided: bool
    seed: str
    assignment: Assignment | None = None  # it leaves only the people to choose
    earlier_try: str = ""  # the label of a button that opens one at this assignment


def draw_setup(page: Page[SetupAction], form: Form) -> None:
    subtitle, footer = form.listing.tagline, "Tab moves on  ·  Enter starts"
    if form.assignment:
        subtitle = f"Assignment {form.assignment.code}"
    else:
        footer += "  ·  Easy, Medium and Expert are computer players"
    footer += "  ·  With no keyboard, press the keys at the end of a box"
    page.frame(form.listing.title, subtitle, [SCREENSHOT, BACK], footer, palette_for(form.listing))
    card, side = page.body.cut_right(592, GAP)
    draw_rules_card(page, form.listing, form.options, card)
    panel, start = above_buttons(side)
    page.panel(panel, page.palette.panel)
    # Every seat has its row, taken or not, so that nothing moves when players are added.
    game = form.listing.game
    upper, lower = 1 + game.seats[-1], 2 + len(game.house_rules)
    rows = form_rows(panel._replace(h=panel.h - 12), upper + lower, margin=22)
    drop = panel.bottom - 22 - rows[-1].bottom
    settings = [row.moved(0, drop) for row in rows[upper:]]
    page.box(Rect(settings[0].x, settings[0].y - 11, settings[0].w, 1), page.palette.bar)
    if form.assignment:
        _people(page, form, form.assignment, rows)
        _fixed_settings(page, form.assignment, settings)
    else:
        _players(page, form, rows)
        _settings(page, form, settings)
    page.default = SetupCommand.START
    if form.earlier_try:
        earlier, start = start.columns(2, GAP)
        page.button(Button(SetupCommand.EARLIER_TRY, form.earlier_try), earlier, 19)
    label = "Start a new game" if form.earlier_try else "Start"
    page.button(Button(SetupCommand.START, label, style=MAIN), start, 26)


def _count(page: Page[SetupAction], form: Form, label: str, counts: range, row: Rect) -> None:
    if len(counts) > 1:
        area = labelled(page, label, row, NAME_LABEL)._replace(w=58 * len(counts))
        page.choices({Count(n): str(n) for n in counts}.items(), Count(form.count), area)
    else:
        page.text("Who is playing?", row.x, row.y + 14, 23, bold=True)


def _players(page: Page[SetupAction], form: Form, rows: list[Rect]) -> None:
    _count(page, form, "Players", form.listing.game.seats, rows[0])
    areas = [
        labelled(page, f"Player {seat + 1}", rows[seat + 1], NAME_LABEL).cut_left(196, gap=10)
        for seat in range(form.count)
    ]
    for seat, (name, _) in enumerate(areas):
        if level := form.levels[seat]:
            page.figure(Rect(name.x, name.y, name.h, name.h), robot, level, PLAYER_COLOURS[seat])
            page.text("Computer", name.x + name.h + 10, name.cy, 18, bold=True)
        else:
            _name_field(page, form, seat, name)
    for seat, (_, kinds) in enumerate(areas):  # after the names, so Tab goes from name to name
        chosen = Kind(seat, form.levels[seat])
        page.choices(
            {Kind(seat, level): label for level, label in KINDS.items()}.items(), chosen, kinds
        )


def _name_field(page: Page[SetupAction], form: Form, seat: int, area: Rect) -> None:
    page.field(Name(seat), area, form.names[seat], f"Player {seat + 1}'s name", Keys.NAME)


def _settings(page: Page[SetupAction], form: Form, rows: list[Rect]) -> None:
    for rule, row in zip(form.listing.game.house_rules, rows, strict=False):
        house_rule_row(page, form.listing, rule, form.options[rule.key], row)
    help_row(page, form.unaided, rows[-2])
    area = labelled(page, "Dice seed", rows[-1])._replace(w=124)
    page.field(SetupCommand.SEED, area, form.seed, "Dice seed", Keys.NUMBER)
    about = "The same number gives the same dice. Leave it empty for new ones."
    beside = rows[-1].cut_left(area.right + 14 - rows[-1].x)[1].band(42)
    page.fitted(about, beside, 15, page.palette.soft, align=LEFT)


def _people(page: Page[SetupAction], form: Form, assignment: Assignment, rows: list[Rect]) -> None:
    _count(page, form, "People", range(1, assignment.most_people + 1), rows[0])
    for seat, player in enumerate(assignment.seat([Player("")] * form.count)):
        area = labelled(page, f"Player {seat + 1}", rows[seat + 1], NAME_LABEL)
        if player.level:
            page.text(f"The {player.name} computer", area.x + 12, area.cy, 18, bold=True)
        else:
            field, beside = area.cut_left(300, gap=14)
            _name_field(page, form, seat, field)
            page.text("First and last name", beside.x, beside.cy, 15, page.palette.soft)


def _fixed_settings(page: Page[SetupAction], assignment: Assignment, rows: list[Rect]) -> None:
    area = labelled(page, "Your teacher set", rows[0])
    text = "  ·  ".join(describe_assignment(assignment))
    page.paragraph(text, Rect(area.x, area.cy - 12, area.w, rows[-1].bottom - area.y), 17, WHITE)
