"""Draws each kind of sprite with Pillow."""

import io
import math
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from ..theme import PENCIL
from .faces import Faces
from .lettering import lettering
from .pen import Pen, rgb
from .pieces import (
    Art,
    CodeArt,
    CornerArt,
    FaceArt,
    FigureArt,
    PathArt,
    PhotoArt,
    RoundArt,
    StripArt,
    TextArt,
    corner_places,
)

SUPERSAMPLE = 4  # curves are drawn this many times too large, then reduced
FADED_ALPHA = [alpha * 2 // 5 for alpha in range(256)]
ROLLING_TILT = 8  # degrees; a die tilted further is rolling, so a faster filter is enough


class Drawn(NamedTuple):
    """A sprite's picture, and its offset from the sprite's position."""

    picture: Image.Image
    dx: int = 0
    dy: int = 0


def draw(art: Art, faces: Faces) -> Drawn:
    match art:
        case TextArt():
            mask, dx, dy = lettering(art.text, art.size, art.bold)
            return Drawn(_tinted(mask, art.colour), dx, dy)
        case CornerArt():
            return Drawn(_tinted(_corners(art.radius)[art.quarter], art.colour))
        case RoundArt():
            return Drawn(_round_box(art))
        case FaceArt():
            return _tilted(_face(faces, art.number, art.size, art.faded), art.tilt)
        case StripArt():
            return Drawn(_strip(art, faces))
        case FigureArt():
            pen = Pen(art.width, art.height)
            art.draw(pen, *art.arguments)
            return _trimmed(_tilted(pen.picture(), art.tilt))
        case PathArt():
            return _path(art)
        case PhotoArt():
            return _photo(art)
        case CodeArt():
            modules = Image.frombytes("L", (art.across, art.across), art.cells)
            large = modules.resize((art.size * SUPERSAMPLE,) * 2, Image.Resampling.NEAREST)
            return Drawn(large.reduce(SUPERSAMPLE).convert("RGBA"))


def _photo(art: PhotoArt) -> Drawn:
    try:
        with Image.open(io.BytesIO(art.jpeg), formats=["JPEG"]) as whole:
            whole.draft(None, (art.width, art.height))
            picture = ImageOps.contain(whole, (art.width, art.height)).convert("RGBA")
    except (OSError, ValueError):  # the file that stored it is damaged
        picture = Image.new("RGBA", (1, 1))
    return Drawn(picture, (art.width - picture.width) // 2, (art.height - picture.height) // 2)


def _tinted(mask: Image.Image, colour: str) -> Image.Image:
    picture = Image.new("RGBA", mask.size, rgb(colour))
    picture.putalpha(mask)
    return picture


@lru_cache(maxsize=32)
def _corners(radius: int) -> list[Image.Image]:
    """Returns a disc's quarters: top left, top right, bottom left and bottom right."""
    disc = Image.new("L", (2 * radius * SUPERSAMPLE,) * 2)
    ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
    disc = disc.reduce(SUPERSAMPLE)
    return [disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)]


def _round_box(art: RoundArt) -> Image.Image:
    mask = Image.new("L", (art.width, art.height), 255)
    places = corner_places(art.width, art.height, art.radius)
    for corner, place in zip(_corners(art.radius), places, strict=True):
        mask.paste(corner, place)
    return _tinted(mask, art.colour)


def _face(faces: Faces, number: int, size: int, faded: bool) -> Image.Image:
    picture = faces.picture(number, size)
    if faded:
        picture = picture.copy()
        picture.putalpha(picture.getchannel("A").point(FADED_ALPHA))
    return picture


def _strip(art: StripArt, faces: Faces) -> Image.Image:
    strip = Image.new("RGBA", (art.width, art.height))
    pitch = (art.width - art.height) / max(1, len(art.numbers) - 1)
    edge = max(1, art.height // 30) if art.outlined else 0
    outline = _round_box(RoundArt(PENCIL, max(1, art.height // 5), art.height, art.height))
    for place, number in enumerate(art.numbers):
        x = round(place * pitch)
        if edge:
            strip.paste(outline, (x, 0))
        face = _face(faces, number, max(1, art.height - 2 * edge), place in art.faded)
        strip.alpha_composite(face, (x + edge, edge))
    return strip


def _tilted(picture: Image.Image, tilt: int) -> Drawn:
    if not tilt:
        return Drawn(picture)
    width, height = picture.size
    smoothing = Image.Resampling.BILINEAR if abs(tilt) > ROLLING_TILT else Image.Resampling.BICUBIC
    turned = picture.crop((-2, -2, width + 2, height + 2)).rotate(tilt, smoothing, expand=True)
    return _trimmed(Drawn(turned, (width - turned.width) // 2, (height - turned.height) // 2))


def _trimmed(drawn: Drawn) -> Drawn:
    bounds = drawn.picture.getbbox() or (0, 0, 1, 1)
    return Drawn(drawn.picture.crop(bounds), drawn.dx + bounds[0], drawn.dy + bounds[1])


def _path(art: PathArt) -> Drawn:
    edge = math.ceil(art.width)
    width, height = (math.ceil(max(axis)) + 2 * edge for axis in zip(*art.points, strict=True))
    supersample = SUPERSAMPLE if width * height < 100_000 else 3
    mask = Image.new("L", (width * supersample, height * supersample))
    points = [((x + edge) * supersample, (y + edge) * supersample) for x, y in art.points]
    pen, thickness = ImageDraw.Draw(mask), max(1, round(art.width * supersample))
    pen.line(points, 255, thickness)
    radius = (thickness - 1) / 2
    for x, y in points:
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), 255)
    return Drawn(_tinted(mask.reduce(supersample), art.colour), -edge, -edge)
