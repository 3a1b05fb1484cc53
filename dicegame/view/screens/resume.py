"""The screen for choosing an unfinished game to resume."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ...model.unfinished import Unfinished
from ...model.words import counted, listed
from ...presenters.people import shown_names
from ..fitting import short_name
from ..shapes import Rect
from ..theme import WHITE
from .canvas import CENTRE
from .emblem import draw_emblem, palette_for
from .menu import PALETTE
from .page import (
    BACK,
    FIRST_PAGE,
    LAST_PAGE,
    QUIET,
    SCREENSHOT,
    AppAction,
    Button,
    Colours,
    Page,
    unless,
)

ACROSS, DOWN = 2, 5
PER_PAGE = ACROSS * DOWN
NONE_LEFT = "No game is unfinished."


class ResumeCommand(Enum):
    NEWER = auto()
    OLDER = auto()
    DISCARD_ALL = auto()


@dataclass(frozen=True)
class GoOn:
    number: int  # the index in the whole list, not in the page


@dataclass(frozen=True)
class Discard:
    number: int


ResumeAction = ResumeCommand | GoOn | Discard


def draw_resume(page: Page[ResumeAction], games: Sequence[Unfinished], first: int) -> None:
    buttons: list[Button[ResumeAction | AppAction]] = [
        Button(ResumeCommand.DISCARD_ALL, "Discard all…", (), QUIET, unless(games, NONE_LEFT))
    ]
    if len(games) > PER_PAGE:
        at_end = unless(first + PER_PAGE < len(games), LAST_PAGE)
        buttons += [
            Button(ResumeCommand.NEWER, "Newer", (), QUIET, unless(first, FIRST_PAGE), True),
            Button(ResumeCommand.OLDER, "Older", (), QUIET, at_end, True),
        ]
    footer = "A finished game opens again from Winners."
    page.frame("Resume", "Which game is yours?", [*buttons, SCREENSHOT, BACK], footer, PALETTE)
    cards = [card for row in page.body.rows(DOWN, 12) for card in row.columns(ACROSS, 12)]
    for number, card in zip(range(first, len(games)), cards, strict=False):
        card, end = card.cut_right(96, gap=6)
        _card(page, games[number], GoOn(number), card)
        page.button(Button(Discard(number), "Discard", (), QUIET), end, 17)
    if not games:
        page.text(NONE_LEFT, page.body.cx, page.body.cy, 26, align=CENTRE)
    page.default = GoOn(first)


def _card(page: Page[ResumeAction], game: Unfinished, action: GoOn, card: Rect) -> None:
    palette = palette_for(game.listing)
    colours = Colours(palette.felt, palette.lit, WHITE)
    card, _ = page.button_shape(Button(action, "", style=QUIET), card, 14, colours)
    picture, words = card.grown(-12).cut_left(90, gap=10)
    draw_emblem(page, game.listing, picture.square(min(picture.h, 70)))
    name_width = words.w / len(game.players) - 24
    names = listed(
        short_name(name, name_width, 16, bold=True) for name in shown_names(game.players)
    )
    page.text(names, words.x, words.cy - 15, 24, bold=True, width=words.w)
    facts = [game.listing.title, counted(game.moves, "move"), game.when]
    if game.assignment_code:
        facts[1] = game.assignment_code
    page.text("  ·  ".join(facts), words.x, words.cy + 18, 17, WHITE, width=words.w)
