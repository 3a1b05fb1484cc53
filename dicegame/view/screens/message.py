"""A screen that shows one message or question."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..fitting import wrapped
from ..layout import BUTTONS
from ..shapes import Rect
from ..theme import INK
from .page import BACK, MAIN, SCREENSHOT, Button, Page

CARD_WIDTH, ANSWER_WIDTH, PADDING, TEXT_SIZE = 680, 330, 32, 18


@dataclass(frozen=True)
class Answer:
    number: int


def draw_message(page: Page[Answer], title: str, text: str, answers: Sequence[str]) -> None:
    """Draws the message. Put the safe answer last, because Enter presses it."""
    page.frame("Dice Games", "", [SCREENSHOT, BACK], "")
    width = min(page.body.w, max(CARD_WIDTH, ANSWER_WIDTH * len(answers)))
    room = width - 2 * PADDING
    height = min(250, 112 + 26 * len(wrapped(text, room, TEXT_SIZE)))
    card = page.body.centred(width)._replace(y=page.body.cy - 49 - height / 2, h=height)
    page.panel(card)
    page.text(title, card.x + PADDING, card.y + 46, 28, INK, bold=True, width=room)
    area = Rect(card.x + PADDING, card.y + 82, room, height - 98)
    page.paragraph(text, area, TEXT_SIZE, INK)
    buttons = [Button(Answer(number), label) for number, label in enumerate(answers)]
    buttons[-1].style, page.default = MAIN, buttons[-1].action
    page.button_row(buttons, Rect(card.x, card.bottom + 24, card.w, BUTTONS), 23, gap=20)
