"""Keeps the window's canvas in step with a screen, redrawing only what has changed."""

import io
import math
import tkinter as tk
from collections import Counter
from typing import NamedTuple

from PIL import Image, ImageTk

from ..paint.faces import Faces
from ..paint.pieces import Art, Fill, Piece, Stamp, Viewport, pieces
from ..shapes import Shape
from .zelle import Board, Drawn

SPARE_PHOTOS = 160  # kept after they leave the screen, for those that soon come back
LARGEST_SPARE = 0.025  # of the window; a large die costs more to keep than to paint again

AnyPhoto = tk.PhotoImage | ImageTk.PhotoImage


class Photo(NamedTuple):
    image: AnyPhoto
    dx: int
    dy: int
    size: tuple[int, int]


class Painter:
    def __init__(self, board: Board, faces: Faces) -> None:
        self._board, self._faces = board, faces
        self._drawn: dict[Piece, Drawn] = {}  # from the top down
        self._photos: dict[Art, Photo] = {}
        self._uses: Counter[Art] = Counter()
        self._spare: dict[Art, None] = {}  # the photos in use nowhere, the stalest first

    def show(self, shapes: list[Shape], view: Viewport) -> None:
        wanted = dict.fromkeys(p for shape in reversed(shapes) for p in pieces(shape, view)[::-1])
        depth = {piece: number for number, piece in enumerate(self._drawn)}
        drawn: dict[Piece, Drawn] = {}
        above, deepest = None, -1
        for piece in wanted:
            item = drawn[piece] = self._drawn.pop(piece) if piece in depth else self._draw(piece)
            if depth.get(piece, -1) > deepest:
                deepest = depth[piece]
            elif above is not None:
                self._board.canvas.tag_lower(item.id, above.id)
            above = item
        for piece, item in self._drawn.items():
            item.undraw()
            if isinstance(piece, Stamp):
                self._release(piece.art, view)
        # When most of it has changed, this is another screen or size, and the old will not be back.
        self._drop_spares(keep=0 if len(self._drawn) > 0.7 * len(depth) else SPARE_PHOTOS)
        self._drawn = drawn

    def _draw(self, piece: Piece) -> Drawn:
        if isinstance(piece, Fill):
            return self._board.rectangle(piece)
        if piece.art not in self._photos:
            self._photos[piece.art] = self._to_photo(piece.art)
        self._uses[piece.art] += 1
        self._spare.pop(piece.art, None)
        image, dx, dy, size = self._photos[piece.art]
        return self._board.image(image, piece.x + dx, piece.y + dy, size)

    def _to_photo(self, art: Art) -> Photo:
        picture, dx, dy = art.draw(self._faces)
        # Tk is very slow to work out which pixels are wholly clear, so none is left so.
        veiled = Image.alpha_composite(Image.new("RGBA", picture.size, (128, 128, 128, 1)), picture)
        return Photo(to_photo(veiled, self._board.canvas), dx, dy, picture.size)

    def _release(self, art: Art, view: Viewport) -> None:
        self._uses[art] -= 1
        if not self._uses[art]:
            self._spare[art] = None
            if math.prod(self._photos[art].size) > LARGEST_SPARE * math.prod(view):
                self._drop(art)

    def _drop_spares(self, keep: int) -> None:
        while len(self._spare) > keep:
            self._drop(next(iter(self._spare)))

    def _drop(self, art: Art) -> None:
        del self._spare[art], self._photos[art], self._uses[art]


def to_photo(picture: Image.Image, canvas: tk.Canvas) -> AnyPhoto:
    try:
        return ImageTk.PhotoImage(picture, master=canvas)
    except (ImportError, TypeError, tk.TclError):  # Pillow cannot link to every build of Tk
        png = io.BytesIO()
        picture.save(png, "PNG", compress_level=1)
        return tk.PhotoImage(master=canvas, data=png.getvalue())
