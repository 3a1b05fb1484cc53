"""Reading a tar file from start to end, within limits."""

import bz2
import gzip
import lzma
import tarfile
from collections.abc import Iterator
from typing import IO, Any, cast

from ..model.errors import Refused
from .file_kinds import BZIP2, GZIP, XZ

LARGEST_HEADER = 2**20
DAMAGE = (tarfile.TarError, EOFError, OSError, ValueError, lzma.LZMAError, RecursionError)


class _Rationed:
    """A file that lets only so much be read, as `tarfile` believes any header's length."""

    def __init__(self, file: Any) -> None:
        self._file, self.seek, self.tell = file, file.seek, file.tell
        self.ration = LARGEST_HEADER

    def read(self, size: int) -> bytes:
        self.ration -= size
        if self.ration < 0:
            raise tarfile.ReadError
        return cast("bytes", self._file.read(size))

    def seekable(self) -> bool:
        return True


def files_in_tar(file: IO[bytes]) -> Iterator[tuple[tarfile.TarInfo, IO[bytes] | None]]:
    """Each member but the folders, to be read before the next is asked for. A link has no file."""
    head = file.read(8)
    file.seek(0)
    openers: dict[bytes, Any] = {GZIP: gzip.open, BZIP2: bz2.open, XZ: lzma.open}
    rationed = _Rationed(next((o(file) for m, o in openers.items() if head.startswith(m)), file))
    try:
        with tarfile.open(fileobj=cast("IO[bytes]", rationed), mode="r:") as archive:
            while member := archive.next():
                rationed.ration = member.size + LARGEST_HEADER
                if not member.isdir():
                    yield member, archive.extractfile(member) if member.isfile() else None
                rationed.ration = LARGEST_HEADER
    except DAMAGE:
        raise Refused("it is not a tar file, or is damaged or cut short") from None
