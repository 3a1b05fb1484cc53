"""Tables cached between runs. A missing or damaged table is computed again."""

import zlib
from contextlib import suppress
from pathlib import Path

from .files import write_atomically
from .folders import cache_folder


class DiskCache:
    def path(self, name: str) -> Path:
        return cache_folder() / name

    def load(self, name: str) -> bytes | None:
        try:
            return zlib.decompress(self.path(name).read_bytes())  # zlib verifies a checksum
        except (OSError, zlib.error):
            return None

    def store(self, name: str, data: bytes) -> None:
        with suppress(OSError):
            write_atomically(self.path(name), zlib.compress(data, 1))
