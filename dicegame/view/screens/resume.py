"""The unfinished games, to choose one to go on with."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ...model.unfinished import Unfinished
from ...model.words import counted, listed
from ...presenters.people import shown_names
from ..fitting import short_name
from ..shapes import Rect
from ..theme import WHITE
from .emblem import draw_emblem, palette_for
from .menu import PALETTE
from .page import BACK, QUIET, SCREENSHOT, AppAction, Button, Colours, Page

ACROSS, DOWN = 2, 5
PER_PAGE = ACROSS * DOWN


class ResumeCommand(Enum):
    NEWER = auto()
    OLDER = auto()


@dataclass(frozen=True)
class GoOn:
    number: int  # in the whole list


ResumeAction = ResumeCommand | GoOn


def draw_resume(page: Page[ResumeAction], games: Sequence[Unfinished], first: int) -> None:
    buttons: list[Button[ResumeAction | AppAction]] = []
    if len(games) > PER_PAGE:
        buttons.append(Button(ResumeCommand.NEWER, "Newer", (), QUIET, first > 0, True))
        buttons.append(
            Button(ResumeCommand.OLDER, "Older", (), QUIET, first + PER_PAGE < len(games), True)
        )
    footer = "A finished game opens again from Winners."
    page.frame("Resume", "Which game is yours?", [*buttons, SCREENSHOT, BACK], footer, PALETTE)
    cards = [card for row in page.body.rows(DOWN, 12) for card in row.columns(ACROSS, 12)]
    for number, card in zip(range(first, len(games)), cards, strict=False):
        _card(page, games[number], GoOn(number), card)
    page.default = GoOn(first)


def _card(page: Page[ResumeAction], game: Unfinished, action: GoOn, card: Rect) -> None:
    palette = palette_for(game.listing)
    colours = Colours(palette.felt, palette.lit, WHITE)
    card, _ = page.button_shape(Button(action, "", style=QUIET), card, 14, colours)
    picture, words = card.grown(-12).cut_left(100, gap=12)
    draw_emblem(page, game.listing, picture.square(min(picture.h, 70)))
    each = words.w / len(game.players) - 24
    names = listed(short_name(name, each, 16, bold=True) for name in shown_names(game.players))
    page.text(names, words.x, words.cy - 15, 24, bold=True, width=words.w)
    facts = [game.listing.title, counted(game.moves, "move"), game.when]
    if game.assignment_code:
        facts[1] = game.assignment_code
    page.text("  ·  ".join(facts), words.x, words.cy + 18, 17, WHITE, width=words.w)
