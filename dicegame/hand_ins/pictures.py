"""Opens, shrinks and rotates pictures, within memory limits."""

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PIL import Image, ImageOps

from .. import optional
from ..model.errors import Refused
from ..storage.strips import strips_on_white

MAX_PIXELS = 50_000_000
# These formats have lower limits, because their decoders make extra full-size copies.
MAX_PIXELS_IN = {"HEIF": 25_000_000, "AVIF": 13_000_000, "WEBP": 13_000_000, "TIFF": 25_000_000}
WORKING_SIDE = 4100  # enough for a 12-megapixel photo or a 4K screen
# A picture with no game gets the larger thumbnail, as the teacher must judge it by eye.
THUMBNAIL, LARGE_THUMBNAIL = 1024, 2048
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
JPEG_END = b"\xff\xd9"
DAMAGED = "the picture is damaged or cut short"

# `MAX_PIXELS` is stricter than Pillow's limit, and users need no warnings about bad EXIF data.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")


def pixels_in(data: bytes) -> int:
    """Returns the pixel count from the picture's header, or 0 if the header is unreadable."""
    with suppress(Refused), _refusing_damage():
        return math.prod(Image.open(io.BytesIO(data), formats=_formats_for(data)).size)
    return 0


@contextmanager
def open_picture(data: bytes) -> Iterator[Image.Image]:
    """Yields the picture, not yet rotated, and closes it afterwards to free its memory."""
    if data.startswith(b"\xff\xd8") and not data.endswith(JPEG_END):
        data += JPEG_END  # some phones leave it off, and viewers do not mind
    with _refusing_damage():
        picture = Image.open(io.BytesIO(data), formats=_formats_for(data))
        stored_pixels = picture.width * picture.height
        if (factor := math.ceil(max(picture.size) / WORKING_SIDE)) > 1:  # only JPEGs use `draft`
            picture.draft(None, (picture.width // factor, picture.height // factor))
        pixels = picture.width * picture.height
        limit = MAX_PIXELS_IN.get(picture.format or "", MAX_PIXELS)
        if picture.info.get("progressive"):  # a progressive JPEG is always decoded at full size
            pixels, limit = stored_pixels, MAX_PIXELS // 2
        if pixels > limit or max(picture.size) > 2**16:
            raise _too_large(pixels, limit, picture.format or "")
    try:
        with _refusing_damage():
            picture.load()
        yield picture
    finally:
        picture.close()


def _too_large(pixels: int, limit: int, format_: str) -> Refused:
    return Refused(
        f"the picture has {pixels:,} pixels, more than the limit of {limit:,} pixels for "
        f"{format_.replace('HEIF', 'HEIC')}; send a screenshot, or the photo as an ordinary JPEG"
    )


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except Refused:
        raise
    except Image.DecompressionBombError:
        raise Refused(f"the picture has more than the limit of {MAX_PIXELS:,} pixels") from None
    except Exception:  # Pillow has many ways to fail on a broken file
        raise Refused(DAMAGED) from None


def _formats_for(data: bytes) -> tuple[str, ...]:
    if data[4:8] != b"ftyp":
        return FORMATS
    if b"avif" in data[8:32]:
        Image.init()
        if "AVIF" not in Image.OPEN:
            raise Refused("it is an AVIF picture, which this version of Pillow cannot read")
        return ("AVIF",)
    optional.require("_pillow_heif")  # `pillow_heif` imports even if this C module is broken
    optional.require("pillow_heif").register_heif_opener()
    return ("HEIF",)


def reduced(picture: Image.Image, longest_side: int, mode: str) -> Image.Image:
    """Returns a copy in RGB or L mode, shrunk by a whole factor to fit `longest_side`."""
    factor = math.ceil(max(picture.size) / longest_side)
    if picture.width * picture.height > MAX_PIXELS * 2 / 3:  # little memory is left for copies
        factor *= 2
    if picture.mode == "RGB" and (mode == "RGB" or factor == 1):
        return picture.reduce(factor) if mode == "RGB" else picture.convert(mode)
    small = Image.new(mode, (math.ceil(picture.width / factor), math.ceil(picture.height / factor)))
    top = 0
    for strip in strips_on_white(picture, factor):
        small.paste(strip.convert(mode).reduce(factor), (0, top))
        top += strip.height // factor
    return small


def upright(picture: Image.Image, longest_side: int) -> Image.Image:
    """Returns a small RGB copy, rotated as its EXIF data says."""
    small = reduced(picture, longest_side, "RGB")
    with suppress(Exception):  # if the EXIF data is damaged, skip the rotation
        small.info["exif"] = picture.info.get("exif", b"")
        ImageOps.exif_transpose(small, in_place=True)
    return small


def as_jpeg(small: Image.Image) -> bytes:
    jpeg = io.BytesIO()
    small.save(jpeg, "JPEG", quality=65)
    return jpeg.getvalue()
