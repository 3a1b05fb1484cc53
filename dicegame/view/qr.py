"""Bytes as the black and white squares of a QR code."""

from functools import lru_cache
from typing import Any, NamedTuple

from .. import optional

ROOMY, LARGEST = 45, 49  # modules across; `game_code` knows how much each holds


class Modules(NamedTuple):
    across: int
    cells: bytes  # row by row: 0 is black and 255 white


@lru_cache(maxsize=2)
def modules_for(data: bytes) -> Modules | None:
    """With medium error correction if there is room. None if zxing-cpp cannot be loaded."""
    if not (zxingcpp := optional.find("zxingcpp")):
        return None
    for level, most in (("M", ROOMY), ("L", LARGEST)):
        code = zxingcpp.create_barcode(data, zxingcpp.BarcodeFormat.QRCode, ec_level=level)
        image: Any = code.to_image(scale=1, add_quiet_zones=False)
        cells = memoryview(image)
        if cells.shape and cells.shape[0] <= most:
            return Modules(cells.shape[0], cells.tobytes())
    return None
