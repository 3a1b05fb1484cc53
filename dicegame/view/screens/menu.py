"""The menu: the headline game, and a tile for each of the others."""

import math
from enum import Enum, auto

from ...model.catalogue import CATALOGUE, Listing
from ..shapes import Rect
from ..theme import BAR, GOLD, INK, MINT, PANEL, PENCIL
from .page import MAIN, QUIET, SCREENSHOT, AppAction, Button, Page

ROWS, GAP = 3, 12
KEYS = "Arrow keys and Enter work too  ·  F11 full screen  ·  F12 screenshot"
FINISHED = "A finished game opens again from Winners"


class MenuCommand(Enum):
    RESUME = auto()
    OPEN = auto()
    TEACHERS = auto()
    CODE = auto()  # its field
    GO = auto()
    WINNERS = auto()
    QUIT = auto()


MenuAction = MenuCommand | Listing


def draw_menu(page: Page[MenuAction], can_resume: bool, code: str = "") -> None:
    buttons: list[Button[MenuAction | AppAction]] = [
        Button(MenuCommand.RESUME, "Resume", ("r",), QUIET, can_resume),
        Button(MenuCommand.OPEN, "Open", ("o",), QUIET),
        Button(MenuCommand.WINNERS, "Winners", ("w",), QUIET),
        Button(MenuCommand.TEACHERS, "For teachers", ("t", "g"), QUIET),
        SCREENSHOT,
        Button(MenuCommand.QUIT, "Quit", style=QUIET),
    ]
    page.frame("Dice Games", "Welcome! Pick a game.", buttons, f"{KEYS}  ·  {FINISHED}")
    first, *others = CATALOGUE
    card, grid = page.body.cut_top(round(page.body.h * 0.271), gap=20)
    card, assignment = card.cut_right(338, GAP)
    _headline(page, first, card)
    _assignment(page, code, assignment)
    across, height = math.ceil(len(others) / ROWS), (grid.h - GAP * (ROWS - 1)) / ROWS
    columns = grid._replace(h=height).columns(across, GAP)
    for number, listing in enumerate(others):
        row, column = divmod(number, across)
        _tile(page, listing, columns[column].moved(0, row * (height + GAP)))


def _headline(page: Page[MenuAction], listing: Listing, card: Rect) -> None:
    page.panel(card)
    die = Rect(card.x + 30, card.cy - 46, 88, 88)
    page.box(die.moved(0, 4), BAR, 16, inset=-4)
    page.box(die, GOLD, 16, inset=-4)
    page.face(die.x, die.y, die.w, listing.emblem[0])
    page.text(listing.title, card.x + 148, card.cy - 18, 36, INK, bold=True)
    page.text(
        f"{listing.blurb} {listing.tagline}",
        card.x + 148,
        card.cy + 24,
        19,
        PENCIL,
        width=card.w - 348,
    )
    page.default = listing
    play = Button(listing, "Play", ("p",), MAIN)
    page.button(play, Rect(card.right - 188, card.cy - 34, 164, 64), 26)


def _assignment(page: Page[MenuAction], code: str, card: Rect) -> None:
    page.panel(card, PANEL)
    page.text("Have an assignment code?", card.x + 20, card.cy - 32, 20, bold=True)
    field, go = Rect(card.x + 20, card.cy - 4, card.w - 40, 46).cut_right(76, gap=10)
    page.field(MenuCommand.CODE, field, code, until_used=True)
    page.button(Button(MenuCommand.GO, "Go"), go, 21)
    if page.pointer.focus is MenuCommand.CODE:
        page.default = MenuCommand.GO


def _tile(page: Page[MenuAction], listing: Listing, rect: Rect) -> None:
    rect, _ = page.button_shape(Button(listing, "", style=QUIET), rect, 14)
    for place, number in enumerate(listing.emblem):
        page.face(rect.x + 16 + place * 32, rect.cy - 41, 28, number)
    page.text(listing.title, rect.x + 16, rect.cy + 8, 21, bold=True, width=rect.w - 28)
    page.text(listing.tagline, rect.x + 16, rect.cy + 34, 16, MINT, width=rect.w - 28)
