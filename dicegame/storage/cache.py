"""Tables and pictures kept between runs. Losing one costs only the time to work it out again."""

import zlib
from contextlib import suppress

from .files import write_atomically
from .folders import cache_folder


class DiskCache:
    def __init__(self, packed: bool = True) -> None:
        self._level = 1 if packed else 0  # unpacked is larger, and quicker to load

    def load(self, name: str) -> bytes | None:
        try:
            return zlib.decompress((cache_folder() / name).read_bytes())  # it checks a checksum
        except (OSError, zlib.error):
            return None

    def store(self, name: str, data: bytes) -> None:
        with suppress(OSError):
            write_atomically(cache_folder() / name, zlib.compress(data, self._level))
