"""Paints a screen, or part of a screen, as a picture. No display is needed."""

from collections.abc import Callable, Iterable
from functools import cache, partial

from PIL import Image

from ..layout import HEIGHT, WIDTH
from ..shapes import Screen
from ..theme import BAR
from .faces import Faces
from .pen import rgb
from .pieces import Art, Fill, Piece, Viewport, pieces
from .sprites import Drawn, draw

SCREENSHOT = Viewport(WIDTH * 3 // 2, HEIGHT * 3 // 2)


def paint(screen: Screen, faces: Faces, view: Viewport = SCREENSHOT) -> Image.Image:
    layers = (piece for shape in screen.shapes for piece in pieces(shape, view))
    return paint_pieces(layers, view, cache(partial(draw, faces=faces)))


def paint_pieces(
    layers: Iterable[Piece], size: tuple[int, int], drawn: Callable[[Art], Drawn]
) -> Image.Image:
    picture = Image.new("RGB", size, rgb(BAR))
    for piece in layers:
        if isinstance(piece, Fill):
            x, y, width, height, colour = piece
            picture.paste(rgb(colour), (x, y, x + width, y + height))
        else:
            sprite, dx, dy = drawn(piece.art)
            picture.paste(sprite, (piece.x + dx, piece.y + dy), sprite)
    return picture
