"""Hand-outs: a tile for each game, and what the chosen game's students get."""

import math
from collections.abc import Sequence
from enum import Enum, auto

from ...model.catalogue import Listing
from ...presenters.exercise import exercise_for
from ...view.layout import GAP, above_buttons
from ...view.screens.canvas import CENTRE
from ...view.screens.emblem import draw_emblem, palette_for
from ...view.screens.menu import PALETTE
from ...view.screens.page import MAIN, QUIET, SCREENSHOT, Button, Colours, Page
from ...view.shapes import Rect
from ...view.theme import GOLD, INK, PENCIL, WHITE
from ..handouts import BRIEF, STARTER
from ..scenarios import TWENTY_ONE

ACROSS, TILE_GAP = 4, 12


class HandoutsCommand(Enum):
    WRITE = auto()
    WRITE_ALL = auto()
    SAMPLE_RUNS = auto()
    BACK = auto()


HandoutsAction = HandoutsCommand | Listing


def draw_handouts(page: Page[HandoutsAction], games: Sequence[Listing], chosen: Listing) -> None:
    write_all = Button(HandoutsCommand.WRITE_ALL, f"Save all {len(games)}…", ("a",), QUIET)
    back = Button(HandoutsCommand.BACK, "Back", ("Escape",), QUIET)
    footer = "A hand-out has no answers, and never replaces a file that you have changed."
    page.frame("Hand-outs", "Pick a game.", [write_all, SCREENSHOT, back], footer, PALETTE)
    grid, side = page.body.cut_right(440, GAP)
    rows = grid.rows(math.ceil(len(games) / ACROSS), TILE_GAP)
    tiles = [tile for row in rows for tile in row.columns(ACROSS, TILE_GAP)]
    for listing, tile in zip(games, tiles, strict=False):
        _tile(page, listing, tile, listing == chosen)
    card, row = above_buttons(side)
    _contents(page, chosen, card)
    buttons = [Button(HandoutsCommand.WRITE, "Save and read it…", ("w",), MAIN)]
    if chosen == TWENTY_ONE:
        buttons.append(Button(HandoutsCommand.SAMPLE_RUNS, "Sample runs", ("s",)))
    page.button_row(buttons, row, 21)
    page.default = HandoutsCommand.WRITE


def _tile(page: Page[HandoutsAction], listing: Listing, rect: Rect, is_chosen: bool) -> None:
    palette = palette_for(listing)
    button = Button(listing, "", style=QUIET, repeats=True)
    rect, _ = page.button_shape(button, rect, 14, Colours(palette.felt, palette.lit, WHITE))
    picture, words = rect.grown(-7).cut_bottom(28, gap=2)
    draw_emblem(page, listing, picture.square(min(picture.h - 2, rect.w * 0.6)))
    if is_chosen:
        page.box(words, GOLD, 9)
    ink = INK if is_chosen else WHITE
    page.text(listing.title, words.cx, words.cy, 18, ink, True, CENTRE, words.w - 6)


def _contents(page: Page[HandoutsAction], listing: Listing, card: Rect) -> None:
    page.panel(card)
    area = card.grown(-22)
    page.text(listing.title, area.x, area.y + 14, 28, INK, bold=True)
    y = area.y + 48
    for heading, words in _parts(listing):
        page.text(heading, area.x, y + 12, 19, INK, bold=True, width=area.w)
        y += 26
        for paragraph in words:
            y = page.paragraph(paragraph, Rect(area.x, y, area.w, area.bottom - y), 18, PENCIL)
        y += 14


def _parts(listing: Listing) -> list[tuple[str, list[str]]]:
    brief = "To print: the rules, the task, a sample run and a table of test cases."
    starter = "It runs as it is, with the functions left empty."
    parts = [(BRIEF, [brief]), (STARTER, [starter])]
    if exercise := exercise_for(listing):
        headings = [function.heading for function in exercise.functions]
        return [*parts, ("What is checked", headings)]
    return [
        *parts,
        ("0.gif to 6.gif, and graphics.py", ["For Phase II, the game in a window."]),
        ("What is checked", ["The design, Phase I and Phase II."]),
    ]
