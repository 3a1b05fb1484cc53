"""Shapes as whole pixels: flat rectangles, and small pictures (sprites) for everything else."""

import math
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from ..layout import HEIGHT, WIDTH, Sheet, sheet_for
from ..shapes import Box, Code, Face, Label, Path, Rect, Shape
from .faces import Faces
from .lettering import CAPITALS, lettering

FINE = 4  # curves are drawn this many times too large, then reduced
LARGEST_ROUND_SPRITE = 9000  # pixels; a larger box is rectangles and four corners


class Viewport(NamedTuple):
    """So many pixels, with a sheet of their shape scaled and centred in them."""

    width: int
    height: int

    @property
    def sheet(self) -> Sheet:
        return sheet_for(self.width, self.height)

    @property
    def scale(self) -> float:
        return min(self.width / WIDTH, self.height / HEIGHT)

    def to_pixels(self, x: float, y: float) -> tuple[int, int]:
        scale, sheet = self.scale, self.sheet
        return (
            math.floor((x - sheet.width / 2) * scale + self.width / 2 + 0.5),
            math.floor((y - sheet.height / 2) * scale + self.height / 2 + 0.5),
        )

    def to_sheet(self, x: float, y: float) -> tuple[float, float]:
        scale, sheet = self.scale, self.sheet
        return (x - self.width / 2) / scale + sheet.width / 2, (
            y - self.height / 2
        ) / scale + sheet.height / 2

    def area(self, rect: Rect) -> tuple[int, int, int, int]:
        """Left, top, width and height. Equal rectangles get equal sizes wherever they stand."""
        size = (max(1, round(side * self.scale)) for side in (rect.w, rect.h))
        return *self.to_pixels(rect.x, rect.y), next(size), next(size)


class Sprite(NamedTuple):
    picture: Image.Image
    dx: int = 0
    dy: int = 0


def _tinted(mask: Image.Image, colour: str) -> Image.Image:
    picture = Image.new("RGBA", mask.size, tuple(bytes.fromhex(colour[1:])))
    picture.putalpha(mask)
    return picture


@lru_cache(maxsize=32)
def _corners(radius: int) -> list[Image.Image]:
    """A disc's quarters, in reading order."""
    disc = Image.new("L", (2 * radius * FINE,) * 2)
    ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
    disc = disc.reduce(FINE)
    return [disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)]


def _corner_places(width: int, height: int, radius: int) -> list[tuple[int, int]]:
    return [(x, y) for y in (0, height - radius) for x in (0, width - radius)]


class CornerArt(NamedTuple):
    colour: str
    radius: int
    quarter: int

    def draw(self, faces: Faces) -> Sprite:
        return Sprite(_tinted(_corners(self.radius)[self.quarter], self.colour))


class RoundArt(NamedTuple):
    colour: str
    radius: int
    width: int
    height: int

    def draw(self, faces: Faces) -> Sprite:
        mask = Image.new("L", (self.width, self.height), 255)
        places = _corner_places(self.width, self.height, self.radius)
        for corner, place in zip(_corners(self.radius), places, strict=True):
            mask.paste(corner, place)
        return Sprite(_tinted(mask, self.colour))


class TextArt(NamedTuple):
    text: str
    colour: str
    size: float
    bold: bool

    def draw(self, faces: Faces) -> Sprite:
        mask, dx, dy = lettering(self.text, self.size, self.bold)
        return Sprite(_tinted(mask, self.colour), dx, dy)


class FaceArt(NamedTuple):
    number: int
    size: int
    faded: bool
    tilt: int

    def draw(self, faces: Faces) -> Sprite:
        picture = faces.picture(self.number, self.size)
        if self.faded:
            picture.putalpha(picture.getchannel("A").point(lambda alpha: alpha // 2))
        if self.tilt:
            padded = picture.crop((-2, -2, self.size + 2, self.size + 2))
            picture = padded.rotate(self.tilt, Image.Resampling.BILINEAR, expand=True)
        return Sprite(picture, (self.size - picture.width) // 2, (self.size - picture.height) // 2)


class PathArt(NamedTuple):
    points: tuple[tuple[float, float], ...]  # from the top left of the area that they span
    colour: str
    width: float
    oval: bool

    def draw(self, faces: Faces) -> Sprite:
        edge = math.ceil(self.width)
        width, height = (math.ceil(max(axis)) + 2 * edge for axis in zip(*self.points, strict=True))
        fine = FINE if width * height < 100_000 else 2
        mask = Image.new("L", (width * fine, height * fine))
        points = [((x + edge) * fine, (y + edge) * fine) for x, y in self.points]
        pen, thickness = ImageDraw.Draw(mask), max(1, round(self.width * fine))
        if self.oval:
            pen.ellipse(points, outline=255, width=thickness)
        else:
            pen.line(points, 255, thickness)
            for point in points:
                pen.circle(point, (thickness - 1) / 2, 255)
        return Sprite(_tinted(mask.reduce(fine), self.colour), -edge, -edge)


class CodeArt(NamedTuple):
    across: int
    cells: bytes
    size: int

    def draw(self, faces: Faces) -> Sprite:
        modules = Image.frombytes("L", (self.across, self.across), self.cells)
        large = modules.resize((self.size * FINE,) * 2, Image.Resampling.NEAREST)
        return Sprite(large.reduce(FINE).convert("RGBA"))


Art = CodeArt | CornerArt | RoundArt | TextArt | FaceArt | PathArt


class Fill(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    colour: str


class Stamp(NamedTuple):
    x: int
    y: int
    art: Art


Piece = Fill | Stamp


@lru_cache(maxsize=1024)
def pieces(shape: Shape, view: Viewport) -> tuple[Piece, ...]:
    if isinstance(shape, Label):
        baseline = view.to_pixels(shape.x, shape.y + shape.size * CAPITALS / 2)
        art = TextArt(shape.text, shape.colour, shape.size * view.scale, shape.bold)
        return (Stamp(*baseline, art),)
    if isinstance(shape, Face):
        x, y, size, _ = view.area(shape.rect)
        return (Stamp(x, y, FaceArt(shape.number, size, shape.faded, shape.tilt)),)
    if isinstance(shape, Code):
        x, y, size, _ = view.area(shape.rect)
        return (Stamp(x, y, CodeArt(shape.across, shape.cells, size)),)
    if isinstance(shape, Path):
        left, top = map(min, zip(*shape.points, strict=True))
        points = tuple(((x - left) * view.scale, (y - top) * view.scale) for x, y in shape.points)
        path = PathArt(points, shape.colour, shape.width * view.scale, shape.oval)
        return (Stamp(*view.to_pixels(left, top), path),)
    return _box_pieces(shape, view)


def _box_pieces(box: Box, view: Viewport) -> tuple[Piece, ...]:
    x, y, width, height = view.area(box.rect)
    inset = round(box.inset * view.scale)
    if box.inset and not inset:  # however small the window, a border keeps one pixel
        inset = 1 if box.inset > 0 else -1
    x, y, width, height = (
        x + inset,
        y + inset,
        max(1, width - 2 * inset),
        max(1, height - 2 * inset),
    )
    radius = max(0, min(round(box.radius * view.scale) - inset, width // 2, height // 2))
    if not radius:
        return (Fill(x, y, width, height, box.fill),)
    if width * height <= LARGEST_ROUND_SPRITE:
        return (Stamp(x, y, RoundArt(box.fill, radius, width, height)),)
    cross = (
        Fill(x + radius, y, width - 2 * radius, height, box.fill),
        Fill(x, y + radius, width, height - 2 * radius, box.fill),
    )
    corners = (
        Stamp(x + dx, y + dy, CornerArt(box.fill, radius, quarter))
        for quarter, (dx, dy) in enumerate(_corner_places(width, height, radius))
    )
    return (*(fill for fill in cross if fill.width and fill.height), *corners)
