"""Processing a picture in strips, so that a huge picture is never copied whole."""

from collections.abc import Iterator

from PIL import Image

STRIP = 500_000  # pixels


def strips_on_white(picture: Image.Image, multiple: int = 1) -> Iterator[Image.Image]:
    """Yields RGB strips from the top down, with white behind any transparent part.

    Each strip but the last has a height that is a multiple of `multiple`.
    """
    height = max(1, STRIP // picture.width // multiple) * multiple
    for top in range(0, picture.height, height):
        strip = picture.crop((0, top, picture.width, min(top + height, picture.height)))
        if strip.mode.startswith("I"):  # 16-bit grey, which Pillow would clip to white
            strip = strip.convert("I").point(lambda value: value / 256).convert("L")
        if strip.mode != "RGB":
            rgba, strip = strip.convert("RGBA"), Image.new("RGB", strip.size, "white")
            strip.paste(rgba, mask=rgba)
        yield strip
