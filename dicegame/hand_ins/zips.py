"""Reading a zip where it lies, within limits."""

import bz2
import os
import struct
import unicodedata
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import copy
from typing import IO

from ..model.errors import Refused

MOST_ENTRIES = 20_000
LARGEST_LISTING = 8 * 2**20
ENCRYPTED, UTF_8 = 0x1, 0x800  # among an entry's flags
SAFE_CHUNK = 8192
DEFLATE64 = 9
DOCUMENT_MARKS = ("[Content_Types].xml", "mimetype")


def open_zip(file: IO[bytes]) -> zipfile.ZipFile:
    entries, listing_size = _claimed_size(file)
    if entries > MOST_ENTRIES or listing_size > LARGEST_LISTING:
        raise Refused(f"the zip has more than the limit of {MOST_ENTRIES:,} entries")
    try:
        return zipfile.ZipFile(file)
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise Refused("the zip is damaged or cut short") from None


def _claimed_size(file: IO[bytes]) -> tuple[int, int]:
    """From the zip's last record, so that a huge one is refused without being listed."""
    file.seek(max(0, file.seek(0, os.SEEK_END) - 66_000))
    tail = file.read()
    start = tail.rfind(b"PK\5\6", 0, len(tail) - 18)
    entries, listing_size = struct.unpack_from("<HI", tail, start + 10) if start >= 0 else (0, 0)
    return entries, listing_size


def is_document(archive: zipfile.ZipFile) -> bool:
    names = archive.namelist()
    return any(mark in names for mark in DOCUMENT_MARKS)


def name_of(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & UTF_8:  # Finder and `zip` write UTF-8 without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name.replace("\\", "/"))


@contextmanager
def open_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Iterator[IO[bytes]]:
    """Read it in `SAFE_CHUNK`s: some methods unpack all that they are given at once."""
    if entry.flag_bits & ENCRYPTED:
        raise Refused("its entry in the zip has a password")
    if entry.compress_type == DEFLATE64:
        raise Refused("the zip uses Deflate64, which cannot be read here; unpack it first")
    try:
        if entry.compress_type == zipfile.ZIP_BZIP2:  # `zipfile` would put no limit on this one
            raw = copy(entry)
            raw.compress_type, raw.file_size = zipfile.ZIP_STORED, entry.compress_size
            del raw.CRC
            with archive.open(raw) as packed, bz2.open(packed) as file:
                yield file
        else:
            with archive.open(entry) as file:
                yield file
    except Refused:
        raise
    except NotImplementedError:
        raise Refused("the zip uses an unusual kind of compression; unpack it first") from None
    except Exception:  # an entry fails in a different way for each kind of compression
        raise Refused("its entry in the zip is damaged") from None
