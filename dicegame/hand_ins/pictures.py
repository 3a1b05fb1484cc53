"""Any picture, as a viewer would show it, at a size that is safe to work on."""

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
# These decoders hold further copies of the whole picture while they work.
MAX_PIXELS_IN = {"HEIF": 25_000_000, "AVIF": 13_000_000, "WEBP": 13_000_000, "TIFF": 25_000_000}
WORKING_SIDE = 4100  # enough for a 12-megapixel photo or a 4K screen
# A picture with no game in it is all that there is to go by, so more of it is kept.
THUMBNAIL, LARGE_THUMBNAIL = 1024, 2048
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
DAMAGED = "the picture is damaged or cut short"

# Ours is the lower limit; and a flaw in a photo's EXIF is no concern of the user's.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")


def pixels_in(data: bytes) -> int:
    """As the picture's header has it. 0 if that cannot be read."""
    with suppress(Refused), _refusing_damage():
        return math.prod(Image.open(io.BytesIO(data), formats=_formats_for(data)).size)
    return 0


@contextmanager
def open_picture(data: bytes) -> Iterator[Image.Image]:
    """The picture as it is stored. It is closed afterwards, which frees its memory at once."""
    with _refusing_damage():
        picture = Image.open(io.BytesIO(data), formats=_formats_for(data))
        stored_pixels = picture.width * picture.height
        if (times := math.ceil(max(picture.size) / WORKING_SIDE)) > 1:  # a JPEG can skip detail
            picture.draft(None, (picture.width // times, picture.height // times))
        pixels = picture.width * picture.height
        limit = MAX_PIXELS_IN.get(picture.format or "", MAX_PIXELS)
        if picture.info.get("progressive"):  # it is held whole, however little is wanted
            pixels, limit = stored_pixels, MAX_PIXELS // 2
        if pixels > limit or max(picture.size) > 2**16:
            raise Refused(f"the picture has more than the limit of {limit:,} pixels")
    try:
        with _refusing_damage():
            picture.load()
        yield picture
    finally:
        picture.close()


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
    optional.require("_pillow_heif")  # `pillow_heif` itself imports even if this part is broken
    optional.require("pillow_heif").register_heif_opener()
    return ("HEIF",)


def reduced(picture: Image.Image, longest_side: int, mode: str) -> Image.Image:
    """A copy in RGB or L, shrunk by a whole factor until it is no larger than this."""
    times = math.ceil(max(picture.size) / longest_side)
    if picture.width * picture.height > MAX_PIXELS * 2 / 3:  # it leaves little memory for copies
        times *= 2
    if picture.mode == "RGB" and (mode == "RGB" or times == 1):
        return picture.reduce(times) if mode == "RGB" else picture.convert(mode)
    small = Image.new(mode, (math.ceil(picture.width / times), math.ceil(picture.height / times)))
    top = 0
    for strip in strips_on_white(picture, times):
        small.paste(strip.convert(mode).reduce(times), (0, top))
        top += strip.height // times
    return small


def upright(picture: Image.Image, longest_side: int) -> Image.Image:
    """A small copy in RGB, the right way up."""
    small = reduced(picture, longest_side, "RGB")
    with suppress(Exception):  # damaged EXIF leaves it as it lies
        small.info["exif"] = picture.info.get("exif", b"")
        ImageOps.exif_transpose(small, in_place=True)
    return small


def as_jpeg(small: Image.Image) -> bytes:
    jpeg = io.BytesIO()
    small.save(jpeg, "JPEG", quality=65)
    return jpeg.getvalue()
