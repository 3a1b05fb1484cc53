"""Draws the die faces, to make 0.gif to 6.gif or to replace a missing file."""

from PIL import Image, ImageDraw, ImageFont

from .fonts import OURS

SIZE = 384  # a die fills 250 pixels of a 1080p projector
SUPERSAMPLE = 4  # drawn this many times too large, then reduced, for smooth edges
IVORY, EDGE, INK, RED = "#fffdf8", "#79837c", "#1d2420", "#b92d22"
PIPS = {1: "e", 2: "ai", 3: "aei", 4: "acgi", 5: "acegi", 6: "acdfgi"}  # cells a to i of a 3x3 grid


def draw_face(number: int) -> Image.Image:
    side = SIZE * SUPERSAMPLE
    picture = Image.new("RGBA", (side, side), f"{EDGE}00")
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((0, 0, side - 1, side - 1), side * 0.18, IVORY, EDGE, side // 72)
    for pip in PIPS.get(number, ""):
        row, column = divmod("abcdefghi".index(pip), 3)
        x, y, radius = side * (0.26 + 0.24 * column), side * (0.26 + 0.24 * row), side * 0.095
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), INK)
    if number == 0:
        for text, size, y in (("P", 0.62, 0.62), ("PASS", 0.19, 0.85)):
            font = ImageFont.truetype(OURS.file, side * size)
            font.set_variation_by_axes([800, 100])
            pen.text((side / 2, side * y), text, RED, font, anchor="ms")
    return picture.reduce(SUPERSAMPLE)
