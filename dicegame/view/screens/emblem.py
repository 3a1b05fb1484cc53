"""A game's colours and emblem, on any screen."""

from ...model.catalogue import Listing
from ..shapes import Face, Rect
from ..theme import FELT, Palette, palette_of
from .page import AnyPage


def palette_for(listing: Listing) -> Palette:
    return palette_of(listing.colour or FELT)


def draw_emblem(page: AnyPage, listing: Listing, square: Rect) -> None:
    if drawing := listing.part("emblem"):
        page.figure(square, drawing.EMBLEM)
        return
    side, count = square.w * 0.6, len(listing.menu_dice)
    for place, number in enumerate(listing.menu_dice):
        shift, lean = (place - (count - 1) / 2) * side * 1.22, (-1) ** place
        page.shapes.append(
            Face(square.square(side).moved(shift, lean * side / 12), number, tilt=lean * 8)
        )
