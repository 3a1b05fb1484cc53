"""Limits how much `zipfile` and `tarfile` read, since both trust the sizes in headers."""

from typing import Any


class LimitReached(Exception):
    pass


class LimitedReader:
    """Wraps a file. Reading more than `bytes_left` raises `LimitReached`."""

    def __init__(self, file: Any, bytes_left: float) -> None:
        self._file, self.bytes_left = file, bytes_left
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable

    def read(self, size: int = -1) -> bytes:
        self.bytes_left -= max(size, 0)
        if self.bytes_left < 0:
            raise LimitReached
        data: bytes = self._file.read(size)
        return data
