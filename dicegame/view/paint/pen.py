"""The pen that the drawings in `view/art` are made with."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from .lettering import lettering

Point = tuple[float, float]


def rgb(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:]))


class Pen:
    """Draws on an area 100 units wide and `height` units tall. A colour of None erases."""

    def __init__(self, width: int, height: int) -> None:
        self.height = 100 * height / width
        # Drawn this many times too large and then reduced, for smooth edges.
        self._factor = 4 if width * height < 60_000 else 3
        self._zoom = width * self._factor / 100
        self._image = Image.new("RGBa", (width * self._factor, height * self._factor))
        self._draw = ImageDraw.Draw(self._image)

    def picture(self) -> Image.Image:
        return self._image.reduce(self._factor).convert("RGBA")

    def _at(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._zoom, y * self._zoom) for x, y in points]

    def oval(self, x: float, y: float, across: float, down: float, colour: str | None) -> None:
        """Draws an oval from its centre and its two radii."""
        self._draw.ellipse(
            self._at([(x - across, y - down), (x + across, y + down)]), _fill(colour)
        )

    def disc(self, x: float, y: float, radius: float, colour: str | None) -> None:
        self.oval(x, y, radius, radius, colour)

    def box(
        self, x: float, y: float, width: float, height: float, colour: str | None, radius: float = 0
    ) -> None:
        left, top, right, bottom = (round(n * self._zoom) for n in (x, y, x + width, y + height))
        corner = int(min(radius * self._zoom, (right - left) / 2 - 1, (bottom - top) / 2 - 1))
        self._draw.rounded_rectangle((left, top, right, bottom), max(0, corner), _fill(colour))

    def shape(self, points: Sequence[Point], colour: str | None) -> None:
        self._draw.polygon(self._at(points), _fill(colour))

    def line(self, points: Sequence[Point], colour: str | None, width: float) -> None:
        """Draws a line with round ends and joints."""
        self._draw.line(self._at(points), _fill(colour), max(1, round(width * self._zoom)))
        for x, y in points:
            self.disc(x, y, max(0, width - 1.5 / self._zoom) / 2, colour)

    def text(self, text: str, x: float, y: float, size: float, colour: str) -> None:
        """Draws bold text, centred on the point."""
        mask, _, _ = lettering(text, size * self._zoom / self._factor, True)
        mask = mask.resize((mask.width * self._factor, mask.height * self._factor))
        left, top = x * self._zoom - mask.width / 2, y * self._zoom - mask.height / 2
        self._image.paste(_fill(colour), (round(left), round(top)), mask)


def _fill(colour: str | None) -> tuple[int, ...]:
    return (*rgb(colour), 255) if colour else (0, 0, 0, 0)
