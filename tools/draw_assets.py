"""Draws the die faces and the icon in assets/: `python -m tools.draw_assets`."""

from pathlib import Path

from PIL import Image

from dicegame.view.paint.drawn_faces import draw_face


def save_gif(picture: Image.Image, path: Path) -> None:
    """GIF has one see-through colour, so it goes to the pixels that are mostly outside the die."""
    clear = 63
    gif = picture.convert("RGB").quantize(clear, dither=Image.Dither.NONE)
    gif.paste(clear, mask=picture.getchannel("A").point(lambda alpha: 255 * (alpha < 128)))
    gif.save(path, transparency=clear)


def main() -> None:
    folder = Path(__file__).parent.parent / "assets"
    for number in range(7):
        save_gif(draw_face(number), folder / f"{number}.gif")
    draw_face(5).resize((64, 64), Image.Resampling.LANCZOS).save(folder / "icon.png")


if __name__ == "__main__":
    main()
