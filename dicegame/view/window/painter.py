"""Keeps the window's canvas in step with a screen, redrawing only what has changed.

Tk blends a transparent picture again whenever anything near it changes, which takes a whole frame.
So Tk is given each sprite as an opaque patch that includes whatever lies beneath.
"""

import tkinter as tk
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ..paint.faces import Faces
from ..paint.patches import Area, Patch, PatchMaker, overlapping, patch_over
from ..paint.pieces import Fill, Piece, Sprite, Viewport, pieces
from ..shapes import Shape
from .zelle import Board, Drawn

PHOTO_CACHE_SIZE = 64  # recent images, kept for reuse after they leave the screen


class Photo(tk.PhotoImage):
    """A hidden canvas keeps Tk's cached image alive."""

    def __init__(self, hidden: tk.Canvas, ppm: bytes) -> None:
        super().__init__(master=hidden)
        self.tk.call(self, "put", ppm, "-format", "ppm")  # `data=` would keep a second copy
        self._hidden, self._item = (hidden, hidden.create_image(0, 0, image=self))

    def __del__(self) -> None:
        with suppress(tk.TclError):  # the window has been closed
            self._hidden.delete(self._item)
        super().__del__()


class Shown(NamedTuple):
    item: Drawn
    area: Area
    patch: Patch | None  # None for a flat rectangle


class Painter:
    def __init__(self, board: Board, faces: Faces) -> None:
        self._board, self._maker = board, PatchMaker(faces)
        self._shown: dict[Piece, Shown] = {}  # from the top down
        self._hidden = tk.Canvas(board.top)
        self._photo = lru_cache(maxsize=PHOTO_CACHE_SIZE)(self._to_photo)

    def show(self, shapes: list[Shape], view: Viewport) -> None:
        before = self._shown
        wanted = _pieces_top_down(shapes, view)
        layers = [(*(before[p].area if p in before else self._maker.area(p)), p) for p in wanted]
        in_order = _still_in_order(before, wanted)
        removed = [(*shown.area, piece) for piece, shown in before.items() if piece not in wanted]
        changed = [*removed, *(layer for layer in layers if layer[-1] not in in_order)]
        is_new_screen = len(removed) > 0.7 * len(before)

        self._shown, above = {}, None
        for number, (left, top, right, bottom, piece) in enumerate(layers):
            area, shown = (left, top, right, bottom), before.pop(piece, None)
            patch = shown.patch if shown else None
            if isinstance(piece, Sprite) and (is_new_screen or overlapping(area, changed)):
                patch = patch_over(area, layers[number:])
            if shown is None or piece not in in_order or patch != shown.patch:
                if shown:
                    before[piece] = shown
                shown = Shown(self._draw(piece, area, patch), area, patch)
                if above is not None:
                    self._board.canvas.tag_lower(shown.item.id, above.id)
            self._shown[piece], above = shown, shown.item
        for shown in before.values():
            shown.item.undraw()

    def _draw(self, piece: Piece, area: Area, patch: Patch | None) -> Drawn:
        if patch is None:
            assert isinstance(piece, Fill)
            return self._board.rectangle(piece)
        photo = self._to_photo(patch) if patch.has_photo else self._photo(patch)
        return self._board.image(photo, *area[:2], (patch.width, patch.height))

    def _to_photo(self, patch: Patch) -> Photo:
        return Photo(self._hidden, self._maker.ppm(patch))


def _pieces_top_down(shapes: list[Shape], view: Viewport) -> dict[Piece, None]:
    return dict.fromkeys(p for shape in reversed(shapes) for p in pieces(shape, view)[::-1])


def _still_in_order(before: Iterable[Piece], wanted: Iterable[Piece]) -> set[Piece]:
    """Returns the pieces that are already on the canvas in the right stacking order."""
    depths, deepest, kept = {piece: n for n, piece in enumerate(before)}, -1, set()
    for piece in wanted:
        if (depth := depths.get(piece, -1)) > deepest:
            deepest = depth
            kept.add(piece)
    return kept
