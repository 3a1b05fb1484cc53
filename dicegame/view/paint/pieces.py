"""Converts shapes to pieces in pixels: flat rectangles, and small pictures called sprites."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

from ..layout import HEIGHT, WIDTH, Sheet, sheet_for
from ..shapes import Box, Code, Face, Figure, Label, Path, Photo, Rect, Shape, Strip

CAP_HEIGHT = 0.714  # the height of a capital letter, in ems
MAX_ROUND_SPRITE = 9000  # pixels; a larger box is split into rectangles and four corners


class Viewport(NamedTuple):
    """A size in pixels. The sheet is scaled to fit and centred."""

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
        """Returns left, top, width and height in pixels. Size does not depend on position."""
        size = (max(1, round(side * self.scale)) for side in (rect.w, rect.h))
        return *self.to_pixels(rect.x, rect.y), next(size), next(size)


# Each `Art` class describes one kind of sprite. `sprites.py` draws them.


class CornerArt(NamedTuple):
    colour: str
    radius: int
    quarter: int


class RoundArt(NamedTuple):
    colour: str
    radius: int
    width: int
    height: int


class TextArt(NamedTuple):
    text: str
    colour: str
    size: float
    bold: bool


class FaceArt(NamedTuple):
    number: int
    size: int
    faded: bool
    tilt: int


class StripArt(NamedTuple):
    numbers: tuple[int, ...]
    faded: tuple[int, ...]
    outlined: bool
    width: int
    height: int


class FigureArt(NamedTuple):
    draw: Callable[..., None]
    arguments: tuple[Hashable, ...]
    width: int
    height: int
    tilt: int


class PathArt(NamedTuple):
    points: tuple[tuple[float, float], ...]  # relative to the path's top left corner
    colour: str
    width: float


class CodeArt(NamedTuple):
    across: int
    cells: bytes
    size: int


class PhotoArt(NamedTuple):
    jpeg: bytes
    width: int
    height: int


Art = CodeArt | CornerArt | RoundArt | TextArt | FaceArt | StripArt | FigureArt | PathArt | PhotoArt


class Fill(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    colour: str


class Sprite(NamedTuple):
    x: int
    y: int
    art: Art


Piece = Fill | Sprite


def corner_places(width: int, height: int, radius: int) -> list[tuple[int, int]]:
    return [(x, y) for y in (0, height - radius) for x in (0, width - radius)]


@lru_cache(maxsize=1024)
def pieces(shape: Shape, view: Viewport) -> tuple[Piece, ...]:
    if isinstance(shape, Box):
        return _box_pieces(shape, view)
    if isinstance(shape, Label):
        baseline = view.to_pixels(shape.x, shape.y + shape.size * CAP_HEIGHT / 2)
        art = TextArt(shape.text, shape.colour, shape.size * view.scale, shape.bold)
        return (Sprite(*baseline, art),)
    if isinstance(shape, Path):
        left, top = map(min, zip(*shape.points, strict=True))
        points = tuple(((x - left) * view.scale, (y - top) * view.scale) for x, y in shape.points)
        path = PathArt(points, shape.colour, shape.width * view.scale)
        return (Sprite(*view.to_pixels(left, top), path),)
    x, y, width, height = view.area(shape.rect)
    return (Sprite(x, y, _art(shape, width, height)),)


def _art(shape: Face | Strip | Figure | Code | Photo, width: int, height: int) -> Art:
    match shape:
        case Face():
            return FaceArt(shape.number, width, shape.faded, shape.tilt)
        case Strip():
            return StripArt(shape.numbers, shape.faded, shape.outlined, width, height)
        case Figure():
            return FigureArt(shape.draw, shape.arguments, width, height, shape.tilt)
        case Code():
            return CodeArt(shape.across, shape.cells, width)
        case Photo():
            return PhotoArt(shape.jpeg, width, height)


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
    if width * height <= MAX_ROUND_SPRITE:
        return (Sprite(x, y, RoundArt(box.fill, radius, width, height)),)
    cross = (
        Fill(x + radius, y, width - 2 * radius, height, box.fill),
        Fill(x, y + radius, width, height - 2 * radius, box.fill),
    )
    corners = (
        Sprite(x + dx, y + dy, CornerArt(box.fill, radius, quarter))
        for quarter, (dx, dy) in enumerate(corner_places(width, height, radius))
    )
    return (*(fill for fill in cross if fill.width and fill.height), *corners)
