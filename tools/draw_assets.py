"""Draws the die faces and the icon in assets/: `python -m tools.draw_assets`."""

from pathlib import Path

import fontpkg_open_sans
from PIL import Image, ImageDraw, ImageFont

SIZE = 384  # a die fills 250 pixels of a 1080p projector
FINE = 4  # drawn this many times too large, then reduced, for smooth edges
IVORY, EDGE, INK, RED = "#fffdf8", "#79837c", "#1d2420", "#b92d22"
PIPS = {1: "e", 2: "ai", 3: "aei", 4: "acgi", 5: "acegi", 6: "acdfgi"}  # in a grid, a to i


def face(number: int) -> Image.Image:
    side = SIZE * FINE
    picture = Image.new("RGBA", (side, side), f"{EDGE}00")
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((0, 0, side - 1, side - 1), side * 0.18, IVORY, EDGE, side // 72)
    for pip in PIPS.get(number, ""):
        row, column = divmod("abcdefghi".index(pip), 3)
        centre = (side * (0.26 + 0.24 * column), side * (0.26 + 0.24 * row))
        pen.circle(centre, side * 0.095, INK)
    if number == 0:
        file = fontpkg_open_sans.ROOT / "files" / "OpenSans[wdth,wght].ttf"
        for text, size, y in (("P", 0.62, 0.62), ("PASS", 0.19, 0.85)):
            font = ImageFont.truetype(file, side * size)
            font.set_variation_by_axes([800, 100])
            pen.text((side / 2, side * y), text, RED, font, anchor="ms")
    return picture.reduce(FINE)


def save_gif(picture: Image.Image, path: Path) -> None:
    """GIF has one see-through colour, so it goes to the pixels that are mostly outside the die."""
    clear = 63
    gif = picture.convert("RGB").quantize(clear, dither=Image.Dither.NONE)
    gif.paste(clear, mask=picture.getchannel("A").point(lambda alpha: 255 * (alpha < 128)))
    gif.save(path, transparency=clear)


def main() -> None:
    folder = Path(__file__).parent.parent / "assets"
    for number in range(7):
        save_gif(face(number), folder / f"{number}.gif")
    face(5).resize((64, 64), Image.Resampling.LANCZOS).save(folder / "icon.png")


if __name__ == "__main__":
    main()
