"""A game's rules, as a card for the set-up screen and as a screen of their own."""

from collections.abc import Sequence
from enum import Enum, auto

from ...model.catalogue import Listing
from ...model.game import Options
from ...model.match import Match
from ...presenters.examples import WorkedExample, worked_example
from ...presenters.lookup import presenter_for
from ...presenters.scene import Layout
from ..fitting import wrapped
from ..layout import MARGIN, above_buttons
from ..shapes import Rect
from ..theme import INK, PAPER_SHADE, WHITE
from .canvas import CENTRE, LEFT, strip_width
from .emblem import draw_emblem, palette_for
from .page import BACK, MAIN, SCREENSHOT, AnyPage, Button, Page

EXAMPLE_WIDE, EXAMPLE_NARROW = 128, 118  # the example's height on a wide and a narrow card
ARROW = 18  # the room between one throw and the next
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
    example = worked_example(listing, options)
    reserved = (EXAMPLE_WIDE if card.w > 600 else EXAMPLE_NARROW) if example else 0
    draw_numbered_card(page, "How to play", presenter_for(listing).rules(options), card, reserved)
    tile = Rect(card.right - 92, card.y + 10, 80, 48)
    page.box(tile, page.palette.felt, 10)
    draw_emblem(page, listing, tile.square(40))
    if example:
        _example(page, example, card.cut_bottom(reserved)[1].grown(-8))


def _example(page: AnyPage, example: WorkedExample, area: Rect) -> None:
    page.box(area, PAPER_SHADE, 10)
    dice, words = area.grown(-8).narrowed(4).cut_top(area.h * 0.36, gap=4)
    x = dice.x + page.text("Example", dice.x, dice.cy, 17, INK, bold=True) + 10
    room = dice.right - x - ARROW * (len(example.throws) - 1)
    size = int(min(dice.h, room / sum(strip_width(len(throw), 1) for throw in example.throws)))
    for number, throw in enumerate(example.throws):
        if number:
            page.text("›", x - ARROW / 2, dice.cy - 2, 22, INK, align=CENTRE)
        x = page.strip(x, dice.cy, size, throw, on_paper=True) + ARROW
    page.fitted(example.text, words, 20, INK, align=LEFT)


def draw_numbered_card(
    page: AnyPage, title: str, points: Sequence[str], card: Rect, reserved: float = 0
) -> None:
    """Draws a numbered list in the largest text that fits above the `reserved` height."""
    page.panel(card)
    page.text(title, card.x + 20, card.y + 34, 25, INK, bold=True)
    bottom = card.bottom - reserved
    width, y = card.w - 72, card.y + 66

    def height(size: int) -> float:
        return sum(len(wrapped(point, width, size)) * size * 1.4 + size / 2 for point in points)

    size = next((size for size in range(24, 14, -1) if y + height(size) < bottom), 14)
    for number, point in enumerate(points, start=1):
        page.box(Rect(card.x + 20, y + size * 0.7 - 13, 26, 26), page.palette.felt, 13)
        page.text(str(number), card.x + 33, y + size * 0.7, 15, WHITE, bold=True, align=CENTRE)
        y = page.paragraph(point, Rect(card.x + 56, y, width, bottom - y), size, INK) + size / 2


def draw_rules(page: Page[RulesAction], match: Match) -> None:
    listing = match.listing
    footer = "  ·  ".join(presenter_for(listing).describe(match.options))
    buttons = [*page.switches(), SCREENSHOT, BACK]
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
    """Returns (key, meaning) pairs for the keys that do something in this game."""
    presenter = presenter_for(match.listing)
    keys = presenter.keys(match.opening)
    if presenter.nothing_to_decide(match.opening):
        keys.append(("A", "Roll on by itself"))
    if presenter.layout is not Layout.SCORE_CARD:
        keys.append(("G", "Game so far"))
    return keys if match.unaided else [*keys, ("H", "Hint"), ("U", "Undo")]
