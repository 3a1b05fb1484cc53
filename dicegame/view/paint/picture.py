"""A screen painted as a picture. It needs no display."""

from PIL import Image

from ..layout import HEIGHT, WIDTH
from ..shapes import Screen
from ..theme import BAR
from .faces import Faces
from .pieces import Art, Fill, Sprite, Viewport, pieces

SCREENSHOT = Viewport(WIDTH * 3 // 2, HEIGHT * 3 // 2)


def paint(screen: Screen, faces: Faces, view: Viewport = SCREENSHOT) -> Image.Image:
    picture = Image.new("RGB", view, BAR)
    sprites: dict[Art, Sprite] = {}
    for shape in screen.shapes:
        for piece in pieces(shape, view):
            if isinstance(piece, Fill):
                x, y, width, height, colour = piece
                picture.paste(colour, (x, y, x + width, y + height))
                continue
            if piece.art not in sprites:
                sprites[piece.art] = piece.art.draw(faces)
            sprite, dx, dy = sprites[piece.art]
            picture.paste(sprite, (piece.x + dx, piece.y + dy), sprite)
    return picture
