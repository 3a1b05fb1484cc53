"""Finding games' QR codes in a picture."""

from collections.abc import Iterator

from PIL import Image, ImageFilter, ImageOps

from .. import optional
from ..model.game_code import is_game_code
from .pictures import WORKING_SIDE, reduced

MAX_CODES = 8
MAX_PIXELS_ENLARGED = 9_000_000


def grey_copy(picture: Image.Image) -> Image.Image:
    return reduced(picture, WORKING_SIDE, "L")


def codes_in(grey: Image.Image) -> list[bytes]:
    """The contents of each. Other people's QR codes are passed over."""
    zxingcpp = optional.require("zxingcpp")
    only_qr = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    for attempt in _attempts(grey):
        found = zxingcpp.read_barcodes(attempt, only_qr, try_invert=False)
        if codes := [code.bytes for code in found if is_game_code(code.bytes)]:
            return codes[:MAX_CODES]
    return []


def _attempts(grey: Image.Image) -> Iterator[Image.Image]:
    """As it is; enlarged and sharpened, for a tiny code; and smoothed, for a grainy photo."""
    yield grey
    grey = ImageOps.autocontrast(grey)
    for times in (2, 3, 1.5, 4):
        if grey.width * grey.height * times**2 <= MAX_PIXELS_ENLARGED:
            size = round(grey.width * times), round(grey.height * times)
            large = grey.resize(size, Image.Resampling.BICUBIC)
            yield large.filter(ImageFilter.UnsharpMask(times, 150, 0))
    smooth = grey.reduce(2) if max(grey.size) > WORKING_SIDE / 2 else grey
    yield smooth.filter(ImageFilter.GaussianBlur(1))
    yield smooth.filter(ImageFilter.UnsharpMask(3, 150, 0))
