"""Keeps the window's canvas in step with a screen, redrawing only what has changed."""

import io
import tkinter as tk
from collections import OrderedDict
from typing import NamedTuple

from ..paint.faces import Faces
from ..paint.pieces import Art, Fill, Piece, Stamp, Viewport, pieces
from ..shapes import Shape
from .zelle import Board, Drawn

SPARE_PHOTOS = 96  # kept after they leave the screen, for those that soon come back
# Tk takes seconds to work out which pixels are wholly clear, and none if there are none.
NEVER_QUITE_CLEAR = [1, *range(1, 256)]


class Photo(NamedTuple):
    image: tk.PhotoImage
    dx: int
    dy: int
    size: tuple[int, int]


class Painter:
    def __init__(self, board: Board, faces: Faces) -> None:
        self._board, self._faces = board, faces
        self._drawn: dict[Piece, Drawn] = {}  # from the top down
        self._photos: OrderedDict[Art, Photo] = OrderedDict()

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
        for item in self._drawn.values():
            item.undraw()
        self._drawn = drawn
        self._forget_photos()

    def _draw(self, piece: Piece) -> Drawn:
        if isinstance(piece, Fill):
            return self._board.rectangle(piece)
        if piece.art not in self._photos:
            self._photos[piece.art] = self._develop(piece.art)
        image, dx, dy, size = self._photos[piece.art]
        return self._board.image(image, piece.x + dx, piece.y + dy, size)

    def _develop(self, art: Art) -> Photo:
        picture, dx, dy = art.draw(self._faces)
        picture.putalpha(picture.getchannel("A").point(NEVER_QUITE_CLEAR))
        png = io.BytesIO()
        picture.save(png, "PNG", compress_level=0)
        image = tk.PhotoImage(master=self._board.canvas)
        image.tk.call(image, "put", png.getvalue(), "-format", "png")
        return Photo(image, dx, dy, picture.size)

    def _forget_photos(self) -> None:
        in_use = {piece.art for piece in self._drawn if isinstance(piece, Stamp)}
        for art in in_use:
            self._photos.move_to_end(art)
        while len(self._photos) > len(in_use) + SPARE_PHOTOS:
            self._photos.popitem(last=False)
