"""Reads a tar file from start to end, with size limits."""

import bz2
import gzip
import lzma
import tarfile
from collections.abc import Iterator
from typing import IO, Any, cast

from ..model.errors import Refused
from .file_kinds import BZIP2, GZIP, XZ
from .limited_reader import LimitedReader, LimitReached

MAX_HEADER_BYTES = 2**20
DAMAGE = (
    tarfile.TarError,
    EOFError,
    OSError,
    ValueError,
    lzma.LZMAError,
    RecursionError,
    LimitReached,
)


def files_in_tar(file: IO[bytes]) -> Iterator[tuple[tarfile.TarInfo, IO[bytes] | None]]:
    """Yields (member, file), skipping folders. Read each file at once. A link's file is None."""
    head = file.read(8)
    file.seek(0)
    openers: dict[bytes, Any] = {GZIP: gzip.open, BZIP2: bz2.open, XZ: lzma.open}
    unpacked = next((o(file) for magic, o in openers.items() if head.startswith(magic)), file)
    reader = LimitedReader(unpacked, MAX_HEADER_BYTES)
    try:
        with tarfile.open(fileobj=cast("IO[bytes]", reader), mode="r:") as archive:
            while member := archive.next():
                reader.bytes_left = member.size + MAX_HEADER_BYTES
                if not member.isdir():
                    yield member, archive.extractfile(member) if member.isfile() else None
                reader.bytes_left = MAX_HEADER_BYTES
    except DAMAGE:
        raise Refused("it is not a tar file, or is damaged or cut short") from None
