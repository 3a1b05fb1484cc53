"""Text at the size that Tk gives it. Open Sans, a little narrowed, stands in for every font."""

import math
from functools import lru_cache
from typing import Any, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from ..model.words import printable
from ..view.paint.fonts import OURS
from ..view.paint.lettering import ems, lettering

PIXELS_PER_POINT = 96 / 72
LINE_HEIGHT, ASCENT = 1.15, 0.91  # in ems, as Arial has them
DIGIT_WIDTH = 0.556
# How wide each family is beside Helvetica. Courier's letters all have one width.
WIDTHS = {"times roman": 0.9, "times": 0.9, "times new roman": 0.9}
COURIER_WIDTH = 0.6
SLANT = 0.2
MAX_SIZE, MAX_LETTERS, MAX_LINE_PIXELS = 200, 300, 6000


class Font(NamedTuple):
    family: str = "helvetica"
    size: int = 16  # in pixels
    bold: bool = False
    italic: bool = False

    @property
    def line_height(self) -> int:
        return round(self.size * LINE_HEIGHT)

    @property
    def digit_width(self) -> int:
        """The unit of an Entry's width."""
        return round(self.size * (COURIER_WIDTH if self.is_courier else DIGIT_WIDTH))

    @property
    def is_courier(self) -> bool:
        return self.family.startswith("courier")


class Line(NamedTuple):
    """A painted line of text. Its mask starts one em to the left of the line, and one em above."""

    mask: Image.Image
    width: float


def read_font(option: Any) -> Font:
    """Reads Tk's `(family, size, style)`. A negative size is in pixels."""
    try:
        family, size, *styles = option
        pixels = -float(size) if float(size) < 0 else float(size) * PIXELS_PER_POINT
        style = " ".join(map(str, styles))
        size = min(round(pixels) or Font().size, MAX_SIZE)
        return Font(str(family).lower(), size, "bold" in style, "italic" in style)
    except (TypeError, ValueError, OverflowError):
        return Font()


@lru_cache(maxsize=12)
def _face(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    """Not the window's own face, whose weight another thread may be changing."""
    face = ImageFont.truetype(OURS.file, size, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_axes([700, 94] if bold else [440, 97])
    return face


@lru_cache(maxsize=128)
def painted_line(text: str, font: Font) -> Line:
    size = font.size
    text = printable(text[:MAX_LETTERS].expandtabs())[: 2 * MAX_LINE_PIXELS // size]
    face, baseline = _face(size, font.bold), size + round(size * ASCENT)
    natural = face.getlength(text) if text.isascii() else ems(text, font.bold) * size
    if is_spaced := font.is_courier and text.isascii():
        natural = len(text) * font.digit_width
    mask = Image.new("L", (math.ceil(natural) + 2 * size, 3 * size))
    if is_spaced:
        for place, letter in enumerate(text):
            middle = size + (place + 0.5) * font.digit_width
            ImageDraw.Draw(mask).text((middle, baseline), letter, 255, face, anchor="ms")
    elif text.isascii():
        ImageDraw.Draw(mask).text((size, baseline), text, 255, face, anchor="ls")
    else:
        ink, dx, dy = lettering(text, size, font.bold)
        mask.paste(ink, (size + dx, baseline + dy))
    width = natural * WIDTHS.get(font.family, 1)
    if natural and (width != natural or font.italic):
        squeeze, slant = natural / width, SLANT * font.italic
        slope = (squeeze, slant, size - size * squeeze - slant * baseline, 0, 1, 0)
        new_size = (math.ceil(width) + 2 * size, mask.height)
        mask = mask.transform(new_size, Image.Transform.AFFINE, slope, Image.Resampling.BICUBIC)
    return Line(mask, width)
