"""Set-up: the rules in brief, who is playing, the house rules and the seed."""

from dataclasses import dataclass

from ...model.catalogue import Listing
from ...model.game import HouseRule
from ...model.players import LEVELS
from ..shapes import Rect
from ..theme import BAR, BOTTOM, MARGIN, MINT, PANEL, TOP, WIDTH
from .page import BACK, MAIN, SCREENSHOT, Button, Page
from .rules import draw_rules_card

KINDS = (None, *LEVELS)
ROW, CONTROL = 47, 36


@dataclass
class Form:
    listing: Listing
    count: int
    names: list[str]  # for every seat, taken or not
    levels: list[str | None]
    options: dict[str, int | str]
    unaided: bool
    seed: str


def offered(rule: HouseRule, current: int | str) -> list[int | str]:
    """The rule's usual values, and any other that the command line gave."""
    return list(dict.fromkeys([*rule.choices, current]))


def draw_setup(page: Page, form: Form) -> None:
    game = form.listing.game
    footer = "Tab moves on  ·  Enter starts  ·  Easy, Medium and Expert are computer players"
    page.frame(form.listing.title, form.listing.tagline, [SCREENSHOT, BACK], footer)
    draw_rules_card(page, form.listing, form.options, Rect(MARGIN, TOP, 460, BOTTOM - TOP))
    panel = Rect(504, TOP, WIDTH - MARGIN - 504, 432)
    page.panel(panel, PANEL)
    left, right, y = panel.x + 112, panel.right - 20, panel.y + 22.0

    def row(label: str, x: float, width: float) -> Rect:
        nonlocal y
        page.text(label, panel.x + 20, y + CONTROL / 2, 17, MINT)
        y += ROW
        return Rect(x, y - ROW, width, CONTROL)

    if len(game.seats) > 1:
        counts = row("Players", left, 58 * len(game.seats))
        page.choices("count", list(map(str, game.seats)), game.seats.index(form.count), counts)
    else:
        page.text("Who is playing?", panel.x + 20, y + 14, 23, bold=True)
        y += ROW
    for seat in range(form.count):
        _name(page, form, seat, row(f"Player {seat + 1}", left, 172))
    for seat in range(form.count):  # after the names, so that Tab goes from name to name
        kinds = Rect(left + 182, y - ROW * (form.count - seat), right - left - 182, CONTROL)
        labels = [(kind or "person").capitalize() for kind in KINDS]
        page.choices(f"kind:{seat}", labels, KINDS.index(form.levels[seat]), kinds)
    y = panel.bottom - 10 - ROW * (2 + len(game.house_rules))
    page.box(Rect(panel.x + 20, y - 11, panel.w - 40, 1), BAR)
    for rule in game.house_rules:
        values = offered(rule, form.options[rule.key])
        chosen, area = values.index(form.options[rule.key]), row(rule.label, left + 56, 300)
        page.choices(f"rule:{rule.key}", list(map(rule.name_of, values)), chosen, area)
    page.choices("unaided", ["On", "Off"], form.unaided, row("Hints and undo", left + 56, 147))
    seed = row("Seed", left + 56, 147)
    page.field("seed", seed, form.seed)
    page.text("Leave it empty for new dice", seed.right + 14, seed.cy, 15, MINT)
    page.default = "start"
    page.button(Button("start", "Start", style=MAIN), Rect(panel.x, 524, panel.w, 64), 26)


def _name(page: Page, form: Form, seat: int, rect: Rect) -> None:
    if form.levels[seat]:
        page.text("Computer", rect.x + 12, rect.cy, 18, bold=True)
    else:
        page.field(f"name:{seat}", rect, form.names[seat])
