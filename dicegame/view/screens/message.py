"""A screen with one thing to say or ask."""

from collections.abc import Sequence

from ..fitting import wrapped
from ..shapes import Rect
from ..theme import INK, WIDTH
from .page import SCREENSHOT, Button, Page


def draw_message(page: Page, title: str, text: str, buttons: Sequence[Button]) -> None:
    """The last button is the safe one, which Enter presses."""
    page.frame("Dice Games", "", [SCREENSHOT], "")
    height = min(250, 112 + 26 * len(wrapped(text, 616, 18)))
    card = Rect(WIDTH / 2 - 340, 285 - height / 2, 680, height)
    page.panel(card)
    page.text(title, card.x + 32, card.y + 46, 28, INK, bold=True, width=card.w - 64)
    page.paragraph(text, Rect(card.x + 32, card.y + 82, card.w - 64, height - 98), 18, INK)
    page.button_row(buttons, Rect(card.x, card.bottom + 24, card.w, 64), 23, gap=20)
    page.default = buttons[-1].action
