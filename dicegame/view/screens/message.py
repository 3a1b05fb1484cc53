"""A screen with one thing to say or ask."""

from collections.abc import Sequence

from ..fitting import wrapped
from ..shapes import Rect
from ..theme import INK, WIDTH
from .page import SCREENSHOT, Button, Page

CARD_WIDTH, PADDING, TEXT_SIZE = 680, 32, 18
TEXT_WIDTH = CARD_WIDTH - 2 * PADDING


def draw_message(page: Page, title: str, text: str, buttons: Sequence[Button]) -> None:
    """The last button is the safe one, which Enter presses."""
    page.frame("Dice Games", "", [SCREENSHOT], "")
    height = min(250, 112 + 26 * len(wrapped(text, TEXT_WIDTH, TEXT_SIZE)))
    card = Rect((WIDTH - CARD_WIDTH) / 2, 285 - height / 2, CARD_WIDTH, height)
    page.panel(card)
    page.text(title, card.x + PADDING, card.y + 46, 28, INK, bold=True, width=TEXT_WIDTH)
    page.paragraph(
        text, Rect(card.x + PADDING, card.y + 82, TEXT_WIDTH, height - 98), TEXT_SIZE, INK
    )
    page.button_row(buttons, Rect(card.x, card.bottom + 24, card.w, 64), 23, gap=20)
    page.default = buttons[-1].action
