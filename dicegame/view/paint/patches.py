"""A patch is an opaque picture of a sprite together with everything beneath it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from .faces import Faces
from .picture import paint_pieces
from .pieces import Art, Fill, PhotoArt, Piece, Sprite
from .sprites import Drawn, draw

SPRITE_CACHE_SIZE = 400  # about as many as the fullest screen has

Area = tuple[int, int, int, int]  # left, top, right and bottom
Layer = tuple[int, int, int, int, Piece]  # an `Area`, then its piece


class Patch(NamedTuple):
    """Positions are relative to the patch's corner, so patches that look alike are equal."""

    width: int
    height: int
    pieces: tuple[Piece, ...]

    @property
    def has_photo(self) -> bool:
        return any(isinstance(p, Sprite) and isinstance(p.art, PhotoArt) for p in self.pieces)


def overlapping(area: Area, layers: Sequence[Layer]) -> list[Layer]:
    left, top, right, bottom = area
    return [a for a in layers if a[1] < bottom and top < a[3] and a[0] < right and left < a[2]]


def patch_over(area: Area, layers: Sequence[Layer]) -> Patch:
    """Returns the patch for the area. `layers` must be ordered from top to bottom."""
    left, top, right, bottom = area
    size = right - left, bottom - top
    visible: list[Piece] = []
    for x, y, x_end, y_end, piece in overlapping(area, layers):
        if isinstance(piece, Sprite):
            visible.append(Sprite(piece.x - left, piece.y - top, piece.art))
            continue
        x, y = max(x, left), max(y, top)
        width, height = min(x_end, right) - x, min(y_end, bottom) - y
        visible.append(Fill(x - left, y - top, width, height, piece.colour))
        if (width, height) == size:
            break
    return Patch(*size, tuple(reversed(visible)))


class PatchMaker:
    def __init__(self, faces: Faces) -> None:
        self._small = lru_cache(maxsize=SPRITE_CACHE_SIZE)(partial(draw, faces=faces))
        self._large = lru_cache(maxsize=2)(partial(draw, faces=faces))

    def _sprite(self, art: Art) -> Drawn:
        """A user's photo takes megabytes, so only those on the screen are kept."""
        return self._large(art) if isinstance(art, PhotoArt) else self._small(art)

    def area(self, piece: Piece) -> Area:
        if isinstance(piece, Fill):
            return piece.x, piece.y, piece.x + piece.width, piece.y + piece.height
        picture, dx, dy = self._sprite(piece.art)
        left, top = piece.x + dx, piece.y + dy
        return left, top, left + picture.width, top + picture.height

    def ppm(self, patch: Patch) -> bytes:
        """The patch's pixels in PPM, a format that every build of Tk reads quickly."""
        picture = paint_pieces(patch.pieces, patch[:2], self._sprite)
        return b"P6 %d %d 255\n" % picture.size + picture.tobytes()
