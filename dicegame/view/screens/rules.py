"""A game's rules, as a card for the set-up screen and as a screen of their own."""

from collections.abc import Sequence
from enum import Enum, auto

from ...model.catalogue import Listing
from ...model.game import Options
from ...model.match import Match
from ...presenters.lookup import presenter_for
from ...presenters.scene import Layout
from ..fitting import wrapped
from ..layout import MARGIN, above_buttons
from ..shapes import Rect
from ..theme import INK, WHITE
from .canvas import CENTRE
from .emblem import draw_emblem, palette_for
from .page import BACK, MAIN, SCREENSHOT, AnyPage, Button, Page

COMMON_KEYS = (
    ("Tab, arrows", "Move the focus"),
    ("Enter, Space", "Press"),
    ("M", "Sound"),
    ("F11", "Full screen"),
    ("F12", "Screenshot"),
    ("Esc", "Back"),
)


class RulesAction(Enum):
    TO_GAME = auto()


def draw_rules_card(page: AnyPage, listing: Listing, options: Options, card: Rect) -> None:
    draw_numbered_card(page, "How to play", presenter_for(listing).rules(options), card)
    tile = Rect(card.right - 112, card.y + 10, 100, 60)
    page.box(tile, page.palette.felt, 10)
    draw_emblem(page, listing, tile.square(52))


def draw_numbered_card(page: AnyPage, title: str, points: Sequence[str], card: Rect) -> None:
    """The points in the largest type that fits."""
    page.panel(card)
    page.text(title, card.x + 28, card.y + 40, 25, INK, bold=True)
    width, y = card.w - 96, card.y + 80

    def height(size: int) -> float:
        return sum(len(wrapped(point, width, size)) * size * 1.4 + size for point in points)

    size = next((size for size in range(24, 14, -1) if y + height(size) < card.bottom), 14)
    for number, point in enumerate(points, start=1):
        page.box(Rect(card.x + 28, y + size * 0.7 - 13, 26, 26), page.palette.felt, 13)
        page.text(str(number), card.x + 41, y + size * 0.7, 15, WHITE, bold=True, align=CENTRE)
        y = page.paragraph(point, Rect(card.x + 68, y, width, card.bottom - y), size, INK) + size


def draw_rules(page: Page[RulesAction], match: Match) -> None:
    listing = match.listing
    footer = "  ·  ".join(presenter_for(listing).describe(match.options))
    buttons = [page.sound_button(), page.motion_button(), SCREENSHOT, BACK]
    page.frame(listing.title, "The rules", buttons, footer, palette_for(listing))
    card, side = page.body.cut_right(308, MARGIN)
    draw_rules_card(page, listing, match.options, card)
    panel, row = above_buttons(side)
    page.panel(panel, page.palette.panel)
    page.text("Keys", panel.x + 20, panel.y + 32, 21, bold=True)
    keys = [*game_keys(match), *COMMON_KEYS]
    pitch = min(34, (panel.h - 66) / len(keys))
    for line, (key, meaning) in enumerate(keys):
        y = panel.y + 68 + line * pitch
        page.text(key, panel.x + 20, y, 16, bold=True)
        page.text(meaning, panel.x + 146, y, 16, page.palette.soft, width=panel.w - 156)
    page.default = RulesAction.TO_GAME
    page.button(Button(RulesAction.TO_GAME, "Back to the game", ("F1",), MAIN), row)


def game_keys(match: Match) -> list[tuple[str, str]]:
    """Only those that do something in this game."""
    presenter = presenter_for(match.listing)
    keys = presenter.keys(match.opening)
    if presenter.nothing_to_decide:
        keys.append(("A", "Roll on by itself"))
    if presenter.layout is not Layout.SCORE_CARD:
        keys.append(("G", "Game so far"))
    return keys if match.unaided else [*keys, ("H", "Hint"), ("U", "Undo")]
