"""The menu: the headline game, and a tile for each of the others."""

import math

from ...model.catalogue import CATALOGUE, Listing
from ..shapes import Rect
from ..theme import BAR, BOTTOM, GOLD, INK, MARGIN, MINT, PENCIL, TOP, WIDTH
from .page import MAIN, QUIET, SCREENSHOT, Button, Page

ROWS, GAP = 3, 12
KEYS = "Arrow keys and Enter work too  ·  F11 full screen  ·  F12 screenshot"


def draw_menu(page: Page, can_resume: bool) -> None:
    buttons = [
        Button("resume", "Resume", ("r",), enabled=can_resume),
        Button("open", "Open", ("o",)),
        Button("grade", "Grade a folder", ("g",)),
        Button("winners", "Winners", ("w",)),
        SCREENSHOT,
        Button("quit", "Quit"),
    ]
    page.frame("Dice Games", "Welcome! Pick a game.", buttons, KEYS)
    first, *others = CATALOGUE
    _headline(page, first, Rect(MARGIN, TOP, WIDTH - 2 * MARGIN, 140))
    across, height = math.ceil(len(others) / ROWS), (BOTTOM - 236 - GAP * (ROWS - 1)) / ROWS
    columns = Rect(MARGIN, 236, WIDTH - 2 * MARGIN, height).columns(across, GAP)
    for number, listing in enumerate(others):
        row, column = divmod(number, across)
        _tile(page, listing, columns[column].moved(0, row * (height + GAP)))


def _headline(page: Page, listing: Listing, card: Rect) -> None:
    page.panel(card)
    die = Rect(card.x + 30, card.y + 24, 88, 88)
    page.box(die.moved(0, 4), BAR, 16, inset=-4)
    page.box(die, GOLD, 16, inset=-4)
    page.face(die.x, die.y, die.w, listing.emblem[0])
    page.text(listing.title, card.x + 148, card.y + 52, 36, INK, bold=True)
    page.text(f"{listing.blurb} {listing.tagline}", card.x + 148, card.y + 94, 21, PENCIL)
    page.default = f"game:{listing.key}"
    play = Button(page.default, "Play", ("p",), MAIN)
    page.button(play, Rect(card.right - 236, card.cy - 34, 208, 64), 26)


def _tile(page: Page, listing: Listing, rect: Rect) -> None:
    rect, _ = page.pad(Button(f"game:{listing.key}", "", style=QUIET), rect, 14)
    for place, number in enumerate(listing.emblem):
        page.face(rect.x + 16 + place * 32, rect.y + 14, 28, number)
    page.text(listing.title, rect.x + 16, rect.y + 63, 21, bold=True, width=rect.w - 28)
    page.text(listing.tagline, rect.x + 16, rect.y + 89, 16, MINT, width=rect.w - 28)
