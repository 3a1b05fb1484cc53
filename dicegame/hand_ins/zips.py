"""Reads a zip without extracting it, with size limits."""

import bz2
import math
import unicodedata
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import copy
from typing import IO, cast

from ..model.errors import Refused
from .limited_reader import LimitedReader, LimitReached

MAX_ENTRIES = 20_000
MAX_LISTING_BYTES = 8 * 2**20
ENCRYPTED, UTF_8 = 0x1, 0x800  # bits of `ZipInfo.flag_bits`
SAFE_CHUNK = 8192
DEFLATE64 = 9
DOCUMENT_MARKERS = ("[Content_Types].xml", "mimetype")


def open_zip(file: IO[bytes]) -> zipfile.ZipFile:
    too_many = Refused(f"the zip has more than the limit of {MAX_ENTRIES:,} entries")
    reader = LimitedReader(file, MAX_LISTING_BYTES)
    try:
        archive = zipfile.ZipFile(cast("IO[bytes]", reader))
    except LimitReached:
        raise too_many from None
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise Refused("the zip is damaged or cut short") from None
    if len(archive.infolist()) > MAX_ENTRIES:
        raise too_many
    reader.bytes_left = math.inf  # entries are limited separately, as they are read
    return archive


def is_document(archive: zipfile.ZipFile) -> bool:
    names = archive.namelist()
    return any(marker in names for marker in DOCUMENT_MARKERS)


def name_of(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & UTF_8:  # Finder and `zip` write UTF-8 without setting the flag
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name.replace("\\", "/"))


@contextmanager
def open_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Iterator[IO[bytes]]:
    """Read the file in `SAFE_CHUNK`s, since some decompressors do not limit their output."""
    if entry.flag_bits & ENCRYPTED:
        raise Refused("its entry in the zip has a password")
    if entry.compress_type == DEFLATE64:
        raise Refused("the zip uses Deflate64, which cannot be read here; unpack it first")
    try:
        if entry.compress_type == zipfile.ZIP_BZIP2:  # `zipfile` does not limit bzip2 output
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
    except Exception:  # each decompressor raises different exceptions
        raise Refused("its entry in the zip is damaged") from None
