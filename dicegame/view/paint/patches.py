"""A patch is a sprite painted over all that lies beneath it, so that no pixel is see-through."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from .faces import Faces
from .picture import paint_pieces
from .pieces import Fill, Piece, Sprite
from .sprites import draw

KEPT_SPRITES = 400  # about as many as the fullest screen has

Area = tuple[int, int, int, int]  # left, top, right and bottom
Layer = tuple[int, int, int, int, Piece]  # a piece, after its area


class Patch(NamedTuple):
    """Its pieces are placed from its own corner, so patches that look alike are equal."""

    width: int
    height: int
    pieces: tuple[Piece, ...]


def overlapping(area: Area, layers: Sequence[Layer]) -> list[Layer]:
    left, top, right, bottom = area
    return [a for a in layers if a[1] < bottom and top < a[3] and a[0] < right and left < a[2]]


def patch_over(area: Area, layers: Sequence[Layer]) -> Patch:
    """What is seen in the area, of these layers from the top down."""
    left, top, right, bottom = area
    size = right - left, bottom - top
    seen: list[Piece] = []
    for x, y, x_end, y_end, piece in overlapping(area, layers):
        if isinstance(piece, Sprite):
            seen.append(Sprite(piece.x - left, piece.y - top, piece.art))
            continue
        x, y = max(x, left), max(y, top)
        width, height = min(x_end, right) - x, min(y_end, bottom) - y
        seen.append(Fill(x - left, y - top, width, height, piece.colour))
        if (width, height) == size:
            break
    return Patch(*size, tuple(reversed(seen)))


class PatchMaker:
    def __init__(self, faces: Faces) -> None:
        self._sprite = lru_cache(maxsize=KEPT_SPRITES)(partial(draw, faces=faces))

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
