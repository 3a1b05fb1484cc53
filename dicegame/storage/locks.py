"""Telling whether another running copy is using a file. The system lets go if that copy dies."""

import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

MOMENT = 1  # second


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
        if not lock(file):
            file.close()
            return False
        self._file = file
        return True

    def release(self) -> None:
        if self._file:
            self._file.close()
            self._file = None
            with suppress(OSError):
                self._path.unlink()


def lock(file: BinaryIO) -> bool:
    """Until it is closed. False only if another holds it."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, BlockingIOError | PermissionError)
    return True


def is_abandoned(path: Path) -> bool:
    """Whether nobody holds this file, nor has made it so lately as to be about to."""
    with suppress(OSError), path.open("rb") as file:
        return abs(time.time() - path.stat().st_mtime) > MOMENT and lock(file)
    return False
