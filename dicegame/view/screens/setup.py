"""Set-up: the rules in brief, who is playing, the house rules and the seed."""

from dataclasses import dataclass
from enum import Enum, auto

from ...model.catalogue import Listing
from ...model.game import HouseRule
from ...model.players import LEVELS
from ...presenters.lookup import presenter_for
from ..layout import GAP, above_buttons
from ..shapes import Rect
from ..theme import BAR, MINT, PANEL
from .page import BACK, MAIN, SCREENSHOT, Button, Page
from .rules import draw_rules_card

KINDS = {level: (level or "person").capitalize() for level in (None, *LEVELS)}
ROW, CONTROL = 47, 36


class SetupCommand(Enum):
    START = auto()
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


@dataclass(frozen=True)
class Rule:
    key: str
    value: int | str


@dataclass(frozen=True)
class Unaided:
    chosen: bool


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


def draw_setup(page: Page[SetupAction], form: Form) -> None:
    footer = "Tab moves on  ·  Enter starts  ·  Easy, Medium and Expert are computer players"
    page.frame(form.listing.title, form.listing.tagline, [SCREENSHOT, BACK], footer)
    card, side = page.body.cut_right(592, GAP)
    draw_rules_card(page, form.listing, form.options, card)
    panel, start = above_buttons(side)
    page.panel(panel, PANEL)
    # The rows close up if a game has many house rules. All seats count, so that none ever moves.
    game = form.listing.game
    upper, lower = 1 + game.seats[-1], 2 + len(game.house_rules)
    pitch = min(ROW, (panel.h - 44) / (upper + lower))
    first = Rect(panel.x + 20, panel.y + 22, panel.w - 40, min(CONTROL, pitch - 5))
    _players(page, form, [first.moved(0, n * pitch) for n in range(upper)])
    first = first._replace(y=panel.bottom - 10 - pitch * lower)
    page.box(Rect(first.x, first.y - 10, first.w, 1), BAR)
    _settings(page, form, [first.moved(0, n * pitch) for n in range(lower)])
    page.default = SetupCommand.START
    page.button(Button(SetupCommand.START, "Start", style=MAIN), start, 26)


def _labelled(page: Page[SetupAction], label: str, row: Rect, label_width: float) -> Rect:
    """Returns what is left of the row, for its control."""
    page.text(label, row.x, row.cy, 17, MINT, width=label_width - 8)
    return row.cut_left(label_width)[1]


def _players(page: Page[SetupAction], form: Form, rows: list[Rect]) -> None:
    seats = form.listing.game.seats
    if len(seats) > 1:
        area = _labelled(page, "Players", rows[0], 92)._replace(w=58 * len(seats))
        page.choices({Count(n): str(n) for n in seats}, Count(form.count), area)
    else:
        page.text("Who is playing?", rows[0].x, rows[0].y + 14, 23, bold=True)
    areas = [
        _labelled(page, f"Player {seat + 1}", rows[seat + 1], 92).cut_left(172, gap=10)
        for seat in range(form.count)
    ]
    for seat, (name, _) in enumerate(areas):
        if form.levels[seat]:
            page.text("Computer", name.x + 12, name.cy, 18, bold=True)
        else:
            page.field(Name(seat), name, form.names[seat])
    for seat, (_, kinds) in enumerate(areas):  # after the names, so Tab goes from name to name
        chosen = Kind(seat, form.levels[seat])
        page.choices({Kind(seat, level): label for level, label in KINDS.items()}, chosen, kinds)


def _settings(page: Page[SetupAction], form: Form, rows: list[Rect]) -> None:
    for rule, row in zip(form.listing.game.house_rules, rows, strict=False):
        words, current = presenter_for(form.listing).words_for(rule), form.options[rule.key]
        area = _labelled(page, words.label, row, 148)._replace(w=300)
        values = offered(rule, current)
        chosen = Rule(rule.key, current)
        page.choices({Rule(rule.key, v): words.name_of(v) for v in values}, chosen, area)
    area = _labelled(page, "Hints and undo", rows[-2], 148)._replace(w=147)
    page.choices({Unaided(False): "On", Unaided(True): "Off"}, Unaided(form.unaided), area)
    area = _labelled(page, "Seed", rows[-1], 148)._replace(w=147)
    page.field(SetupCommand.SEED, area, form.seed)
    page.text("Leave it empty for new dice", area.right + 14, area.cy, 15, MINT)


def offered(rule: HouseRule, current: int | str) -> list[int | str]:
    """The rule's usual values, and any other that the command line gave."""
    return list(dict.fromkeys([*rule.values, current]))
