"""Lays out a class's names as tiles, as large as they will go."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ...view.fitting import shortened, text_width
from ...view.shapes import Rect
from ..names import alphabetical, short_names, spoken_names

MAX_TILE_WIDTH, MAX_TILE_HEIGHT = 340, 130
USUAL_NAME_EMS = 5.2  # seven bold letters, and the tile's padding
SMALLEST_NAME = 17  # a name that would have to be smaller is cut


class Grid(NamedTuple):
    tiles: dict[int, Rect]  # by student, from A to Z
    labels: list[str]
    size: int  # of the names
    padding: float


@lru_cache(maxsize=4)
def name_grid(names: Sequence[str], area: Rect, name_share: float) -> Grid:
    """`name_share` is the size of a name, as a share of its tile's height."""
    gap = 8 if len(names) <= 36 else 5

    def tile_in(columns: int) -> Rect:
        tile = area.columns(columns, gap)[0].rows(math.ceil(len(names) / columns), gap)[0]
        return tile._replace(w=min(tile.w, MAX_TILE_WIDTH), h=min(tile.h, MAX_TILE_HEIGHT))

    def size_in(columns: int) -> float:
        return min(tile_in(columns).h * name_share, tile_in(columns).w / USUAL_NAME_EMS)

    columns = max(range(1, 11), key=size_in)
    first, size = tile_in(columns), int(size_in(columns))
    rows = math.ceil(len(names) / columns)
    used = area.centred(columns * (first.w + gap) - gap).band(rows * (first.h + gap) - gap)
    first = first._replace(x=used.x, y=used.y)
    padding = size * 0.4
    room, whole = first.w - 2 * padding, spoken_names(names)
    fit_whole = all(text_width(name, size * 0.85, True) <= room for name in whole)
    labels = whole if fit_whole else short_names(names)
    tiles = {
        student: first.moved(n % columns * (first.w + gap), n // columns * (first.h + gap))
        for n, student in enumerate(alphabetical(labels))
    }
    return Grid(tiles, [cut_name(label, room, SMALLEST_NAME) for label in labels], size, padding)


def cut_name(label: str, width: float, size: float) -> str:
    """Cuts the first name, and keeps the letters after it that tell namesakes apart."""
    _, space, last = label.rpartition(" ")
    return shortened(label, width, size, True, tail=min(len(space + last), 7) if space else 0)
