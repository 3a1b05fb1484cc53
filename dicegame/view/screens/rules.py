"""A game's rules, as a card for the set-up screen and as a screen of their own."""

from collections.abc import Sequence
from enum import Enum, auto

from ...model.catalogue import Listing
from ...model.game import Options
from ...presenters.lookup import presenter_for
from ..fitting import wrapped
from ..layout import MARGIN, above_buttons
from ..shapes import Rect
from ..theme import FELT, INK, MINT, PANEL, WHITE
from .page import BACK, CENTRE, MAIN, SCREENSHOT, AnyPage, Button, Page

KEYS = (
    ("R", "Roll"),
    ("P", "Pass"),
    ("S", "Stay, hold or shut"),
    ("1 to 9", "Pick a die or tile"),
    ("A", "Roll for me"),
    ("H", "Hint"),
    ("U", "Undo"),
    ("Tab, arrows", "Move the focus"),
    ("Enter, Space", "Press"),
    ("F1", "Rules"),
    ("F11", "Full screen"),
    ("F12", "Screenshot"),
    ("Esc", "Back"),
)


class RulesAction(Enum):
    TO_GAME = auto()


def draw_rules_card(page: AnyPage, listing: Listing, options: Options, card: Rect) -> None:
    draw_numbered_card(page, "How to play", presenter_for(listing).rules(options), card)
    for place, number in enumerate(reversed(listing.emblem)):
        page.face(card.right - 64 - place * 42, card.y + 22, 36, number)


def draw_numbered_card(page: AnyPage, title: str, points: Sequence[str], card: Rect) -> None:
    """The points in the largest type that fits."""
    page.panel(card)
    page.text(title, card.x + 28, card.y + 40, 25, INK, bold=True)
    width, y = card.w - 96, card.y + 80

    def height(size: int) -> float:
        return sum(len(wrapped(point, width, size)) * size * 1.4 + size for point in points)

    size = next((size for size in range(22, 15, -1) if y + height(size) < card.bottom), 15)
    for number, point in enumerate(points, start=1):
        page.box(Rect(card.x + 28, y + size * 0.7 - 13, 26, 26), FELT, 13)
        page.text(str(number), card.x + 41, y + size * 0.7, 15, WHITE, bold=True, align=CENTRE)
        y = page.paragraph(point, Rect(card.x + 68, y, width, card.bottom - y), size, INK) + size


def draw_rules(page: Page[RulesAction], listing: Listing, options: Options) -> None:
    footer = "  ·  ".join(presenter_for(listing).describe(options))
    page.frame(listing.title, "The rules", [SCREENSHOT, BACK], footer)
    card, side = page.body.cut_right(308, MARGIN)
    draw_rules_card(page, listing, options, card)
    keys, row = above_buttons(side)
    page.panel(keys, PANEL)
    page.text("Keys", keys.x + 20, keys.y + 32, 21, bold=True)
    for line, (key, meaning) in enumerate(KEYS):
        page.text(key, keys.x + 20, keys.y + 68 + line * 28, 16, bold=True)
        page.text(meaning, keys.x + 146, keys.y + 68 + line * 28, 16, MINT)
    page.default = RulesAction.TO_GAME
    page.button(Button(RulesAction.TO_GAME, "Back to the game", ("F1",), MAIN), row)
