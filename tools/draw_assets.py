"""Draws the die faces and the icon in assets/: `python -m tools.draw_assets`."""

from pathlib import Path

from PIL import Image

from dicegame.view.paint.drawn_faces import draw_face


def save_gif(picture: Image.Image, path: Path) -> None:
    """GIF has no partial transparency, so pixels less than half opaque become transparent."""
    transparent = 63
    gif = picture.convert("RGB").quantize(transparent, dither=Image.Dither.NONE)
    gif.paste(transparent, mask=picture.getchannel("A").point(lambda alpha: 255 * (alpha < 128)))
    gif.save(path, transparency=transparent)


def main() -> None:
    folder = Path(__file__).parent.parent / "assets"
    for number in range(7):
        save_gif(draw_face(number), folder / f"{number}.gif")
    draw_face(5).resize((64, 64), Image.Resampling.LANCZOS).save(folder / "icon.png")


if __name__ == "__main__":
    main()
