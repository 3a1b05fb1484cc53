"""The menu: the headline game, and a tile for each of the others."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ...model.catalogue import CATALOGUE, Listing
from ..fitting import text_width
from ..layout import MAX_WIDTH
from ..paint.pen import Pen
from ..shapes import Face, Keys, Rect
from ..theme import INK, PENCIL, WHITE, palette_of
from .canvas import CENTRE
from .emblem import draw_emblem, palette_for
from .page import MAIN, QUIET, SCREENSHOT, AppAction, Button, Colours, Page, unless

ROWS, GAP = 3, 12
PALETTE = palette_of("#123a2b")  # darker than any tile
TITLE, WELCOME = "Dice Games", "Welcome! Pick a game."
KEYS = "Arrow keys and Enter work too"


class MenuCommand(Enum):
    RESUME = auto()
    OPEN = auto()
    CODE = auto()  # the assignment code field
    GO = auto()
    QUIT = auto()


@dataclass(frozen=True)
class MenuLink:
    """A button that opens some other screen. It is a tile if it has a picture."""

    label: str
    keys: tuple[str, ...]
    picture: Callable[[Pen], None] | None = None
    count_unfinished: Callable[[], int] = int  # games that its screen offers to go on with


MenuAction = MenuCommand | MenuLink | Listing


def draw_menu(
    page: Page[MenuAction], links: Sequence[MenuLink], resume: str, code: str = ""
) -> None:
    """Draws the menu. `resume` is the Resume button's label, or "" if no game is unfinished."""
    buttons: list[Button[MenuAction | AppAction]] = [
        Button(
            MenuCommand.RESUME,
            resume or "Resume",
            ("r",),
            QUIET,
            unless(resume, "No game is unfinished."),
        ),
        Button(MenuCommand.OPEN, "Open", ("o",), QUIET),
        *(Button(link, link.label, link.keys, QUIET) for link in links if not link.picture),
        Button(MenuCommand.QUIT, "Quit", style=QUIET),
    ]
    # A long label on Resume leaves no room for the welcome, which then goes at the foot.
    taken = text_width(TITLE, 25, bold=True) + sum(button.width(16) + 8 for button in buttons)
    has_room = taken + text_width(WELCOME, 17) + 20 <= page.sheet.top_bar.w
    page.frame(TITLE, WELCOME if has_room else "", buttons, "", PALETTE)
    first, *others = CATALOGUE
    body, foot = page.body._replace(h=page.body.h + 44).moved(0, -6).cut_bottom(40, gap=12)
    card, grid = body.cut_top(round(body.h * 0.225), gap=GAP)
    card, assignment = card.cut_right(296, GAP)
    tiles = {}
    for link in (link for link in links if link.picture):
        card, tiles[link] = card.cut_right(168, GAP)
    _headline(page, first, card)
    for link, tile in tiles.items():
        _link_tile(page, link, tile)
    _assignment(page, code, assignment)
    across = math.ceil(len(others) / ROWS)
    places = [tile for row in grid.rows(ROWS, GAP) for tile in row.columns(across, GAP)]
    for listing, tile in zip(others, places, strict=False):
        _tile(page, listing, tile)
    _footer(page, foot, KEYS if has_room else f"{WELCOME} {KEYS}")


def _footer(page: Page[MenuAction], row: Rect, words: str) -> None:
    page.box(row.grown(4 * MAX_WIDTH)._replace(y=row.y - 2), page.palette.bar)
    bar, full_screen = (
        row.moved(0, 4).band(36),
        Button(AppAction.FULL_SCREEN, "Full screen", (), QUIET),
    )
    room = page.button_bar([*page.switches(), full_screen, SCREENSHOT], bar) - bar.x - 12
    if isinstance(game := page.pointer.hover or page.pointer.focus, Listing):
        page.text(f"{game.title}: {game.tagline}", bar.x, bar.cy, 20, WHITE, width=room)
    else:
        page.text(words, bar.x, bar.cy, 15, page.palette.soft, width=room)


def _headline(page: Page[MenuAction], listing: Listing, card: Rect) -> None:
    page.panel(card)
    for number, (x, side, tilt) in zip(
        listing.menu_dice, ((20, 76, 7), (104, 56, -9)), strict=False
    ):
        die = Rect(card.x + x, card.cy - side / 2 + (76 - side) / 2, side, side)
        page.shapes.append(Face(die, number, tilt=tilt))
    page.text(listing.title, card.x + 182, card.cy - 28, 36, INK, bold=True)
    for line, y in ((listing.blurb, 10), (listing.tagline, 35)):
        page.text(line, card.x + 182, card.cy + y, 19, PENCIL, width=card.w - 350)
    page.default = listing
    play = Button(listing, "Play", ("p",), MAIN)
    page.button(play, Rect(card.right - 160, card.cy - 32, 140, 60), 26)


def _assignment(page: Page[MenuAction], code: str, card: Rect) -> None:
    page.panel(card, page.palette.panel)
    page.text("Have an assignment code?", card.x + 20, card.cy - 30, 19, bold=True)
    field, go = Rect(card.x + 20, card.cy - 8, card.w - 40, 46).cut_right(58, gap=8)
    page.field(MenuCommand.CODE, field, code, "Assignment code", Keys.CODE, lazy=True)
    page.button(Button(MenuCommand.GO, "Go"), go, 21)
    if page.pointer.focus is MenuCommand.CODE:
        page.default = MenuCommand.GO


def _link_tile(page: Page[MenuAction], link: MenuLink, rect: Rect) -> None:
    assert link.picture
    colours = Colours(page.palette.panel, page.palette.lit, WHITE)
    rect, _ = page.button_shape(Button(link, "", link.keys, QUIET), rect, 14, colours)
    picture, words = rect.grown(-12).cut_bottom(30)
    page.figure(picture.centred(120).band(56), link.picture)
    page.text(link.label, words.cx, words.cy, 20, WHITE, True, CENTRE, words.w)


def _tile(page: Page[MenuAction], listing: Listing, rect: Rect) -> None:
    palette = palette_for(listing)
    colours = Colours(palette.felt, palette.lit, WHITE)
    rect, _ = page.button_shape(Button(listing, "", style=QUIET), rect, 14, colours)
    picture, words = rect.grown(-7).cut_bottom(28)
    draw_emblem(page, listing, picture.square(min(picture.h - 2, rect.w * 0.6)))
    page.text(listing.title, words.cx, words.cy, 21, WHITE, True, CENTRE, words.w)
