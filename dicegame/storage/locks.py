"""Telling whether another running copy is using a file. The system lets go if that copy dies."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO


class Lock:
    def __init__(self, guarded: Path) -> None:
        self._path = guarded.with_suffix(".lock")
        self._file: BinaryIO | None = None

    def take(self) -> bool:
        """False if another holds it. A disk that cannot lock at all stands in nobody's way."""
        if self._file:
            return True
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            file = self._path.open("ab")
        except OSError:
            return True
        try:
            _lock(file)
        except (BlockingIOError, PermissionError):
            file.close()
            return False
        except OSError:
            pass
        self._file = file
        return True

    def release(self) -> None:
        if self._file:
            self._file.close()
            self._file = None
            with suppress(OSError):
                self._path.unlink()


def _lock(file: BinaryIO) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
