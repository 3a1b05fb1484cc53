"""A game's colours and emblem, on any screen."""

from ...model.catalogue import Listing
from ..art.emblems import look_of
from ..shapes import Face, Rect
from ..theme import Palette, palette_of
from .page import AnyPage


def palette_for(listing: Listing) -> Palette:
    return palette_of(look_of(listing.key).colour)


def draw_emblem(page: AnyPage, listing: Listing, square: Rect) -> None:
    if drawing := look_of(listing.key).emblem:
        page.figure(square, drawing)
        return
    side, count = square.w * 0.6, len(listing.emblem)
    for place, number in enumerate(listing.emblem):
        shift, lean = (place - (count - 1) / 2) * side * 1.22, (-1) ** place
        page.shapes.append(
            Face(square.square(side).moved(shift, lean * side / 12), number, tilt=lean * 8)
        )
