"""Finds game QR codes in a picture."""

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
    """Returns the bytes of each game QR code. Other QR codes are ignored."""
    zxingcpp = optional.require("zxingcpp")
    only_qr = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    for attempt in _attempts(grey):
        found = zxingcpp.read_barcodes(attempt, only_qr, try_invert=False)
        if codes := [code.bytes for code in found if is_game_code(code.bytes)]:
            return codes[:MAX_CODES]
    return []


def _attempts(grey: Image.Image) -> Iterator[Image.Image]:
    """Yields the original, then enlarged copies for tiny codes, filtered copies and a negative."""
    yield grey
    grey = ImageOps.autocontrast(grey)
    for factor in (2, 3, 1.5, 4):
        if grey.width * grey.height * factor**2 <= MAX_PIXELS_ENLARGED:
            size = round(grey.width * factor), round(grey.height * factor)
            large = grey.resize(size, Image.Resampling.BICUBIC)
            yield large.filter(ImageFilter.UnsharpMask(factor, 150, 0))
    smooth = grey.reduce(2) if max(grey.size) > WORKING_SIDE / 2 else grey
    yield smooth.filter(ImageFilter.GaussianBlur(1))
    yield smooth.filter(ImageFilter.UnsharpMask(3, 150, 0))
    yield ImageOps.invert(grey)  # as a screen in high-contrast mode shows it
