"""Parts that the teacher's screens share: buttons and fields on paper."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

from ...view.fitting import text_width
from ...view.screens.canvas import CENTRE
from ...view.screens.page import BACK, CHOSEN, MAIN, AnyPage, Button, Colours, Page
from ...view.shapes import Keys, Rect
from ...view.theme import GOLD_PALE, INK, PAPER_SHADE, PENCIL, PENCIL_FAINT, mixed

A = TypeVar("A", bound=Hashable)

STRIPE = mixed(PAPER_SHADE, "#ffffff", 0.35)


def paper_button(page: Page[A], button: Button[A], rect: Rect, size: float = 17) -> None:
    """Draws a flat button for a paper card, where the usual white one would not show."""
    is_gold = button.style is MAIN and not button.why_not
    ink = PENCIL if button.why_not else INK
    colours = None if is_gold else Colours(PAPER_SHADE, GOLD_PALE, ink)
    flat = Button(button.action, button.label, button.keys, CHOSEN, button.why_not, button.repeats)
    rect, _ = page.button_shape(flat, rect, 10, colours)
    page.text(button.label, rect.cx, rect.cy, size, ink, True, CENTRE, rect.w - 14)


def paper_buttons(page: Page[A], buttons: Sequence[Button[A]], row: Rect, size: float = 17) -> None:
    widths = [text_width(button.label, size, bold=True) + 50 for button in buttons]
    scale, x = (row.w - 10 * (len(buttons) - 1)) / sum(widths), row.x
    for button, width in zip(buttons, widths, strict=True):
        paper_button(page, button, Rect(x, row.y, width * scale, row.h), size)
        x += width * scale + 10


def paper_field(page: Page[A], action: A, rect: Rect, text: str, prompt: str, keys: Keys) -> None:
    page.box(rect, PENCIL_FAINT, 8, inset=-1)
    page.field(action, rect, text, prompt, keys)


def draw_trouble(page: AnyPage, title: str, trouble: str) -> None:
    page.frame(title, "", [BACK], "")
    page.panel(card := page.body.centred(760).band(200))
    page.fitted(trouble, card.grown(-28), 20, INK)
