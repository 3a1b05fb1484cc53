"""Set-up: the rules in brief, who is playing, the house rules and the seed."""

from dataclasses import dataclass
from enum import Enum, auto

from ...model.assignment import Assignment
from ...model.catalogue import Listing
from ...model.players import LEVELS, Player
from ...model.series import LENGTHS
from ...presenters.hand_in import describe_assignment
from ..art.marks import robot
from ..layout import GAP, above_buttons
from ..shapes import Keys, Rect
from ..theme import GOLD_PALE, PLAYER_COLOURS, WHITE
from .canvas import CENTRE, LEFT
from .emblem import palette_for
from .forms import Rule, Unaided, form_rows, help_row, house_rule_row, labelled
from .page import BACK, MAIN, SCREENSHOT, Button, Page
from .rules import draw_rules_card

KINDS = {level: (level or "person").capitalize() for level in (None, *LEVELS)}
NAME_LABEL = 82


class SetupCommand(Enum):
    START = auto()
    EARLIER_TRY = auto()
    SEED = auto()  # the seed field


@dataclass(frozen=True)
class Name:
    seat: int  # whose name field this is


@dataclass(frozen=True)
class Count:
    players: int


@dataclass(frozen=True)
class Kind:
    seat: int
    level: str | None


@dataclass(frozen=True)
class FirstTo:
    wins: int


SetupAction = SetupCommand | Name | Count | Kind | FirstTo | Rule | Unaided


@dataclass
class Form:
    listing: Listing
    count: int
    names: list[str]  # for every seat, taken or not
    levels: list[str | None]
    options: dict[str, int | str]
    unaided: bool
    seed: str
    first_to: int
    assignment: Assignment | None = None  # fixes every setting except the people
    earlier_try: str = ""  # the label of a button that opens an unfinished game or an earlier try


def draw_setup(page: Page[SetupAction], form: Form) -> None:
    subtitle = f"Assignment {form.assignment.code}" if form.assignment else form.listing.tagline
    footer = (
        "Tab moves on  ·  Enter starts  ·  With no keyboard, press the keys at the end of a box"
    )
    page.frame(form.listing.title, subtitle, [SCREENSHOT, BACK], footer, palette_for(form.listing))
    card, side = page.body.narrowed(10).grown(10).cut_right(580, 16)
    draw_rules_card(page, form.listing, form.options, card)
    panel, start = above_buttons(side)
    panel = panel._replace(h=panel.h + 6)
    page.panel(panel, page.palette.panel)
    # Every seat has a row, taken or not, so that nothing moves when players are added.
    game = form.listing.game
    upper, lower = 1 + max(game.seats[-1], 3), 3 + len(game.house_rules)
    rows = form_rows(panel, upper + lower, margin=14)
    drop = max(0, panel.bottom - 14 - rows[-1].bottom)
    settings = [row.moved(0, drop) for row in rows[upper:]]
    line = settings[0].y - min(11, (settings[0].y - rows[upper - 1].bottom) / 2)
    page.box(Rect(settings[0].x, line, settings[0].w, 1), page.palette.bar)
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
        labelled(page, f"Player {seat + 1}", rows[seat + 1], NAME_LABEL).cut_left(184, gap=10)
        for seat in range(form.count)
    ]
    _computers_heading(page, areas[0][1].moved(0, rows[0].y - rows[1].y))
    for seat, (name, _) in enumerate(areas):
        if level := form.levels[seat]:
            page.figure(Rect(name.x, name.y, name.h, name.h), robot, level, PLAYER_COLOURS[seat])
            label, room = f"{KINDS[level]} computer", name.w - name.h - 8
            page.text(label, name.x + name.h + 8, name.cy, 17, bold=True, width=room)
        else:
            _name_field(page, form, seat, name)
    for seat, (_, kinds) in enumerate(areas):  # after the names, so Tab goes from name to name
        chosen = Kind(seat, form.levels[seat])
        page.choices(
            {Kind(seat, level): label for level, label in KINDS.items()}.items(), chosen, kinds
        )
    if form.count == 2 and not any(form.levels[:2]):
        advice = "On your own? Make Player 2 an Easy, Medium or Expert computer."
        page.text(advice, rows[3].x, rows[3].cy, 17, GOLD_PALE, width=rows[3].w)


def _computers_heading(page: Page[SetupAction], kinds: Rect) -> None:
    """Draws a labelled bracket over Easy, Medium and Expert."""
    span = kinds.cut_left(kinds.w * 0.27)[1]
    page.text("Computer players", span.cx, span.cy + 2, 16, WHITE, align=CENTRE)
    page.box(Rect(span.x, span.bottom - 2, span.w, 2), page.palette.soft)
    for x in (span.x, span.right - 2):
        page.box(Rect(x, span.bottom - 2, 2, 7), page.palette.soft)


def _name_field(page: Page[SetupAction], form: Form, seat: int, area: Rect) -> None:
    page.field(Name(seat), area, form.names[seat], f"Player {seat + 1}'s name", Keys.NAME)


def _settings(page: Page[SetupAction], form: Form, rows: list[Rect]) -> None:
    for rule, row in zip(form.listing.game.house_rules, rows, strict=False):
        house_rule_row(page, form.listing, rule, form.options[rule.key], row)
    area = labelled(page, "Play", rows[-3])
    if form.count > 1:
        lengths = {FirstTo(n): f"First to {n} wins" if n > 1 else "One game" for n in LENGTHS}
        page.choices(lengths.items(), FirstTo(form.first_to), area)
    else:
        page.text("One game at a time, for your best score", area.x, area.cy, 17, width=area.w)
    help_row(page, form.unaided, rows[-2])
    area = labelled(page, "Same dice again", rows[-1])._replace(w=124)
    page.field(SetupCommand.SEED, area, form.seed, "Number for the dice", Keys.NUMBER)
    about = "Leave it empty for new dice. A number (a seed) fixes the dice."
    beside = rows[-1].cut_left(area.right + 14 - rows[-1].x)[1].band(42)
    page.fitted(about, beside, 15, page.palette.soft, align=LEFT)


def _people(page: Page[SetupAction], form: Form, assignment: Assignment, rows: list[Rect]) -> None:
    _count(page, form, "People", range(1, assignment.max_people + 1), rows[0])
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
