"""A screen with one thing to say or ask."""

from enum import Enum, auto

from ..fitting import wrapped
from ..layout import BUTTONS
from ..shapes import Rect
from ..theme import INK
from .page import MAIN, SCREENSHOT, AppAction, Button, Page

CARD_WIDTH, PADDING, TEXT_SIZE = 680, 32, 18
TEXT_WIDTH = CARD_WIDTH - 2 * PADDING


class MessageAction(Enum):
    CONFIRM = auto()


def draw_message(page: Page[MessageAction], title: str, text: str, offer: str) -> None:
    """`offer` labels a button that cannot be taken back. Enter presses the safe one."""
    page.frame("Dice Games", "", [SCREENSHOT], "")
    height = min(250, 112 + 26 * len(wrapped(text, TEXT_WIDTH, TEXT_SIZE)))
    card = page.body.centred(CARD_WIDTH)._replace(y=page.body.cy - 49 - height / 2, h=height)
    page.panel(card)
    page.text(title, card.x + PADDING, card.y + 46, 28, INK, bold=True, width=TEXT_WIDTH)
    area = Rect(card.x + PADDING, card.y + 82, TEXT_WIDTH, height - 98)
    page.paragraph(text, area, TEXT_SIZE, INK)
    buttons: list[Button[MessageAction | AppAction]] = []
    if offer:
        buttons.append(Button(MessageAction.CONFIRM, offer))
    buttons.append(Button(AppAction.BACK, "Cancel" if offer else "OK", ("Escape",), MAIN))
    page.button_row(buttons, Rect(card.x, card.bottom + 24, card.w, BUTTONS), 23, gap=20)
    page.default = AppAction.BACK
