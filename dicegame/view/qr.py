"""Encodes bytes as the black and white squares (modules) of a QR code."""

from functools import lru_cache
from typing import Any, NamedTuple

from .. import optional

MAX_MEDIUM_MODULES, MAX_MODULES = 45, 49  # across; `game_code` has each size's capacity


class Modules(NamedTuple):
    across: int
    cells: bytes  # row by row: 0 is black and 255 white


@lru_cache(maxsize=2)
def modules_for(data: bytes) -> Modules | None:
    """Returns the QR code, or None if the data is too long or zxing-cpp cannot be loaded.

    Uses medium error correction if the data fits, and low otherwise.
    """
    if not (zxingcpp := optional.find("zxingcpp")):
        return None
    for level, max_across in (("M", MAX_MEDIUM_MODULES), ("L", MAX_MODULES)):
        code = zxingcpp.create_barcode(data, zxingcpp.BarcodeFormat.QRCode, ec_level=level)
        image: Any = code.to_image(scale=1, add_quiet_zones=False)
        cells = memoryview(image)
        if cells.shape and cells.shape[0] <= max_across:
            return Modules(cells.shape[0], cells.tobytes())
    return None
